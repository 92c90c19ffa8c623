"""Whether a frame is hopeless, could be better, or will do.

A poor frame is refused only if it could not have matched: the matcher discounts the rest. The camera is fussier.
"""

from dataclasses import dataclass

import numpy as np

from kiosk.images import Image
from kiosk.iris import iso
from kiosk.iris.clarity import Clarity
from kiosk.iris.outline import sample
from kiosk.iris.segmentation import Eye
from kiosk.iris.strip import Mask
from kiosk.modality import Retake

MOST_COLOUR = 8  # grey levels that no tint explains; JPEG's own colour noise is about 2
LEAST_RADIUS_PX, GOOD_RADIUS_PX = 25, 48  # the smallest development irises, which match well, have 45
LEAST_AREA, GOOD_AREA = 0.1, 0.5  # 2% of development frames show less than half of the iris
LEAST_CONTRAST, GOOD_CONTRAST = 0.001, 0.004  # development frames blurred by 8 px and by 3 px
GOOD_FOCUS = 0.12  # those blurred by 4 px
GOOD_DOUBT = 0.07  # development eyes stay under this; whorls that pass for an eye start at 0.1
PLAIN_PUPIL_EDGE = 0.1  # a doubtful eye needs this much contrast across its pupil's outline
GOOD_GREYS = 20, 235
GOOD_EDGE_CONTRAST = 0.02


@dataclass(frozen=True)
class Verdict:
    quality: float
    refusal: Retake | None


def is_colour(frame: Image) -> bool:
    """Infrared saved as three channels, even tinted, keeps them in step, and never has the hue of skin."""
    if frame.ndim == 2:
        return False
    step = max(1, max(frame.shape) // 40)
    pixels = frame[::step, ::step].reshape(-1, 3).astype(np.float32)
    pixels = pixels[pixels.max(1) < 250]  # a clipped channel is out of step in any picture
    if not len(pixels):
        return False
    tint = np.vander(pixels.mean(1), 2)
    unexplained = pixels - tint @ np.linalg.lstsq(tint, pixels)[0]
    blue, green, red = pixels.mean(0)
    is_skin = red > 1.15 * green and green > 1.1 * blue
    return bool(is_skin or np.sqrt(np.square(unexplained).sum(1).mean()) > MOST_COLOUR)


def judge(grey: Image, eye: Eye, mask: Mask, clarity: Clarity) -> Verdict:
    area = iso.usable_area(eye, mask)
    detail = clarity.contrast**2 / (clarity.contrast**2 + GOOD_CONTRAST**2)
    certainty = 1 / (1 + (eye.doubt / GOOD_DOUBT) ** 4)
    width = min(1, (1 - eye.dilation) / 0.3)  # a pupil beyond the standard's 70% leaves a thin ring
    quality = float(np.sqrt(area * width) * detail * certainty)
    if eye.doubt > GOOD_DOUBT and _pupil_edge(grey, eye) < PLAIN_PUPIL_EDGE:
        return Verdict(0.0, Retake.NO_EYE)
    if eye.iris.radius < LEAST_RADIUS_PX:
        return Verdict(quality, Retake.CLOSER)
    if area < LEAST_AREA:
        return Verdict(quality, Retake.EYE_COVERED)
    if clarity.contrast < LEAST_CONTRAST:
        return Verdict(quality, Retake.HOLD_STILL)
    return Verdict(quality, None)


def _pupil_edge(grey: Image, eye: Eye) -> float:
    either_side_px = np.array([[-0.06], [0.06]]) * eye.iris.radius
    return iso.edge_contrast(*np.median(sample(grey, *eye.pupil.points(grown_px=either_side_px)), axis=1))


def advise(grey: Image, eye: Eye, mask: Mask, clarity: Clarity) -> Retake | None:
    """The first thing to put right, before the camera takes a frame unasked."""
    (height, width), iris = grey.shape, eye.iris
    pupil_grey, iris_grey, sclera_grey = iso.region_greys(grey, eye)
    edges = max(iso.edge_contrast(iris_grey, sclera_grey), iso.edge_contrast(iris_grey, pupil_grey))
    faults = (
        (Retake.CLOSER, iris.radius < GOOD_RADIUS_PX),
        (Retake.FURTHER, 2 * iris.radius > min(height, width)),
        (Retake.CENTRE, min(iris.x, iris.y, width - iris.x, height - iris.y) < 0.9 * iris.radius),
        (Retake.TOO_DARK, iris_grey < GOOD_GREYS[0]),
        (Retake.GLARE, iris_grey > GOOD_GREYS[1] or edges < GOOD_EDGE_CONTRAST),
        (Retake.EYE_COVERED, iso.usable_area(eye, mask) < GOOD_AREA),
        (Retake.HOLD_STILL, clarity.contrast < GOOD_CONTRAST or clarity.focus < GOOD_FOCUS or eye.doubt > GOOD_DOUBT),
    )
    return next((hint for hint, found in faults if found), None)
