"""Daugman's rubber sheet: the iris unrolled, with rows from the pupil outwards and columns once round, clockwise."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.images import Image
from kiosk.iris.outline import Values, full_circle, sample
from kiosk.iris.segmentation import Eye

ROWS, COLUMNS = 32, 256
Mask = NDArray[np.bool_]


def unwrap(grey: Image, eye: Eye, rows: int = ROWS, columns: int = COLUMNS) -> tuple[Values, Mask]:
    """Grey levels as floats, each the mean over its cell, and where they show nothing but iris."""
    fineness = min(math.ceil(2 * math.pi * eye.iris.radius / columns / 1.5), 6)
    fine = sample(grey, *grid(eye, rows, columns, fineness)).astype(np.float32)
    x, y = grid(eye, rows, columns)
    framed = (x >= 0) & (y >= 0) & (x <= grey.shape[1] - 1) & (y <= grey.shape[0] - 1)
    return cv2.resize(fine, (columns, rows), interpolation=cv2.INTER_AREA), framed & (eye.view.usable(x, y) > 0.5)


def grid(eye: Eye, rows: int, columns: int, fineness: int = 1) -> tuple[Values, Values]:
    angles = full_circle(columns * fineness) + math.pi / (columns * fineness)
    depth = (np.arange(rows * fineness, dtype=np.float32)[:, None] + 0.5) / (rows * fineness)
    (inner_x, inner_y), (outer_x, outer_y) = eye.pupil.points(angles), eye.iris.points(angles)
    return inner_x + depth * (outer_x - inner_x), inner_y + depth * (outer_y - inner_y)
