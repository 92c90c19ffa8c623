"""From a camera frame to a template, or to what the nurse should change."""

from dataclasses import dataclass

import numpy as np

from kiosk.finger.close_up import CloseUp, take_close_up
from kiosk.finger.features import find_minutiae, measure_field
from kiosk.finger.locate import ADULT_RATIO, Fingertip, locate_fingertip
from kiosk.finger.period import estimate_period
from kiosk.finger.quality import GOOD_QUALITY, fault_of, is_hopeless, quality_of
from kiosk.finger.ridges import Ridges, read_ridges
from kiosk.finger.template import FingerTemplate, build_template
from kiosk.images import Image
from kiosk.modality import Assessment, Retake

LIVE_VIEW_PX = (224, 336)  # enough to judge by; any less often misses the core of a phone photo
TRIAL_VIEW_PX = (128, 128)
TOLERATED_STRETCH = 1.2  # the network was trained on periods up to 1.35 times off
DOUBTFUL_CLARITY = 0.8
RIVAL_QUALITY = 0.3  # cloth and wood stay below this


@dataclass(frozen=True)
class Reading:
    """Every stage that one frame went through."""

    tip: Fingertip
    close_up: CloseUp
    ridges: Ridges
    outcome: FingerTemplate | Retake


def extract(frame: Image) -> FingerTemplate | Retake:
    reading = read_finger(frame)
    return reading if isinstance(reading, Retake) else reading.outcome


def read_finger(frame: Image) -> Reading | Retake:
    tip = _childs_fingertip(frame)
    if isinstance(tip, Retake):
        return tip
    close_up = take_close_up(frame, tip)
    ridges = _read_at_best_period(close_up, estimate_period(close_up, tip.radius_px))
    minutiae = find_minutiae(ridges)
    if is_hopeless(ridges, len(minutiae)):
        return Reading(tip, close_up, ridges, fault_of(frame.shape, tip, close_up, ridges))
    return Reading(tip, close_up, ridges, build_template(minutiae, measure_field(ridges), quality_of(ridges)))


def assess(frame: Image) -> Assessment:
    tip = _childs_fingertip(frame)
    if isinstance(tip, Retake):
        return Assessment(0.0, tip)
    close_up, ridges = _glance(frame, tip)
    quality = quality_of(ridges)
    hint = None if quality >= GOOD_QUALITY else fault_of(frame.shape, tip, close_up, ridges)
    return Assessment(quality, hint, (tip.outline,))


def _childs_fingertip(frame: Image) -> Fingertip | Retake:
    tip = locate_fingertip(frame)
    if isinstance(tip, Retake):
        return tip
    for rival in tip.rivals:
        if quality_of(_glance(frame, rival)[1]) > RIVAL_QUALITY:
            narrower = rival.radius_px and tip.radius_px and ADULT_RATIO * rival.radius_px < tip.radius_px
            return rival if narrower else Retake.WHICH_FINGER
    return tip


def _glance(frame: Image, tip: Fingertip) -> tuple[CloseUp, Ridges]:
    close_up = take_close_up(frame, tip)
    return close_up, read_ridges(close_up, estimate_period(close_up, tip.radius_px), LIVE_VIEW_PX)


def _read_at_best_period(close_up: CloseUp, period_px: float) -> Ridges:
    ridges = read_ridges(close_up, period_px)
    if np.quantile(ridges.clarity, 0.85) < DOUBTFUL_CLARITY:  # the spectrum may have shown a harmonic, or creases
        trials = {factor: read_ridges(close_up, factor * period_px, TRIAL_VIEW_PX) for factor in (1, 0.55, 1.8)}
        factor = max(trials, key=lambda factor: trials[factor].clarity.mean() + 0.05 * (factor == 1))
        if factor != 1:
            period_px *= factor * trials[factor].stretch
            ridges = read_ridges(close_up, period_px)
    if abs(np.log(ridges.stretch)) > np.log(TOLERATED_STRETCH):
        ridges = read_ridges(close_up, period_px * ridges.stretch)
    return ridges
