"""The sclera, the iris and the pupil."""

import cv2
import numpy as np

from kiosk.synthetic.eye.scene import Scene, soft_edge
from kiosk.synthetic.noise import Plane


def paint_eyeball(scene: Scene, texture: Plane, irregularity: float = 1) -> None:
    """`irregularity` scales how far the pupil strays from a circle about the iris's centre."""
    pose, uniform, normal = scene.pose, scene.random.uniform, scene.random.normal
    tilt, offset = uniform(0, np.pi), 0.065 * irregularity * (1 - pose.dilation)
    irregularity *= min(1, 2.5 * (1 - pose.dilation))  # a wide pupil has little room to stray
    from_iris, _ = scene.polar(0, 0, 1, pose.squash, tilt)
    pupil_shape = pose.squash * normal(1, 0.045 * irregularity), tilt + normal(0, 0.5 * irregularity)
    from_pupil, angle = scene.polar(normal(0, offset), normal(0, offset), pose.dilation, *pupil_shape)
    from_pupil *= 1 + uniform(0, 0.015 * irregularity) * scene.blobs(0.3)
    past_pupil, within_limbus = (from_pupil - 1) * pose.dilation, 1 - from_iris

    curvature = uniform(0, 0.07) * np.minimum(from_iris, 3) ** 2
    scene.picture = pose.sclera * (1 - curvature + uniform(0, 0.05) * scene.blobs(0.5))

    depth = np.clip(past_pupil / np.maximum(past_pupil + within_limbus, 1e-3), 0, 1)
    column, row = angle * (texture.shape[1] / (2 * np.pi)), depth * (texture.shape[0] - 1.01)
    stroma = cv2.remap(texture, column, row, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)
    lighting = 1 + normal(0, 0.08) * scene.u + normal(0, 0.08) * scene.v + uniform(0, 0.07) * scene.blobs(0.5)
    scene.paint(soft_edge(within_limbus, scene.softness(0.03, 0.24)), pose.iris * stroma * lighting)

    retina: Plane | float = 1.0
    if scene.chance(0.6):
        fall_off = uniform(-0.1, 0.2) * np.minimum(from_pupil, 1) ** 2
        retina = 1 + uniform(0, 0.06) * scene.blobs(uniform(0.2, 1)) - fall_off
    scene.paint(soft_edge(-past_pupil, scene.softness(0.01, 0.05)), pose.pupil * retina)
    scene.disc, scene.pupil = soft_edge(within_limbus, scene.pixel), soft_edge(-past_pupil, scene.pixel)


def paint_contact_lens(scene: Scene) -> None:
    uniform, normal = scene.random.uniform, scene.random.normal
    distance, _ = scene.polar(normal(0, 0.04), normal(0, 0.04), uniform(1.08, 1.25))
    scene.picture *= 1 + uniform(-0.2, 0.15) * soft_edge(0.015 - np.abs(distance - 1), 0.03)
