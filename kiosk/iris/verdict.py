"""Whether a frame is hopeless, could be better, or will do."""

from dataclasses import dataclass

import numpy as np

from kiosk.images import Image
from kiosk.iris import iso
from kiosk.iris.clarity import Clarity
from kiosk.iris.segmentation import Eye
from kiosk.iris.strip import Mask
from kiosk.modality import Retake

MOST_COLOUR = 6
LEAST_AREA, GOOD_AREA = 0.12, 0.5
LEAST_RADIUS_PX, GOOD_RADIUS_PX = 30, 50


@dataclass(frozen=True)
class Verdict:
    quality: float
    refusal: Retake | None  # no template is made
    hint: Retake | None  # a template is made if asked for, but the camera waits for a better frame


def is_colour(frame: Image) -> bool:
    """Grey saved as three channels, even tinted, has each channel in step with the others; a colour picture has not."""
    if frame.ndim == 2:
        return False
    step = max(1, max(frame.shape) // 64)
    pixels = frame[::step, ::step].reshape(-1, 3).astype(np.float32)
    grey = pixels.mean(1) / 255
    curves = np.vander(grey, 4)
    unexplained = pixels - curves @ np.linalg.lstsq(curves, pixels)[0]
    return bool(np.sqrt(np.square(unexplained).sum(1).mean()) > MOST_COLOUR)


def judge(grey: Image, eye: Eye, mask: Mask, clarity: Clarity) -> Verdict:
    area = iso.usable_area(eye, mask)
    refusal = Retake.CLOSER if eye.iris.radius < LEAST_RADIUS_PX else Retake.EYE_COVERED if area < LEAST_AREA else None
    return Verdict(min(1, area / 0.8), refusal, refusal or (Retake.EYE_COVERED if area < GOOD_AREA else None))
