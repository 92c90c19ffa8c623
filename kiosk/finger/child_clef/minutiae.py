"""From Child-CLEF Net's score map to a list of minutiae."""

import numpy as np
from numpy.typing import NDArray

from kiosk.finger.child_clef.enhancement import BLOCK_PX, Enhanced
from kiosk.finger.planes import sigmoid
from kiosk.inference import session

NETWORK = "child-clef"
SCORE, RIGHT, DOWN, HEADING_COS, HEADING_SIN = range(5)  # its channels, one value to a block
LEAST_SCORE = 0.35
MOST_KEPT = 50  # on the development photos the rest are mostly false, and keeping them triples the errors
SAME_PLACE_PX = 7.0


def find_minutiae(enhanced: Enhanced) -> NDArray[np.float32]:
    """Rows of x, y, direction in radians and score; the best first."""
    blocks = session(NETWORK).run(None, {"input": enhanced.ridges[None, None]})[0][0]
    scores = sigmoid(blocks[SCORE])
    at = np.nonzero(scores > LEAST_SCORE)
    height, width = enhanced.ridges.shape
    x = (BLOCK_PX * (at[1] + 0.5 + blocks[RIGHT][at]) - 0.5).clip(0, width - 1)
    y = (BLOCK_PX * (at[0] + 0.5 + blocks[DOWN][at]) - 0.5).clip(0, height - 1)
    pixels = y.round().astype(int), x.round().astype(int)
    heading, normal = np.arctan2(blocks[HEADING_SIN][at], blocks[HEADING_COS][at]), enhanced.normal[pixels]
    direction = normal + np.copysign(np.pi / 2, np.sin(heading - normal))
    candidates = np.c_[x, y, direction, scores[at]][enhanced.region[pixels] > 0]
    return suppress_non_maxima(candidates.astype(np.float32))[:MOST_KEPT]


def suppress_non_maxima(candidates: NDArray[np.float32]) -> NDArray[np.float32]:
    """Neighbouring blocks report the same minutia: keep the best report of each."""
    candidates = candidates[np.argsort(-candidates[:, 3], kind="stable")]
    x, y = candidates[:, 0], candidates[:, 1]
    kept = np.ones(len(candidates), bool)
    for best in range(len(candidates)):
        if kept[best]:
            kept[best + 1 :] &= np.hypot(x[best + 1 :] - x[best], y[best + 1 :] - y[best]) > SAME_PLACE_PX
    return candidates[kept]
