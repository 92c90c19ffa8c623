"""What the camera and the room left on a frame, so that two children are not matched by it.

The same window mirrored in two corneas, or a sensor's fixed noise, lines up between frames as an iris's pattern does.
But it lies over the pupil too, which has no pattern of its own.
"""

import math
from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.compiled import jit
from kiosk.images import Image
from kiosk.iris.outline import sample
from kiosk.iris.segmentation import Eye

CELL = 0.04  # in iris radii: about half the wavelength that the encoder favours
SIDE, WHOLE_SIDE = 34, 50  # cells across what is kept, and across the whole iris
FULL_SCALE = 15
GLINT_GREY, HALO_CELLS = 235, 4.5  # the lamp's glints and their halos are shared too, but are masked out of the iris
LEAST_CELLS = 20  # added to the overlap, so that a few cells prove nothing

# Set so that no pair of strangers in tests/iris/test_false_matches.py matches, at no cost on the development sets.
OVERLAY_WEIGHT, HARMLESS_OVERLAY = 2.5, 0.08
NOISE_WEIGHT, HARMLESS_NOISE_SHARE = 1.0, 0.4
SAME_PLACE = 0.12  # in iris radii: further apart than this, two irises lay on different pixels
MOST_COST = 0.45  # a frame shares everything with itself, and must still match itself


@dataclass(frozen=True, eq=False)
class Traces:
    circle_px: tuple[float, float, float] = (0.0, 0.0, 0.0)  # the iris's x, y and radius on the sensor
    noise_share: float = 0.0
    overlay: NDArray[np.int8] = field(default_factory=lambda: np.zeros((SIDE, SIDE), np.int8))


def find_traces(grey: Image, eye: Eye, noise_share: float) -> Traces:
    return Traces((eye.iris.x, eye.iris.y, eye.iris.radius), noise_share, _overlay(grey, eye))


def shared_traces(first: Traces, second: Traces) -> float:
    """How much of a score what the two frames share, other than the child, could explain."""
    cost = OVERLAY_WEIGHT * (_shared_overlay(first.overlay, second.overlay) - HARMLESS_OVERLAY)
    if math.dist(first.circle_px, second.circle_px) < SAME_PLACE * first.circle_px[2]:
        cost = max(cost, NOISE_WEIGHT * (min(first.noise_share, second.noise_share) - HARMLESS_NOISE_SHARE))
    return min(max(cost, 0), MOST_COST)


def _overlay(grey: Image, eye: Eye) -> NDArray[np.int8]:
    """The detail over the pupil, in a square about the iris's centre, against the iris's own contrast. 0 is unknown."""

    def cells(count: int) -> tuple[NDArray[np.float32], ...]:
        steps = (np.arange(count, dtype=np.float32) + 0.5 - count / 2) * (WHOLE_SIDE / count * CELL * eye.iris.radius)
        return np.meshgrid(eye.iris.x + steps, eye.iris.y + steps)

    fine = sample(grey, *cells(4 * WHOLE_SIDE)).astype(np.float32)
    patch = cv2.resize(fine, (WHOLE_SIDE, WHOLE_SIDE), interpolation=cv2.INTER_AREA)
    detail = patch - cv2.blur(patch, (3, 3))
    x, y = cells(WHOLE_SIDE)
    clear = cv2.erode((eye.view.usable(x, y) > 0.5).view(np.uint8), np.ones((3, 3), np.uint8)) > 0
    past_pupil = (np.hypot(x - eye.pupil.x, y - eye.pupil.y) - eye.pupil.radius) / (CELL * eye.iris.radius)
    on_iris = clear & (past_pupil > 1.5)
    contrast = 1.48 * np.median(np.abs(detail[on_iris])) + 0.05 if on_iris.any() else np.inf
    glints = cv2.resize((fine > GLINT_GREY).astype(np.float32), patch.shape, interpolation=cv2.INTER_AREA) > 0
    clear &= cv2.distanceTransform((~glints).view(np.uint8), cv2.DIST_L2, 3) > HALO_CELLS
    levels = np.copysign(np.ceil(FULL_SCALE * np.tanh(np.abs(detail) / contrast) + 1e-6), detail)
    kept = slice((WHOLE_SIDE - SIDE) // 2, (WHOLE_SIDE + SIDE) // 2)
    return (levels * (clear & (past_pupil < -2)))[kept, kept].astype(np.int8)


@jit
def _shared_overlay(first: NDArray[np.int8], second: NDArray[np.int8]) -> float:
    """The mean product of two overlays, at the best shift of up to one cell."""
    mine, theirs, best = first.ravel(), second.ravel(), 0.0
    for down in range(3):
        for across in range(3):
            total = overlap = np.int32(0)
            for cell in range((SIDE - 2) * SIDE - 2):
                product = np.int32(mine[cell + SIDE + 1]) * np.int32(theirs[np.uint64(cell + down * SIDE + across)])
                total, overlap = np.int32(total + product), np.int32(overlap + (product != 0))
            best = max(best, float(total) / (int(overlap) + LEAST_CELLS))
    return best / FULL_SCALE**2
