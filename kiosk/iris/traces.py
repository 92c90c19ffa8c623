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
from kiosk.iris.outline import Values, robust_deviation, sample
from kiosk.iris.segmentation import Eye

CELL = 0.04  # in iris radii: about half the wavelength that the encoder favours
SIDE, WHOLE_SIDE = 34, 50  # cells across what is kept, and across the whole iris
FULL_SCALE = 15
GLINT_CONTRASTS, HALO_CELLS = 4.5, 2.5  # the lamp's glints are shared too, but nothing so strong is left on the iris
LEAST_CELLS = 20  # added to the overlap, so that a few cells prove nothing

# Set so that no strangers match in tests/iris/test_false_matches.py; true pairs seldom pass the harmless levels.
OVERLAY_WEIGHT, HARMLESS_OVERLAY = 3.5, 0.1
NOISE_WEIGHT, HARMLESS_NOISE_SHARE = 4.0, 0.55
SAME_PLACE = 0.1  # in iris radii: further apart than this, two irises lay on different pixels

_FROM_CENTRE = np.arange(WHOLE_SIDE, dtype=np.float32) + 0.5 - WHOLE_SIDE / 2
_COS = _FROM_CENTRE / np.hypot(_FROM_CENTRE, _FROM_CENTRE[:, None])
_SIN = _COS.T


@dataclass(frozen=True, eq=False)
class Traces:
    circle_px: tuple[float, float, float] = (0.0, 0.0, 0.0)  # the iris's x, y and radius on the sensor
    noise_share: float = 0.0
    overlay: NDArray[np.int8] = field(default_factory=lambda: np.zeros((SIDE, SIDE), np.int8))


def find_traces(grey: Image, eye: Eye, noise_share: float) -> Traces:
    return Traces((eye.iris.x, eye.iris.y, eye.iris.radius), noise_share, _overlay(grey, eye))


def shared_traces(first: Traces, second: Traces) -> float:
    """How much of a score what the two frames share, other than the child, could explain."""
    if first.circle_px == second.circle_px:  # one picture given twice shares everything, and is still the same child
        return 0.0
    cost = OVERLAY_WEIGHT * (_shared_overlay(first.overlay, second.overlay) - HARMLESS_OVERLAY)
    if math.dist(first.circle_px, second.circle_px) < SAME_PLACE * first.circle_px[2]:
        cost = max(cost, NOISE_WEIGHT * (min(first.noise_share, second.noise_share) - HARMLESS_NOISE_SHARE))
    return max(cost, 0)


def _overlay(grey: Image, eye: Eye) -> NDArray[np.int8]:
    """The detail over the pupil, in a square about the iris's centre, against the iris's own contrast. 0 is unknown."""

    def cells(count: int) -> tuple[NDArray[np.floating], ...]:
        steps = (np.arange(count, dtype=np.float32) + 0.5 - count / 2) * (WHOLE_SIDE / count * CELL * eye.iris.radius)
        return np.meshgrid(eye.iris.x + steps, eye.iris.y + steps)

    fine = sample(grey, *cells(3 * WHOLE_SIDE)).astype(np.float32)
    patch = cv2.resize(fine, (WHOLE_SIDE, WHOLE_SIDE), interpolation=cv2.INTER_AREA)
    detail = _curvature_round_centre(patch)
    x, y = cells(WHOLE_SIDE)
    clear = cv2.erode((eye.view.between_lids(x, y) > 0.5).view(np.uint8), np.ones((3, 3), np.uint8)) > 0
    past_pupil = (np.hypot(x - eye.pupil.x, y - eye.pupil.y) - eye.pupil.radius) / (CELL * eye.iris.radius)
    contrast = robust_deviation(detail[clear & (past_pupil > 1.5)]) + 0.2
    glints = (np.abs(detail) > GLINT_CONTRASTS * contrast) & (past_pupil < -2)
    clear &= cv2.distanceTransform((~glints).view(np.uint8), cv2.DIST_L2, 3) > HALO_CELLS
    levels = np.copysign(np.ceil(FULL_SCALE * np.tanh(np.abs(detail) / contrast) + 1e-6), detail)
    kept = slice((WHOLE_SIDE - SIDE) // 2, (WHOLE_SIDE + SIDE) // 2)
    return (levels * (clear & (past_pupil < -2)))[kept, kept].astype(np.int8)


def _curvature_round_centre(patch: Values) -> Values:
    """The second derivative along circles, which like the encoder is blind to the rings that every eye has."""
    across, mixed, down = (cv2.Sobel(patch, -1, 2 - order, order) for order in range(3))
    return across * _SIN**2 - 2 * mixed * _SIN * _COS + down * _COS**2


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
