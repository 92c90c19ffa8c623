"""After OSIRIS: the signs of six box-shaped 2D Gabor filters, at 256 application points."""

import numpy as np

from kiosk.iris.baselines.baseline import Baseline, filter_strip
from kiosk.iris.baselines.hamming import BitCode, Hamming, pack
from kiosk.iris.outline import Values
from kiosk.iris.strip import Mask

POINT_ROWS, POINT_SPACING_COLUMNS = slice(6, 49, 6), 16
THIRDS_COLUMNS = 5, 9, 17  # of each scale's width
RADIAL_PROFILE = np.repeat([1, 2, 1], 3)


def _kernels(third: int) -> list[Values]:
    even = np.repeat([-1, 2, -1], third)
    odd = np.repeat([1, -2, 0, 2, -1], [third, third // 2, 1, third // 2, third])
    return [np.outer(RADIAL_PROFILE, profile).astype(np.float32) for profile in (even, odd)]


KERNELS = [kernel for third in THIRDS_COLUMNS for kernel in _kernels(third)]


def encode(strip: Values, mask: Mask) -> BitCode:
    """Every column is kept, so that the points can be read at any turn."""
    return pack(np.stack([filter_strip(strip, kernel)[POINT_ROWS] > 0 for kernel in KERNELS]), mask[POINT_ROWS])


OSIRIS = Baseline((64, 512), encode, Hamming(every_column=POINT_SPACING_COLUMNS))
