"""The lids, the skin round them, and their hair."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kiosk.synthetic.eye.scene import Scene, soft_edge
from kiosk.synthetic.noise import Plane, blur


@dataclass(frozen=True)
class Lids:
    middle: float
    half_width: float
    upper: Callable[[Plane], Plane]  # the margin's v at each u
    lower: Callable[[Plane], Plane]
    shelf: float  # the width of the lower lid's wet margin, which is often as grey as the iris


def shape_lids(scene: Scene) -> Lids:
    pose, uniform, normal = scene.pose, scene.random.uniform, scene.random.normal
    middle, half_width = (normal(0, 0.15), uniform(1.2, 2.1)) if pose.retracted else (normal(0, 0.3), uniform(1.7, 2.7))
    corner = -pose.upper_lid + (pose.upper_lid + pose.lower_lid) * uniform(0.45, 0.9)

    def margin(apex: float) -> Callable[[Plane], Plane]:
        skew, power = uniform(-0.3, 0.3), uniform(0.7, 1.25)

        def height(u: Plane) -> Plane:
            along = np.clip((u - middle) / half_width, -1, 1)
            along = along + skew * (1 - along * along)
            return corner + (apex - corner) * np.maximum(1 - along * along, 0) ** power

        return height

    return Lids(middle, half_width, margin(-pose.upper_lid), margin(pose.lower_lid), uniform(0.05, 0.3))


def paint_lids(scene: Scene, lids: Lids) -> None:
    pose, uniform, u = scene.pose, scene.random.uniform, scene.u
    wobble = uniform(0, 0.05 if pose.retracted else 0.015) * scene.blobs(0.5)
    below_upper, above_lower = scene.v - lids.upper(u) + wobble, lids.lower(u) - scene.v + wobble
    from_corner = lids.half_width - np.abs(u - lids.middle)
    inside, between_corners = np.minimum(np.minimum(below_upper, above_lower), from_corner), soft_edge(from_corner, 0.5)

    def band(distance: Plane, behind: float, width: float) -> Plane:
        return np.maximum(1 - np.abs(distance + behind) * (1 / width), 0) * between_corners

    skin = 1 + uniform(0.02, 0.1) * scene.blobs(uniform(0.7, 2)) + uniform(0, 0.035) * scene.blobs(uniform(0.03, 0.1))
    for _ in range(scene.random.integers(3)):  # creases
        slanted = below_upper + uniform(-0.08, 0.08) * u
        skin *= 1 - uniform(0, 0.45) * band(slanted, uniform(0.2, 0.9), uniform(0.03, 0.2))
    skin *= 1 - uniform(-0.15, 0.2) * band(above_lower, uniform(0.3, 0.9), uniform(0.1, 0.4))
    shelf = soft_edge(above_lower + lids.shelf, uniform(0.03, 0.15)) * soft_edge(0.2 - above_lower, 0.2)
    shelf_grey = uniform(min(max(pose.iris / pose.skin, 0.65), 1), 1.2)
    skin *= 1 + (shelf_grey - 1) * shelf * soft_edge(below_upper, 0.2) * between_corners
    if scene.chance(0.12):  # kohl
        skin *= 1 - uniform(0.3, 0.8) * band(above_lower, uniform(0.15, 0.3), uniform(0.1, 0.3))
    if not pose.retracted or scene.chance(0.3):  # the lash line
        width = uniform(0.04, 0.28)
        skin *= 1 - uniform(0, 0.9) * band(below_upper, width * uniform(0.2, 1), width)

    scene.picture *= 1 - uniform(0, 0.6) * np.exp(np.abs(below_upper) * (-1 / uniform(0.08, 0.5)))  # the lid's shadow
    scene.paint(soft_edge(-inside, scene.softness(0.015, 0.12)), pose.skin * skin)
    scene.picture *= 1 - uniform(0, 0.3) * band(inside, 0, uniform(0.02, 0.07))
    if scene.chance(0.5):  # the tear meniscus
        shine = scene.random.normal(0, 0.15) + 0.08 * scene.blobs(0.1)
        scene.picture *= 1 + shine * band(above_lower, uniform(-0.01, 0.03), uniform(0.015, 0.04))
    scene.opening = soft_edge(inside, scene.pixel)


def paint_lashes(scene: Scene, lids: Lids, growth: float = 1) -> None:
    """`growth` scales their number and length: 1 is an adult's."""
    uniform, normal = scene.random.uniform, scene.random.normal
    grey = scene.pose.iris * uniform(0.05, 0.6)
    for upper, most, longest in ((True, 260, 0.95), (False, 60, 0.5)):
        if scene.chance(0.5 if scene.pose.retracted else 0.08):
            continue
        count = int(uniform(0.12, 1) * most * growth)
        along = uniform(-0.9, 0.9, count)
        u = lids.middle + lids.half_width * along
        roots = uniform(0, 0.11, count)
        v = lids.upper(u) - uniform(0, 0.2) - roots if upper else lids.lower(u) + lids.shelf + roots
        angle = np.pi / 2 - along * uniform(0.2, 1.2) + normal(0, 0.35) + normal(0, uniform(0.08, 0.35), count)
        if upper and scene.chance(0.3):  # curled up, away from the eye
            angle = -angle
        length = uniform(0.25, 1) * longest * growth * uniform(0.3, 1.2, count)
        curl, thickness = normal(normal(0, 0.4), 0.4, count), scene.scale(0.008, 0.035)
        coverage = scene.hairs(u, v, angle, length, curl, thickness) * uniform(0.55, 1)
        scene.paint(coverage, grey)
        scene.mark_clutter(soft_edge(blur(coverage, 1) - 0.15, 0.15))


def paint_other_hair(scene: Scene) -> None:
    uniform, normal = scene.random.uniform, scene.random.normal
    grey = scene.pose.iris * uniform(0.05, 0.6)
    if scene.pose.radius_px < 0.3 * scene.shape[0] and scene.chance(0.7):  # a brow, where the frame has room for one
        count = int(uniform(30, 350))
        u = uniform(-3, 3, count)
        v = -uniform(1.8, 3.2) + 0.08 * u * u + normal(0, uniform(0.1, 0.35), count)
        angle, length = normal(uniform(-np.pi, 0), 0.25, count), uniform(0.2, 0.8, count)
        scene.paint(scene.hairs(u, v, angle, length, normal(0, 0.4, count), uniform(0.02, 0.07)), grey)
    if scene.chance(0.1):  # a curtain of hair beside the eye
        beside = scene.u * (1 if scene.chance(0.5) else -1) - uniform(1.3, 3) + normal(0, 0.2) * scene.v
        scene.paint(soft_edge(beside, uniform(0.2, 1)), grey * (1 + 0.3 * scene.blobs(0.1)))
    if scene.chance(0.12):  # strands across it
        count = int(uniform(1, 12))
        u, v, angle = normal(normal(0, 2), 0.5, count), np.full(count, -4.0), normal(np.pi / 2, 0.3, count)
        coverage = scene.hairs(u, v, angle, uniform(2, 6, count), normal(0, 0.5, count), 0.02)
        scene.paint(coverage, grey)
        scene.mark_clutter(soft_edge(coverage - 0.27, 0.25))
