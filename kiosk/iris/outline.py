"""The pupil's and the iris's boundaries: circles, squashed a little where the gaze is off-angle."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Values = NDArray[Any]


@cache
def full_circle(count: int) -> Values:
    return np.linspace(0, 2 * np.pi, count, endpoint=False, dtype=np.float32)


ANGLES = full_circle(96)


@dataclass(frozen=True)
class Outline:
    """At angle t the boundary lies `radius + wide cos 2t + slant sin 2t` pixels from (x, y)."""

    x: float
    y: float
    radius: float
    wide: float = 0.0
    slant: float = 0.0

    def points(self, angles: Values = ANGLES, grown_px: Values | float = 0.0) -> tuple[Values, Values]:
        reach = self.radius + self.wide * np.cos(2 * angles) + self.slant * np.sin(2 * angles) + grown_px
        return self.x + reach * np.cos(angles), self.y + reach * np.sin(angles)

    def curve(self) -> NDArray[np.float32]:
        return np.column_stack(self.points())

    def distance_px(self, other: "Outline") -> float:
        return float(np.hypot(self.x - other.x, self.y - other.y))


def fit_outline(x: Values, y: Values, weight: Values, start: Outline, roundness: float) -> Outline:
    """The outline through most of the points, ignoring strays. `roundness` pulls it towards a circle."""
    terms = np.array([start.x, start.y, start.radius, start.wide, start.slant])
    prior = np.array([0, 0, 0, roundness, roundness])
    x, y, stiffness = x.astype(float), y.astype(float), np.diag(prior + 1e-4)
    for _ in range(3):
        distance = np.hypot(x - terms[0], y - terms[1]) + 1e-6
        cos, sin = (x - terms[0]) / distance, (y - terms[1]) / distance
        basis = np.array([cos, sin, np.ones(len(x)), cos * cos - sin * sin, 2 * cos * sin])
        miss = distance - terms[2:] @ basis[2:]
        weighted = basis * (weight / (1 + (miss / (0.03 * start.radius)) ** 2) / len(x))
        terms += cv2.solve(weighted @ basis.T + stiffness, (weighted @ miss - prior * terms)[:, None])[1][:, 0]
    return Outline(*terms.tolist())


def robust_deviation(values: Values) -> float:
    """The standard deviation about zero that the median size implies, or 0 for no values."""
    return 1.48 * float(np.sort(np.abs(values))[len(values) // 2]) if len(values) else 0.0


def sample(picture: Values, x: Values, y: Values) -> Values:
    """The picture between its pixels, with its edges repeated outwards."""
    x, y = np.asarray(x, np.float32), np.asarray(y, np.float32)
    return cv2.remap(picture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
