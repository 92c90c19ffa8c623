"""A finger as the register keeps it. Lengths are in pixels at the standard ridge period, which cancels growth."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from kiosk.finger.descriptor import describe
from kiosk.finger.planes import CLARITY, FIELD_STEP_PX, NORMAL, PHASE

MOST_MINUTIAE = 64
MINUTIA_STEPS = np.array([1 / 4, 1 / 4, 2 * np.pi / 256, 1 / 255], np.float32)  # the precision that is stored
FIELD_STEPS = np.array([32, 2, 4, 16], np.uint8)


@dataclass(frozen=True, eq=False)
class FingerTemplate:
    minutiae: NDArray[np.float32]
    """Rows of x, y, direction in radians and confidence from 0 to 1; the most confident first."""

    field: NDArray[np.uint8]
    """Row, column and four bytes, sampled every FIELD_STEP_PX from (0, 0): clarity (0 is unknown, 255 certain),
    ridge normal (256 is pi), wave number (128 is a radian a pixel) and phase along the normal (256 is 2 pi)."""

    quality: float

    codes: NDArray[np.uint64]
    """The descriptor's bits for each minutia. Learned, and so rebuilt from the rest under another model."""

    @cached_property
    def points(self) -> NDArray[np.float32]:
        """Five rows, as the matcher reads them: x, y, cosine and sine of the direction, and confidence."""
        x, y, direction, confidence = self.minutiae.T
        return np.array([x, y, np.cos(direction), np.sin(direction), confidence], np.float32)


def build_template(minutiae: NDArray[np.floating], field: NDArray[np.uint8], quality: float) -> FingerTemplate:
    """Round the physical quantities to the precision that is stored, and describe the minutiae."""
    steps = np.rint(minutiae[np.argsort(-minutiae[:, 3], kind="stable")[:MOST_MINUTIAE]] / MINUTIA_STEPS)
    steps[:, 2] %= 256
    steps[:, 3] = steps[:, 3].clip(1, 255)
    rounded_minutiae = np.ascontiguousarray(steps * MINUTIA_STEPS, np.float32)
    rounded_field = np.ascontiguousarray(_round_field(field))
    codes = np.packbits(describe(rounded_minutiae, rounded_field) > 0, axis=1).view(np.uint64)
    return FingerTemplate(rounded_minutiae, rounded_field, round(float(quality), 3), codes)


def _round_field(field: NDArray[np.uint8]) -> NDArray[np.uint8]:
    rounded = (field + np.array([0, 0, 2, 8], np.uint8)) & -FIELD_STEPS
    known = rounded[..., CLARITY] > 0
    rounded[..., CLARITY] |= 24  # most samples of the top step are at its top
    return rounded * known[..., None]


def mirror(template: FingerTemplate) -> FingerTemplate:
    minutiae, field = template.minutiae.copy(), template.field[:, ::-1].copy()
    minutiae[:, 0] = (field.shape[1] - 1) * FIELD_STEP_PX - minutiae[:, 0]
    minutiae[:, 2] = np.pi - minutiae[:, 2]
    level = field[..., NORMAL] == 0  # its mirror image, pi, is stored as 0: the phase then runs backwards
    field[..., PHASE] = np.where(level, -field[..., PHASE], field[..., PHASE])
    field[..., NORMAL] = -field[..., NORMAL]
    return build_template(minutiae, field, template.quality)
