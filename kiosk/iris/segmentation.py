"""From a grey frame to the pupil, the iris and what hides them. One setting serves every sensor."""

import math
from dataclasses import dataclass, replace

from kiosk.images import Image
from kiosk.iris.outline import Outline
from kiosk.iris.pupil import ROUNDNESS, refine_pupil
from kiosk.iris.view import Layer, View, look

CLOSE_SIZE, CLOSE_RADIUS = (96, 96), 36  # the framing of a close look, as in training
WELL_FRAMED = 0.07  # in iris radii: training strays this far from that framing
WHOLE_SIDES = 128, 256, 512  # the long side of the whole frame, at each try
SMALLEST_RADIUS_PX = 50  # further tries stop once an iris this small would have been seen
SMALLEST_SEEN_RADIUS = 8  # in the network's pixels, as in training
IRIS_ROUNDNESS = 0.1  # much of the limbus is hidden, so it is held closer to a circle than the pupil is
SURE_DOUBT = 0.035  # about three development eyes in four are under this
MOST_DOUBT = 0.17  # over twice that of the worst development eye
DILATIONS = 0.1, 0.92  # beyond these the outlines are not an eye's


@dataclass(frozen=True)
class Eye:
    pupil: Outline
    iris: Outline
    view: View
    doubt: float  # how wide the two boundaries' uncertain bands are together, in iris radii

    @property
    def dilation(self) -> float:
        return self.pupil.radius / self.iris.radius


def segment(grey: Image) -> Eye | None:
    """Look at the whole frame, more finely if it is large and shows nothing, then closely at the iris."""
    height, width = grey.shape
    for side in WHOLE_SIDES:
        scale = max(height, width) / side
        size = 16 * math.ceil(width / scale / 16), 16 * math.ceil(height / scale / 16)
        disc = look(grey, ((width - 1) / 2, (height - 1) / 2), scale, size).find_disc()
        if disc and (eye := _look_closely(grey, disc)):
            return eye
        if SMALLEST_RADIUS_PX / scale >= SMALLEST_SEEN_RADIUS:
            break
    return None


def _look_closely(grey: Image, rough: Outline) -> Eye | None:
    """Look again if the iris was badly framed, and average with the mirror image if the network is unsure."""

    def look_at(disc: Outline, mirrored: bool = False) -> View:
        return look(grey, (disc.x, disc.y), disc.radius / CLOSE_RADIUS, CLOSE_SIZE, mirrored)

    view = look_at(rough)
    eye = _rough_eye(view)
    if eye and max(eye.iris.distance_px(rough), abs(eye.iris.radius - rough.radius)) > WELL_FRAMED * eye.iris.radius:
        rough, view = eye.iris, look_at(eye.iris)
        eye = _rough_eye(view)
    if eye and eye.doubt > SURE_DOUBT:
        view = replace(view, logits=(view.logits + look_at(rough, mirrored=True).logits) / 2)
        eye = _rough_eye(view)
    if eye is None or eye.doubt > MOST_DOUBT:
        return None
    iris = view.trace(Layer.DISC, eye.iris, IRIS_ROUNDNESS)
    pupil = refine_pupil(grey, view, view.trace(Layer.PUPIL, eye.pupil, ROUNDNESS), iris.radius)
    plausible = DILATIONS[0] * iris.radius < pupil.radius < DILATIONS[1] * iris.radius
    inside = pupil.distance_px(iris) + pupil.radius < iris.radius
    return replace(eye, pupil=pupil, iris=iris) if plausible and inside else None


def _rough_eye(view: View) -> Eye | None:
    disc = view.find_disc()
    if disc is None or (pupil := view.find_pupil(disc)) is None:
        return None
    return Eye(pupil, disc, view, (view.doubt(Layer.DISC, disc) + view.doubt(Layer.PUPIL, pupil)) / disc.radius)
