"""The picture being painted, and the eye's coordinates (u, v): iris radii from its centre, rolled with the head."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from kiosk.synthetic.noise import Canvas, Plane, blur, unit


def soft_edge(distance: Plane, width: float) -> Plane:
    """Rises from 0 to 1 over `width`, where a signed distance crosses zero."""
    return unit(distance * float(1 / width) + 0.5)


@dataclass(frozen=True)
class Pose:
    """What is chosen before an eye is drawn. Greys run from 0 to 1."""

    centre_px: tuple[float, float]
    radius_px: float
    roll: float  # radians
    dilation: float  # the pupil's radius over the iris's
    squash: float  # under 1 when the gaze is off-angle
    upper_lid: float  # how far each lid is from the centre, in iris radii
    lower_lid: float
    retracted: bool
    skin: float
    sclera: float
    iris: float
    pupil: float


class Scene(Canvas):
    """Layers are painted over `picture` in turn. Each also updates the labels that it affects."""

    def __init__(self, random: np.random.Generator, shape: tuple[int, int], pose: Pose) -> None:
        super().__init__(random, *shape)
        self.pose, self.pixel = pose, 1 / pose.radius_px
        self.cos, self.sin = math.cos(pose.roll), math.sin(pose.roll)
        x = (np.arange(shape[1], dtype=np.float32) - pose.centre_px[0]) * self.pixel
        y = (np.arange(shape[0], dtype=np.float32)[:, None] - pose.centre_px[1]) * self.pixel
        self.u, self.v = x * self.cos + y * self.sin, y * self.cos - x * self.sin
        self.picture: Plane = self.filled(0)
        self.disc: Plane = self.filled(0)  # the whole iris and pupil, hidden or not
        self.pupil: Plane = self.filled(0)
        self.opening: Plane = self.filled(1)  # between the lids and retractors
        self.clutter: Plane = self.filled(0)  # lashes and reflections

    def blobs(self, cell: float) -> Plane:
        """Smooth noise whose blobs are `cell` iris radii wide."""
        return self.noise(2.0 ** round(math.log2(max(0.5, min(64, 0.4 * cell * self.pose.radius_px)))))

    def softness(self, least: float, most: float) -> float:
        """A random width for an edge, never under a pixel."""
        return max(self.pixel, self.scale(least, most))

    def paint(self, coverage: Plane, grey: Plane | float) -> None:
        self.picture += coverage * (grey - self.picture)

    def mark_clutter(self, coverage: Plane) -> None:
        self.clutter = np.maximum(self.clutter, coverage)

    def polar(self, u: float, v: float, radius: float, squash: float = 1, tilt: float = 0) -> tuple[Plane, Plane]:
        """Every pixel's distance from an ellipse's centre (1 on its outline), and its angle from the u axis."""
        cos, sin, du, dv = math.cos(tilt), math.sin(tilt), self.u - u, self.v - v
        distance, angle = cv2.cartToPolar((du * cos + dv * sin) / radius, (dv * cos - du * sin) / (radius * squash))
        return distance, angle + tilt

    def points(self, u: Plane, v: Plane) -> Plane:
        """Eye coordinates as OpenCV's points with four fractional bits."""
        turned = np.stack([u * self.cos - v * self.sin, u * self.sin + v * self.cos], -1)
        return np.round((turned * self.pose.radius_px + self.pose.centre_px) * 16).astype(np.int32)

    def hairs(self, u: Plane, v: Plane, angle: Plane, length: Plane, curl: Plane, thickness: float) -> Plane:
        """The coverage of curved strokes that start at (u, v) and thin towards the tip."""
        heading = angle[:, None] + curl[:, None] * np.linspace(0, 1, 6)
        run = length[:, None] / 5 * (np.arange(6) > 0)
        along_u, along_v = np.cumsum(run * np.cos(heading), 1), np.cumsum(run * np.sin(heading), 1)
        strokes = 2 * self.points(u[:, None] + along_u, v[:, None] + along_v) + 8  # on a grid twice as fine
        fine = np.zeros((2 * self.shape[0], 2 * self.shape[1]), np.uint8)
        root_px = 2 * thickness * self.pose.radius_px
        for points, width_px in ((6, root_px / 2), (4, root_px)):
            lines = list(np.ascontiguousarray(strokes[:, :points]))
            cv2.polylines(fine, lines, False, int(255 * min(1, 0.8 * width_px)), max(1, int(width_px)), cv2.LINE_AA, 4)
        coverage = cv2.resize(fine, self.shape[::-1], interpolation=cv2.INTER_AREA).astype(np.float32) / 255
        return blur(coverage, self.scale(0.3, 1.5))
