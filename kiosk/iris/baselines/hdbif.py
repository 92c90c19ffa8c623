"""After HDBIF: binarised statistical image features, from five filters that ICA learned on drawn irises."""

import numpy as np

from kiosk.inference import session
from kiosk.iris.baselines.baseline import Baseline
from kiosk.iris.baselines.hamming import BitCode, Hamming, pack
from kiosk.iris.outline import Values
from kiosk.iris.strip import Mask

NETWORK = "iris-bsif"  # one convolution, without padding
STRIP_SHAPE = 64, 512
FILTER_PX = 17
TYPICAL_BITS = 5 * 20_603.0  # HDBIF's own figure, for each filter


def encode(strip: Values, mask: Mask) -> BitCode:
    margin = FILTER_PX // 2
    wrapped = np.pad(strip, ((0, 0), (margin, margin)), "wrap")
    return pack(session(NETWORK).run(None, {"input": wrapped[None, None]})[0][0] > 0, mask[margin:-margin])


HDBIF = Baseline(STRIP_SHAPE, encode, Hamming(coarse_step=2, gain=(0.0, TYPICAL_BITS, 0.5)))
