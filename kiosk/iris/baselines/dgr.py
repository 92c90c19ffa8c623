"""After DGR: a network turns the strip into a graph of local features and one global vector."""

import math
from dataclasses import dataclass

import numpy as np

from kiosk.images import Image
from kiosk.inference import session
from kiosk.iris.baselines.baseline import MOST_TURN_DEGREES, Baseline
from kiosk.iris.code import clear_detail
from kiosk.iris.outline import Values, robust_deviation
from kiosk.iris.strip import COLUMNS, ROWS, Mask

NETWORK = "iris-dgr"
BEST_NODES = 16  # of 32: the rest may be hidden in either eye
SHIFT_STEP = 2
_STEPS = math.ceil(MOST_TURN_DEGREES / 360 * COLUMNS / SHIFT_STEP)
SHIFTS = range(-_STEPS * SHIFT_STEP, _STEPS * SHIFT_STEP + 1, SHIFT_STEP)  # in columns


@dataclass(frozen=True)
class Graphs:
    """The eye at each of the SHIFTS. A vector has length 1, or less where the network saw little."""

    nodes: Values  # shift, node, feature
    whole: Values  # shift, feature

    def picture(self) -> Image:
        return (128 + 255 * self.nodes[_STEPS].T).clip(0, 255).astype(np.uint8)


def network_input(strip: Values, mask: Mask) -> Values:
    """The strip's detail at one contrast, without its rings, and nothing where it is hidden."""
    detail, clear = clear_detail(strip, mask)
    detail -= detail.sum(axis=1, keepdims=True) / (clear.sum(axis=1, keepdims=True) + 1) * clear
    return np.tanh(detail / (2 * robust_deviation(detail[clear > 0]) + 1e-4))[None]


def encode(strip: Values, mask: Mask) -> Graphs:
    detail = network_input(strip, mask)
    turned = np.stack([np.roll(detail, shift, axis=2) for shift in SHIFTS])
    return Graphs(*session(NETWORK).run(None, {"input": turned}))


def similarity(probe: Graphs, reference: Graphs) -> float:
    """The mean cosine of the nodes that agree best, times that of the global vectors, at the best shift."""
    cosines = np.sort(np.einsum("nf,snf->sn", probe.nodes[_STEPS], reference.nodes))
    return float((cosines[:, -BEST_NODES:].sum(axis=1) * (reference.whole @ probe.whole[_STEPS])).max()) / BEST_NODES


DGR = Baseline((ROWS, COLUMNS), encode, similarity)
