"""Small operations on float pictures. x runs right, y down, and angles are atan2(y, x)."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Plane = NDArray[Any]
"""float32, height x width."""

PERIOD_PX = 8.0  # the ridge period that the network works at, and the unit of every template
CELL_PX = 4  # the network answers once per cell
FIELD_STEP_PX = 8  # a template samples the ridges this far apart
CLARITY, NORMAL, WAVE_NUMBER, PHASE = range(4)  # the bytes of each sample


def blur(plane: Plane, sigma_px: float) -> Plane:
    return cv2.GaussianBlur(plane, (0, 0), sigma_px)


def wide_blur(plane: Plane, size_px: int) -> Plane:
    return cv2.blur(cv2.blur(plane, (size_px, size_px)), (size_px, size_px))


def per_cell(plane: Plane) -> Plane:
    return cv2.resize(plane, None, fx=1 / CELL_PX, fy=1 / CELL_PX, interpolation=cv2.INTER_AREA)


def gradient(plane: Plane) -> tuple[Plane, Plane]:
    return cv2.Scharr(plane, -1, 1, 0, scale=1 / 32), cv2.Scharr(plane, -1, 0, 1, scale=1 / 32)


def sigmoid(logits: Plane) -> Plane:
    return 0.5 + 0.5 * np.tanh(0.5 * logits)


def even_contrast(grey: Plane) -> Plane:
    """What the ridge network is shown: the picture less its local mean, divided by its local contrast."""
    detail = grey - wide_blur(grey, 13)
    contrast = wide_blur(np.sqrt(np.abs(detail)), 27) ** 2  # the finger's outline would swamp a root mean square
    return np.clip(detail / (1.4 * contrast + 1), -3, 3)


def standardise(thumbnail: NDArray[Any]) -> Plane:
    """What the fingertip finder is shown: each colour less its mean, over the spread of them all."""
    means, spreads = cv2.meanStdDev(thumbnail)
    return (thumbnail - means.ravel().astype(np.float32)) / float(spreads.mean() + 2)


def fill_outline(outline: NDArray[Any], shape: tuple[int, ...]) -> NDArray[Any]:
    """Bytes that are 1 inside a convex outline."""
    return cv2.fillConvexPoly(np.zeros(shape, np.uint8), np.rint(outline * 16).astype(np.int32), (1,), shift=4)
