"""What lies between the eye and the camera: retractors, reflections and spectacles."""

import cv2
import numpy as np

from kiosk.synthetic.eye.lids import Lids
from kiosk.synthetic.eye.scene import Scene, soft_edge
from kiosk.synthetic.noise import Plane, blur


def paint_retractors(scene: Scene, nearest: float = 0.8) -> None:
    """Metal blades, or an examiner's fingers, at least `nearest` iris radii from the centre."""
    uniform, normal = scene.random.uniform, scene.random.normal
    for side in (-1, 1):
        if scene.chance(0.15):
            continue
        u = scene.u - normal(0, 0.3)
        depth = side * scene.v - uniform(nearest, 1.5) + normal(0, 0.15) * u + uniform(-0.2, 0.12) * u * u
        coverage = soft_edge(np.minimum(depth, uniform(0.6, 1.4) - np.abs(u)), uniform(0.015, 0.06))
        if scene.chance(0.75):
            stripes = np.cumsum(uniform(0.02, 0.25, 10)) - 0.05, uniform(0, 1, 10) ** 1.5
            grey: Plane = np.interp(depth, *stripes).astype(np.float32)
        else:
            grey = scene.pose.skin * uniform(0.7, 1.2) * (0.6 + 0.4 * soft_edge(depth - 0.1, 0.3))
        scene.paint(coverage, grey * (1 + 0.15 * scene.blobs(0.6) + uniform(0, 0.1) * scene.blobs(0.03)))
        scene.opening *= 1 - coverage


def paint_room(scene: Scene) -> None:
    """The nose, a window or the lashes mirrored in the cornea. Where it has detail, it is clutter."""
    uniform, normal = scene.random.uniform, scene.random.normal
    centre, tilt = (normal(0, 0.4), normal(0, 0.35)), uniform(0, np.pi)
    distance, angle = scene.polar(*centre, uniform(0.1, 0.5), uniform(0.5, 1.6), tilt)
    if scene.chance(0.5):
        scene.picture += uniform(0, 0.25) * scene.pose.iris * soft_edge(1 - distance, uniform(0.5, 1.5))
        return
    across, down = distance * np.cos(angle - tilt), distance * np.sin(angle - tilt)
    pane = soft_edge(1 - np.maximum(np.abs(across), np.abs(down)), uniform(0.05, 0.3)) * scene.disc
    view = np.sin(across * uniform(3, 14)) if scene.chance(0.4) else scene.blobs(uniform(0.05, 0.2))
    scene.picture += uniform(0.25, 0.9) * max(scene.pose.iris, 0.3) * pane * soft_edge(view + uniform(0, 1), 1)
    scene.mark_clutter(pane)


def paint_glints(scene: Scene, lids: Lids) -> None:
    """The lamp in the cornea, and specks on wet surfaces."""
    random, uniform, normal = scene.random, scene.random.uniform, scene.random.normal
    spots = _lamp(scene)
    for _ in range(random.integers(12 if scene.pose.retracted else 4)):
        u = uniform(-1.6, 1.6, 1)
        v = uniform(-1.5, 1.5, 1) if scene.pose.retracted else lids.lower(u) + normal(0, 0.04)
        count = int(random.integers(1, 6))
        specks = u + normal(0, 0.12, count), v + normal(0, 0.03, count), uniform(0.008, 0.035, count)
        spots = np.vstack([spots, np.column_stack(specks)])
    drawn = np.zeros(scene.shape, np.uint8)
    for centre, radius in zip(scene.points(spots[:, 0], spots[:, 1]).tolist(), spots[:, 2], strict=True):
        long = radius * scene.pose.radius_px * 16
        cv2.ellipse(
            drawn, centre, (int(long), int(long * uniform(0.6, 1.1))), uniform(0, 180), 0, 360, 255, -1, cv2.LINE_AA, 4
        )
    glints = blur(drawn.astype(np.float32) / 255, uniform(0.4, 1.3))
    scene.picture += uniform(0.7, 1.8) * glints + uniform(0, 0.5) * blur(glints, uniform(1.5, 3))
    scene.mark_clutter(soft_edge(glints - 0.2, 0.2))


def _lamp(scene: Scene) -> Plane:
    """Rows of (u, v, radius): a ring of diodes, a grid of them, or a few apart."""
    random = scene.random
    kind, radius = random.integers(5), scene.scale(0.018, 0.06)
    if kind == 0:
        angles = np.linspace(0, 2 * np.pi, random.integers(6, 13), endpoint=False)
        places = random.uniform(0.1, 0.26) * np.column_stack([np.cos(angles), np.sin(angles)]) + random.normal(
            0, 0.08, 2
        )
    elif kind == 1:
        grid = np.indices(random.integers(1, 4, 2).tolist()).reshape(2, -1).T
        places = grid * radius * random.uniform(2.2, 4) + random.normal(0, 0.2, 2)
    else:
        places = random.normal(0, 0.16, (random.integers(0, 4), 2)) + random.normal(0, 0.2, 2)
        radius = scene.scale(0.025, 0.1)
    return np.column_stack([places, np.full(len(places), radius)])


def paint_spectacles(scene: Scene) -> None:
    uniform, normal = scene.random.uniform, scene.random.normal
    rim, _ = scene.polar(normal(0, 0.5), normal(0, 0.4), uniform(2.8, 4.2), uniform(0.5, 0.75), normal(0, 0.1))
    scene.paint(soft_edge(uniform(0.015, 0.08) - np.abs(rim - 1), uniform(0.01, 0.06)), uniform(0, 1) ** 2)
    for _ in range(scene.random.integers(3)):
        distance, _ = scene.polar(normal(0, 1.3), normal(0, 0.9), uniform(0.1, 0.6), uniform(0.4, 1), uniform(0, 3))
        glare = soft_edge(1 - distance, uniform(0.1, 0.8)) * uniform(0.1, 1.2)
        scene.picture += glare
        scene.mark_clutter(soft_edge(glare - 0.4, 0.2))
