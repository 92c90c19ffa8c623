"""Settle the pupil's outline at full resolution, whether it is dark, bright or as grey as the iris."""

import cv2
import numpy as np

from kiosk.images import Image
from kiosk.iris.outline import ANGLES, Outline, Values, fit_outline, full_circle, sample
from kiosk.iris.view import View

ROUNDNESS = 0.02
EDGE_REACH, COLLARETTE_REACH = 0.04, 0.22  # in iris radii
DARK_PUPIL = 0.6  # under this share of the iris's grey, the network never mistakes the edge
LEAST_ROUGHENING = 1.8  # the step in roughness that marks where the iris starts

_FINE_ANGLES = full_circle(3 * len(ANGLES)) - ANGLES[1] / 3


def refine_pupil(grey: Image, view: View, pupil: Outline, iris_radius_px: float) -> Outline:
    pupil = _shrunk_to_smooth(grey, view, pupil, iris_radius_px)
    return _moved_to_edge(grey, view, pupil, EDGE_REACH * iris_radius_px)


def _shrunk_to_smooth(grey: Image, view: View, pupil: Outline, iris_radius_px: float) -> Outline:
    """A pale collarette round a pale pupil can pass for part of it. But a pupil is smooth, and an iris is not."""
    span, step_px = 5, 0.01 * iris_radius_px
    grown_px = step_px * np.arange(-round(100 * COLLARETTE_REACH) - span, 2 * span, dtype=np.float32)[:, None]
    if pupil.radius < -1.5 * grown_px[0, 0]:
        return pupil
    band = sample(grey, *pupil.points(_FINE_ANGLES, grown_px)).astype(np.float32)
    if band[:span].mean() < DARK_PUPIL * band[-span:].mean():
        return pupil
    roughness = np.abs(cv2.Sobel(band, -1, 1, 0, ksize=3, scale=1 / 8))
    roughness = cv2.blur(cv2.resize(roughness, (len(ANGLES), len(band)), interpolation=cv2.INTER_AREA), (5, 1))
    levels = np.log(cv2.blur(roughness, (1, span)) + 0.1)
    steps, places_px = levels[span:] - levels[:-span], grown_px[:-span, 0] + span / 2 * step_px
    onset_px, clear = places_px[steps.argmax(0)], steps.max(0) > np.log(LEAST_ROUGHENING)
    clear &= view.usable(*pupil.points(grown_px=onset_px[None]))[0] > 0.5
    if (clear & (onset_px < -EDGE_REACH * iris_radius_px)).mean() < 0.3:
        return pupil
    start = Outline(pupil.x, pupil.y, pupil.radius + float(np.median(onset_px[clear])))
    return fit_outline(*pupil.points(grown_px=onset_px), clear, start, 5 * ROUNDNESS)


def _moved_to_edge(grey: Image, view: View, pupil: Outline, reach_px: float) -> Outline:
    """Follow the strongest edge within reach, of whichever polarity is stronger all round."""
    grown_px = np.linspace(-2 * reach_px, 2 * reach_px, 41, dtype=np.float32)[:, None]
    within_reach = slice(10, 31)
    fine = sample(grey, *pupil.points(_FINE_ANGLES, grown_px)).astype(np.float32)
    band = cv2.resize(fine, (len(ANGLES), len(grown_px)), interpolation=cv2.INTER_AREA)
    seen = view.usable(*pupil.points(grown_px=grown_px[[0, 10]])).min(0)
    rising = cv2.Sobel(cv2.GaussianBlur(band, (3, 0), 1, sigmaY=2.5), -1, 0, 1, ksize=1)[within_reach]
    slope: Values = max(rising, -rising, key=lambda slope: (slope @ seen).max())
    steepest, strength = slope.argmax(0), np.maximum(slope.max(0), 0)
    is_peak = (steepest > 0) & (steepest < len(slope) - 1)
    trust = 2 * seen * is_peak * np.minimum(strength / (np.median(strength) + 1e-6), 1)
    x, y = np.hstack([pupil.points(grown_px=grown_px[within_reach, 0][steepest]), pupil.points()])
    return fit_outline(x, y, np.append(trust, np.full(len(ANGLES), 0.2)), pupil, ROUNDNESS)
