"""Drawing primitives: seeded chance, smooth noise, and what a lens and a sensor do to any picture."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Plane = NDArray[Any]
"""float32, height x width."""

STOCK_PX = 768


def blur(plane: Plane, sigma_px: float) -> Plane:
    return cv2.GaussianBlur(plane, (0, 0), sigma_px)


def slopes(plane: Plane) -> tuple[Plane, Plane]:
    return cv2.Scharr(plane, -1, 1, 0, scale=1 / 32), cv2.Scharr(plane, -1, 0, 1, scale=1 / 32)


def unit(plane: Plane) -> Plane:
    return np.minimum(np.maximum(plane, 0), 1)


def smooth_noise(random: np.random.Generator, shape: tuple[int, int], sigma_px: float) -> Plane:
    """Blurred white noise, with mean 0 and deviation 1."""
    coarsening = max(1, int(sigma_px / 2))
    white = random.standard_normal((shape[0] // coarsening + 2, shape[1] // coarsening + 2), np.float32)
    noise = cv2.resize(blur(white, sigma_px / coarsening), shape[::-1], interpolation=cv2.INTER_CUBIC)
    return (noise - noise.mean()) / noise.std()


@cache
def _stock(sigma_px: float) -> Plane:
    noise = smooth_noise(np.random.default_rng(round(100 * sigma_px)), (STOCK_PX - 2, STOCK_PX - 2), sigma_px)
    return noise if sigma_px > 0.4 else np.random.default_rng(0).standard_normal(noise.shape, np.float32)


class Canvas:
    """The size of a picture, and the seeded chance that everything on it is drawn with."""

    def __init__(self, seed: int | Sequence[int] | np.random.Generator, height: int, width: int) -> None:
        self.random, self.shape = np.random.default_rng(seed), (height, width)

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        return low + (high - low) * self.random.random()

    def scale(self, low: float, high: float) -> float:
        """Uniform in the logarithm."""
        return float(low * (high / low) ** self.random.random())

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def noise(self, sigma_px: float) -> Plane:
        """Smooth noise, not to be written to. A small canvas cuts it from a stock: use only a few values of sigma."""
        height, width = self.shape
        if max(height, width) > STOCK_PX * 2 // 3:
            return smooth_noise(self.random, self.shape, sigma_px)
        top, left = int(self.uniform(0, STOCK_PX - 2 - height)), int(self.uniform(0, STOCK_PX - 2 - width))
        return _stock(sigma_px)[top : top + height, left : left + width]

    @cached_property
    def x(self) -> Plane:
        """Pixels right of the centre, as one row."""
        return np.arange(self.shape[1], dtype=np.float32)[None] - self.shape[1] / 2

    @cached_property
    def y(self) -> Plane:
        """Pixels below the centre, as one column."""
        return np.arange(self.shape[0], dtype=np.float32)[:, None] - self.shape[0] / 2

    def ramp(self, angle: float | None = None) -> Plane:
        """Signed distance from a line through the centre, at random unless its normal is given."""
        angle = self.uniform(0, 2 * np.pi) if angle is None else angle
        return self.x * float(np.cos(angle)) + self.y * float(np.sin(angle))

    def filled(self, value: float) -> Plane:
        return np.full(self.shape, value, np.float32)


def motion_blur(picture: Plane, length_px: float, angle: float) -> Plane:
    """What a straight movement during the exposure leaves."""
    reach = int(length_px / 2) + 1
    y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    along, across = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
    kernel = unit(length_px / 2 + 0.5 - np.abs(along)) * unit(1 - np.abs(across))
    return cv2.filter2D(picture, -1, (kernel / kernel.sum()).astype(np.float32))


def to_bytes(picture: Plane) -> NDArray[np.uint8]:
    return np.clip(picture + 0.5, 0, 255).astype(np.uint8)


def through_jpeg(picture: NDArray[Any], quality: int) -> NDArray[Any]:
    decoded = cv2.imdecode(cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, quality))[1], cv2.IMREAD_UNCHANGED)
    assert decoded is not None
    return decoded
