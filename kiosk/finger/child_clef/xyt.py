"""Minutiae as NIST's tools take them: at 500 ppi, from the bottom left, with angles running anticlockwise.

A direction points out of the end of a ridge, as in MINDTCT's own files; the ISO and M1 formats point the other way.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

ADULT_PERIOD_PX = 9.0  # at 500 ppi. Every finger is scaled to this, since BOZORTH3 allows for no growth


def to_xyt(minutiae: NDArray[np.floating], period_px: float, height_px: int) -> NDArray[np.int32]:
    """From rows of x, y, radians and confidence in a picture, to rows of x, y, degrees and a quality from 1 to 100."""
    x, y, direction, confidence = minutiae.T
    scale = ADULT_PERIOD_PX / period_px
    degrees = np.rint(-np.degrees(direction)) % 360
    return np.rint(np.c_[scale * x, scale * (height_px - y), degrees, np.maximum(100 * confidence, 1)]).astype(np.int32)


def xyt_text(facts: Mapping[str, Any], height_px: int) -> str:
    """The contents of an .xyt file, from what any finger method's inspection found in a picture this high."""
    if not facts["minutiae"]:
        return ""
    minutiae = np.array(
        [(one["x"], one["y"], np.radians(one["degrees"]), one["confidence"]) for one in facts["minutiae"]]
    )
    return "".join(f"{x} {y} {t} {q}\n" for x, y, t, q in to_xyt(minutiae, facts["ridge_period_px"], height_px))
