"""How well two sketches agree at every turn of the eye at once. A turn only shifts the phase of each harmonic."""

import numpy as np
from numpy.typing import NDArray

from kiosk.compiled import jit
from kiosk.iris.code import HARMONICS, SKETCH_RINGS

Floats = NDArray[np.float32]

TURNS = 128  # round the full circle
_HALF, _COUNT = TURNS // 2, len(HARMONICS)
SKETCH_TERMS = SKETCH_RINGS * 2 * _COUNT
WORKSPACE = TURNS + 2 * _COUNT
_PHASES = HARMONICS[:, None] * np.arange(_HALF) * 2 * np.pi / TURNS
_COS, _SIN = np.cos(_PHASES).astype(np.float32), np.sin(_PHASES).astype(np.float32)


@jit
def correlate_turns(probe: Floats, reference: Floats, work: Floats) -> None:
    """Put the correlation at each turn at the start of `work`, which is WORKSPACE long."""
    for k in range(_COUNT):
        real = imaginary = np.float32(0)
        for ring in range(SKETCH_RINGS):
            at = 2 * _COUNT * ring + k
            real += probe[at] * reference[at] + probe[at + _COUNT] * reference[at + _COUNT]
            imaginary += probe[at] * reference[at + _COUNT] - probe[at + _COUNT] * reference[at]
        work[TURNS + k], work[TURNS + _COUNT + k] = real, imaginary
    for turn in range(TURNS):
        work[turn] = 0
    for pair in range(_COUNT // 2):  # half a turn keeps the even harmonics and negates the odd ones
        even, odd = 2 * pair, 2 * pair + 1
        even_real, even_imaginary = work[TURNS + even], work[TURNS + _COUNT + even]
        odd_real, odd_imaginary = work[TURNS + odd], work[TURNS + _COUNT + odd]
        for turn in range(_HALF):
            work[turn] += even_real * _COS[even, turn] - even_imaginary * _SIN[even, turn]
            work[_HALF + turn] += odd_real * _COS[odd, turn] - odd_imaginary * _SIN[odd, turn]
    for turn in range(_HALF):
        work[turn], work[_HALF + turn] = work[turn] + work[_HALF + turn], work[turn] - work[_HALF + turn]


@jit
def screen_sketches(probe: Floats, entries: NDArray[np.int8]) -> Floats:
    """The best correlation, at any turn, of a sketch with each row of sketches."""
    scores = np.empty(len(entries), np.float32)
    reference, work = np.empty(SKETCH_TERMS, np.float32), np.empty(WORKSPACE, np.float32)
    for row in range(len(entries)):
        for term in range(SKETCH_TERMS):
            reference[term] = entries[row, term]
        correlate_turns(probe, reference, work)
        best = np.int32(0)  # the greatest of integers vectorises, and that of floats does not
        for turn in range(TURNS):
            best = max(best, np.int32(work[turn] * np.float32(65536)))
        scores[row] = best / 65536
    return scores
