"""How well a picture of a fingertip can be expected to match, and what the nurse should change."""

import numpy as np

from kiosk.finger.close_up import CloseUp
from kiosk.finger.locate import Fingertip
from kiosk.finger.planes import PERIOD_PX
from kiosk.finger.ridges import Ridges
from kiosk.modality import Retake

GOOD_QUALITY = 0.5
HOPELESS_AREA = 25.0
FEWEST_MINUTIAE = 3


def quality_of(ridges: Ridges) -> float:
    return float(1 - np.exp(-ridges.clear_area / 600))


def fault_of(frame_shape: tuple[int, ...], tip: Fingertip, close_up: CloseUp, ridges: Ridges) -> Retake:
    """The likeliest reason why the ridges are not clear."""
    if close_up.brightness < 35:
        return Retake.TOO_DARK
    if tip.radius_px is None:
        return Retake.NO_FINGER
    if close_up.burnt_share > 0.15:
        return Retake.GLARE
    if tip.radius_px < 10 * PERIOD_PX:
        return Retake.CLOSER
    return Retake.HOLD_STILL
