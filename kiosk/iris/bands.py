"""Remove the bands that a flickering lamp or a sensor's rows and columns lay on every frame alike.

Left in, they make two different children match.
"""

import cv2
import numpy as np

from kiosk.images import Image
from kiosk.iris.outline import Values

PARTS, COLUMNS_IN_PART = 3, 9
LEAST_AGREEMENT = 0.5
DARK_OFFSET = 8  # keeps the logarithm of black finite, and its noise small


def remove_bands(grey: Image) -> Image:
    """The frame itself if it has none."""
    if min(grey.shape) < PARTS * COLUMNS_IN_PART:
        return grey
    if (rows := _row_gains(grey)) is not None:
        grey = _divided(grey, rows[:, None])
    if (columns := _row_gains(cv2.transpose(grey))) is not None:
        grey = _divided(grey, columns)
    return grey


def _row_gains(grey: Image) -> Values | None:
    """How much brighter each row is than those near it, if the left, middle and right of the frame all say the same."""
    height, count = grey.shape[0], PARTS * COLUMNS_IN_PART
    width = grey.shape[1] // count
    narrow = grey[:, : count * width].reshape(height, count, width) @ np.full(width, 1 / width, np.float32)
    steps = np.diff(np.log(narrow + DARK_OFFSET), axis=0, prepend=np.log(narrow[:1] + DARK_OFFSET))
    parts = _ripple(np.sort(steps.reshape(height, PARTS, -1), axis=2)[..., COLUMNS_IN_PART // 2])
    parts /= np.linalg.norm(parts, axis=0) + 1e-6
    if (parts.T @ parts).min() < LEAST_AGREEMENT:
        return None
    return np.exp(_ripple(np.median(steps, axis=1, keepdims=True)))[:, 0]


def _ripple(steps: Values) -> Values:
    """The running sum down each column, without its slow drift."""
    level = np.cumsum(steps, axis=0)
    return level - cv2.blur(cv2.blur(level, (1, len(level) // 16 * 2 + 1)), (1, len(level) // 16 * 2 + 1))


def _divided(grey: Image, gains: Values) -> Image:
    return cv2.convertScaleAbs(np.maximum((grey + np.float32(DARK_OFFSET)) / gains - DARK_OFFSET, 0))
