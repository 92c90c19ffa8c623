"""Compare two codes: the sketches say how the eye was turned, then each sector finds its own best fit."""

import numpy as np
from numpy.typing import NDArray

from kiosk.compiled import jit
from kiosk.iris.code import FULL_SCALE, HARMONICS, MARGIN, RINGS, SKETCH_RINGS
from kiosk.iris.strip import COLUMNS

Floats = NDArray[np.float32]
Planes = NDArray[np.int16]

TURNS = 128  # tried round the circle, two columns apart
UPRIGHT_TURNS = 16  # 45 degrees
SECTORS = 8
SLIP_COLUMNS, SLIP_RINGS = 3, 2
COLUMN_COST, RING_COST, TURNED_COST = 0.007, 0.007, 0.015
TYPICAL_CELLS, LEAST_CELLS = 2400, 200
TEXTURE_POWER = 0.36
NO_RESULT = -9.0

_COUNT, _SECTOR_CELLS = len(HARMONICS), COLUMNS // SECTORS * RINGS
_PHASES = HARMONICS[:, None] * np.arange(TURNS // 2) * 2 * np.pi / TURNS
_COS, _SIN = np.cos(_PHASES).astype(np.float32), np.sin(_PHASES).astype(np.float32)


@jit
def _correlate_turns(probe: Floats, reference: Floats, cross: Floats, agreement: Floats) -> None:
    """Fill `agreement` with two flat sketches' correlation at every turn. `cross` is working space."""
    cross[:] = 0
    for ring in range(SKETCH_RINGS):
        mine, theirs = probe[2 * _COUNT * ring :], reference[2 * _COUNT * ring :]
        for k in range(_COUNT):
            cross[k] += mine[k] * theirs[k] + mine[_COUNT + k] * theirs[_COUNT + k]
            cross[_COUNT + k] += mine[k] * theirs[_COUNT + k] - mine[_COUNT + k] * theirs[k]
    for turn in range(TURNS // 2):
        even = odd = np.float32(0)
        for k in range(0, _COUNT, 2):
            even += cross[k] * _COS[k, turn] - cross[_COUNT + k] * _SIN[k, turn]
            odd += cross[k + 1] * _COS[k + 1, turn] - cross[_COUNT + k + 1] * _SIN[k + 1, turn]
        agreement[turn], agreement[turn + TURNS // 2] = even + odd, even - odd  # half a turn flips the odd harmonics


@jit
def screen_sketches(probe: Floats, entries: NDArray[np.int8]) -> Floats:
    """The best correlation, at any turn, of a sketch with each row of sketches."""
    scores = np.empty(len(entries), np.float32)
    reference, cross, agreement = np.empty_like(probe), np.empty(2 * _COUNT, np.float32), np.empty(TURNS, np.float32)
    for row in range(len(entries)):
        for index in range(len(reference)):
            reference[index] = entries[row, index]
        _correlate_turns(probe, reference, cross, agreement)
        best = np.int32(0)
        for turn in range(TURNS):
            best = max(best, np.int32(agreement[turn] * np.float32(1024)))
        scores[row] = best / 1024
    return scores


@jit
def _product(probe: Planes, first: int, reference: Planes, second: int) -> float:
    mine, theirs, total = probe[first:], reference[second:], np.int32(0)
    for cell in range(_SECTOR_CELLS):
        total = np.int32(total + np.int32(mine[cell]) * np.int32(theirs[cell]))
    return float(total) / FULL_SCALE**2


@jit
def _score_at(probe: Planes, reference: Planes, turn: int) -> float:
    agreement = overlap = 0.0
    for sector in range(SECTORS):
        column = sector * (COLUMNS // SECTORS)
        first, second = (
            (MARGIN + column) * RINGS,
            (MARGIN // 4 + (column + 2 * turn + 3 * MARGIN // 4) % COLUMNS) * RINGS,
        )
        cells = _product(probe[1], first, reference[1], second)
        best = -1e9
        for sideways in range(-SLIP_COLUMNS, SLIP_COLUMNS + 1):
            for outwards in range(-SLIP_RINGS, SLIP_RINGS + 1):
                cost = cells * (COLUMN_COST * sideways**2 + RING_COST * outwards**2)
                best = max(best, _product(probe[0], first, reference[0], second + sideways * RINGS + outwards) - cost)
        agreement += best
        overlap += cells
    if overlap < LEAST_CELLS:
        return NO_RESULT
    return agreement / (TEXTURE_POWER * overlap) * (overlap / TYPICAL_CELLS) ** 0.35


@jit
def match(probe: Planes, probe_sketch: Floats, reference: Planes, reference_sketch: Floats, tries: int) -> float:
    """The best score over the `tries` likeliest turns, or NO_RESULT."""
    agreement = np.empty(TURNS, np.float32)
    _correlate_turns(probe_sketch, reference_sketch, np.empty(2 * _COUNT, np.float32), agreement)
    agreement[UPRIGHT_TURNS + 1 : TURNS - UPRIGHT_TURNS] -= np.float32(0.04)
    best = NO_RESULT
    for _ in range(tries):
        turn = int(agreement.argmax())
        score = _score_at(probe, reference, turn)
        if score != NO_RESULT:
            best = max(best, score - TURNED_COST * (UPRIGHT_TURNS < turn < TURNS - UPRIGHT_TURNS))
        agreement[turn] = agreement[turn - 1] = agreement[(turn + 1) % TURNS] = -9
    return best
