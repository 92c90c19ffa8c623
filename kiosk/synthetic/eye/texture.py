"""The pattern of one iris, laid flat: rows run from the pupil to the limbus, and columns go once round."""

import cv2
import numpy as np

from kiosk.synthetic.eye.scene import soft_edge
from kiosk.synthetic.noise import Plane

SHEET = 48, 256
_DEPTH = np.linspace(0, 1, SHEET[0], dtype=np.float32)[:, None]
_FIBRES = (2, 20), (4, 5), (9, 10), (30, 24), (70, 3)  # cell sizes, round and outwards: from fibres to furrows


def draw_texture(random: np.random.Generator, contrast: float) -> Plane:
    """Brightness relative to the iris's mean. `contrast` runs from 0.02, a smooth iris, to 0.13, a bold one."""
    uniform = random.uniform
    stroma = sum(uniform(0.2, 1) * _ring_noise(random, *cell) for cell in _FIBRES)
    crypts = uniform(0, 7) * np.maximum(_ring_noise(random, uniform(3, 8), uniform(3, 9)) - uniform(0.9, 1.8), 0)
    texture = (stroma - crypts) * contrast * (1 - uniform(0, 0.8) * _DEPTH)
    collarette = uniform(0.2, 0.5) + 0.05 * _ring_noise(random, 10, 99)
    texture += uniform(-0.22, 0.25) * soft_edge(collarette - _DEPTH, uniform(0.05, 0.4))
    texture -= uniform(-0.05, 0.3) * soft_edge(_DEPTH - uniform(0.7, 0.95), uniform(0.1, 0.6))  # the limbal ring
    if random.random() < 0.45:
        texture -= uniform(0, 0.7) * soft_edge(uniform(0.01, 0.05) - _DEPTH, 0.04)  # the pupillary ruff
    return np.maximum(1 + texture, 0.1)


def _ring_noise(random: np.random.Generator, cell_round: float, cell_outwards: float) -> Plane:
    """Smooth noise with no seam where the sheet's ends meet."""
    coarse = random.standard_normal((int(SHEET[0] / cell_outwards) + 2, round(SHEET[1] / cell_round)), np.float32)
    thrice = cv2.resize(np.tile(coarse, 3), (3 * SHEET[1], SHEET[0]), interpolation=cv2.INTER_CUBIC)
    return thrice[:, SHEET[1] : 2 * SHEET[1]]
