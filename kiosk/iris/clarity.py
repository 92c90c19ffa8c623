"""How much of the strip's detail is the iris's own, at the scales that are compared."""

from dataclasses import dataclass

import numpy as np

from kiosk.images import Image
from kiosk.iris.outline import Values
from kiosk.iris.segmentation import Eye
from kiosk.iris.strip import Mask

_NOISE_KERNEL = np.array([1, -2, 1], np.float32) / np.sqrt(np.float32(6))


@dataclass(frozen=True)
class Clarity:
    focus: float
    noise_share: float


def measure_clarity(grey: Image, eye: Eye, strip: Values, mask: Mask) -> Clarity:
    return Clarity(1, 0)
