"""From a grey frame to the pupil, the iris and what hides them. One setting serves every sensor."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from kiosk.images import Image
from kiosk.iris.outline import ANGLES, Outline, fit_outline, full_circle, sample
from kiosk.iris.view import Layer, View, look

CLOSE_SIZE, CLOSE_RADIUS = (96, 96), 36  # the framing of a close look, as in training
WELL_FRAMED = 0.07  # in iris radii: training strays this far from that framing
WHOLE_SIDES = 128, 256, 512  # the long side of the whole frame, at each try
SMALLEST_RADIUS_PX = 50  # further tries stop once an iris this small would have been seen
SMALLEST_SEEN_RADIUS = 8  # in the network's pixels, as in training
PUPIL_ROUNDNESS, IRIS_ROUNDNESS = 0.02, 0.1
DILATIONS = 0.1, 0.92  # beyond these the outlines are not an eye's


@dataclass(frozen=True)
class Eye:
    pupil: Outline
    iris: Outline
    view: View

    @property
    def dilation(self) -> float:
        return self.pupil.radius / self.iris.radius


def segment(grey: Image) -> Eye | None:
    """Look at the whole frame, more finely if it is large and shows nothing, then closely at the iris."""
    height, width = grey.shape
    for side in WHOLE_SIDES:
        scale = max(height, width) / side
        size = 16 * math.ceil(width / scale / 16 - 0.01), 16 * math.ceil(height / scale / 16 - 0.01)
        disc = look(grey, ((width - 1) / 2, (height - 1) / 2), scale, size).find_disc()
        if disc and (eye := _look_closely(grey, disc)):
            return eye
        if SMALLEST_RADIUS_PX / scale >= SMALLEST_SEEN_RADIUS:
            break
    return None


def _look_closely(grey: Image, rough: Outline) -> Eye | None:
    """Average a close look with its mirror image, after framing the iris afresh if the first look shows it astray."""

    def look_at(disc: Outline, mirrored: bool = False) -> View:
        return look(grey, (disc.x, disc.y), disc.radius / CLOSE_RADIUS, CLOSE_SIZE, mirrored)

    view = look_at(rough)
    if (closer := view.find_disc()) is None:
        return None
    if max(closer.distance_px(rough), abs(closer.radius - rough.radius)) > WELL_FRAMED * closer.radius:
        rough, view = closer, look_at(closer)
    view = replace(view, logits=(view.logits + look_at(rough, mirrored=True).logits) / 2)
    disc = view.find_disc()
    if disc is None or (pupil := view.find_pupil(disc)) is None:
        return None
    iris = view.trace(Layer.DISC, disc, IRIS_ROUNDNESS)
    pupil = _refine_pupil(grey, Eye(view.trace(Layer.PUPIL, pupil, PUPIL_ROUNDNESS), iris, view))
    plausible = DILATIONS[0] * iris.radius < pupil.radius < DILATIONS[1] * iris.radius
    return Eye(pupil, iris, view) if plausible and pupil.distance_px(iris) + pupil.radius < iris.radius else None


def _refine_pupil(grey: Image, eye: Eye) -> Outline:
    """Move the pupil onto the strongest edge nearby at full resolution, whether it is dark or bright."""
    reach_px = 0.04 * eye.iris.radius
    grown_px = np.linspace(-2 * reach_px, 2 * reach_px, 41, dtype=np.float32)[:, None]
    within_reach = slice(10, 31)
    fine = sample(grey, *eye.pupil.points(full_circle(3 * len(ANGLES)) - ANGLES[1] / 3, grown_px)).astype(np.float32)
    band = cv2.resize(fine, (len(ANGLES), len(grown_px)), interpolation=cv2.INTER_AREA)
    seen = eye.view.usable(*eye.pupil.points(grown_px=grown_px[[0, 10]])).min(0)
    rising = np.gradient(cv2.GaussianBlur(band, (3, 0), 1, sigmaY=2.5), axis=0)[within_reach]
    slope = max(rising, -rising, key=lambda slope: (slope * seen).mean(1).max())
    steepest, strength = slope.argmax(0), np.maximum(slope.max(0), 0)
    is_peak = (steepest > 0) & (steepest < len(slope) - 1)
    trust = 2 * seen * is_peak * np.minimum(strength / (np.median(strength) + 1e-6), 1)
    x, y = np.hstack([eye.pupil.points(grown_px=grown_px[within_reach, 0][steepest]), eye.pupil.points()])
    return fit_outline(x, y, np.append(trust, np.full(len(ANGLES), 0.2)), eye.pupil, PUPIL_ROUNDNESS)
