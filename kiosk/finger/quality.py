"""How well a picture of a fingertip can be expected to match, and what the nurse should change."""

import cv2
import numpy as np

from kiosk.finger.close_up import CloseUp
from kiosk.finger.locate import Fingertip
from kiosk.finger.ridges import NORMAL_COS, NORMAL_SIN, Ridges
from kiosk.modality import Retake

GOOD_QUALITY = 0.6  # auto-capture waits for this; over nine in ten of the development photos reach it
HOPELESS_AREA = 25.0  # squared ridge periods
FEWEST_MINUTIAE = 3
LEAST_SURENESS = 0.5  # noise gives up to 0.4, and the worst development photo 0.75
AMPLE_AREA = 350.0
STRAIGHTEST_FLOW = 0.05

DARKEST_LEVEL = 35  # very dark skin, well lit, is about 60
MOST_BURNT_SHARE = 0.12
SMALLEST_RADIUS_PX = 80  # ridges are then about 4.5 px apart, and lenses begin to lose them
LEAST_SHOWN = 3.5  # squared radii; a whole fingertip has 5.5


def quality_of(ridges: Ridges) -> float:
    """High for much clear skin whose ridges run in many directions."""
    sure, variety = sureness(ridges), min(1.0, flow_variety(ridges) / 0.3)
    return float(sure * variety * (1 - np.exp(-ridges.clear_area * sure / AMPLE_AREA)))


def sureness(ridges: Ridges) -> float:
    """The typical clarity of whatever was taken for ridges."""
    return float((ridges.clarity**2).sum() / (ridges.clarity.sum() + 1e-6))


def flow_variety(ridges: Ridges) -> float:
    """0 where all lines are parallel, as in cloth, wood and what a moving finger leaves; 1 for a whorl."""
    cosine, sine = ridges.cells[NORMAL_COS], ridges.cells[NORMAL_SIN]
    resultant = np.hypot((ridges.clarity * cosine).sum(), (ridges.clarity * sine).sum())
    return float(1 - resultant / ((ridges.clarity * np.hypot(cosine, sine)).sum() + 1e-6))


def is_hopeless(ridges: Ridges, minutia_count: int) -> bool:
    too_little = ridges.clear_area < HOPELESS_AREA or minutia_count < FEWEST_MINUTIAE
    return too_little or sureness(ridges) < LEAST_SURENESS or flow_variety(ridges) < STRAIGHTEST_FLOW


def fault_of(frame_shape: tuple[int, ...], tip: Fingertip, close_up: CloseUp, ridges: Ridges) -> Retake:
    """The likeliest reason why the ridges are not clear."""
    if tip.radius_px is None:
        some_print = ridges.clear_area > HOPELESS_AREA and sureness(ridges) > LEAST_SURENESS
        return Retake.WIPE if some_print and flow_variety(ridges) > 0.3 else Retake.NO_FINGER
    if sureness(ridges) > 0.9 and flow_variety(ridges) < STRAIGHTEST_FLOW:  # crisp and parallel: cloth
        return Retake.NO_FINGER
    if close_up.brightness < DARKEST_LEVEL:
        return Retake.TOO_DARK
    if close_up.burnt_share > MOST_BURNT_SHARE:
        return Retake.GLARE
    if tip.radius_px < SMALLEST_RADIUS_PX:
        return Retake.CLOSER
    if tip.radius_px > 0.45 * min(frame_shape[:2]):
        return Retake.FURTHER
    if cv2.contourArea(tip.outline) < LEAST_SHOWN * tip.radius_px**2:
        return Retake.CENTRE
    clear_in_places = np.quantile(ridges.clarity, 0.97) > 0.9 and flow_variety(ridges) > 0.4  # so dirt, not blur
    return Retake.WIPE if clear_in_places else Retake.HOLD_STILL
