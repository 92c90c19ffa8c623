"""Compare two codes: the sketches say how the eye was turned, then each sector finds its own best fit.

Sectors slip sideways to absorb errors in the outlines, and outwards because the iris stretches unevenly as it dilates.
"""

import numpy as np
from numpy.typing import NDArray

from kiosk.compiled import jit
from kiosk.iris.code import FULL_SCALE, MARGIN, RINGS
from kiosk.iris.strip import COLUMNS
from kiosk.iris.turns import TURNS, WORKSPACE, Floats, correlate_turns

Planes = NDArray[np.int16]
Integer = int | np.int64  # a constant is passed as np.int64, or numba would compile the function once for each value

NO_RESULT = -9.0
LEAST_CELLS = 300  # of 3,840: less overlap than this says nothing
LEAST_SECTOR_CELLS = 20  # a sector under a lid is not worth its time

# Set on the development sets, as the encoder's settings were.
SECTORS, SLIP_COLUMNS, SLIP_RINGS = 8, 3, 2
SLIP_COST = 0.007  # for each cell, times the square of the slip
SECTOR_LEAD = 0.06  # a sector counts for at most this above the median one: a reflection is local, and a match is not
TYPICAL_CELLS, OVERLAP_POWER = 2400, 0.3  # agreement over fewer cells comes more easily by chance
TYPICAL_SPREAD, SPREAD_POWER = 3 / 256, 0.4  # so does agreement between smooth, blurred textures
TEXTURE_POWER = 0.36  # of a cell, which puts a code against itself near 1

UPRIGHT_TURNS = TURNS // 8  # further round than 45 degrees is rarer, so needs a little more evidence
TURNED_SKETCH_COST, TURNED_COST = 0.04, 0.015
UNTURNED_TURNS = 3  # what the camera adds to both frames lines up within this

_SECTOR_COLUMNS = COLUMNS // SECTORS


@jit
def _product(probe: Planes, reference: Planes, plane: Integer, mine: Integer, theirs: Integer) -> float:
    """The sum of products over one sector. Unsigned indices and 32-bit sums let it vectorise."""
    total = np.int32(0)
    for cell in range(_SECTOR_COLUMNS * RINGS):
        first, second = probe[plane, np.uint64(mine + cell)], reference[plane, np.uint64(theirs + cell)]
        total = np.int32(total + np.int32(first) * np.int32(second))
    return float(total) / FULL_SCALE**2


@jit
def _agreement(probe: Planes, reference: Planes, turn: Integer) -> float:
    """The capped agreement of the sectors at one turn, discounted where they overlap little."""
    rates, cells, overlap = np.empty(SECTORS, np.float32), np.empty(SECTORS, np.float32), 0.0
    for sector in range(SECTORS):
        column = sector * _SECTOR_COLUMNS
        mine, theirs = (MARGIN + column) * RINGS, (MARGIN + (column + turn * COLUMNS // TURNS) % COLUMNS) * RINGS
        cells[sector] = _product(probe, reference, np.int64(1), mine, theirs)
        rates[sector] = best = -1.0
        if cells[sector] < LEAST_SECTOR_CELLS:
            cells[sector] = 0
            continue
        overlap += cells[sector]
        for sideways in range(-SLIP_COLUMNS, SLIP_COLUMNS + 1):
            for outwards in range(-SLIP_RINGS, SLIP_RINGS + 1):
                slip = sideways * sideways + outwards * outwards
                if slip <= SLIP_COLUMNS * SLIP_COLUMNS:
                    product = _product(probe, reference, np.int64(0), mine, theirs + sideways * RINGS + outwards)
                    best = max(best, product / cells[sector] - SLIP_COST * slip)
        rates[sector] = best
    if overlap < LEAST_CELLS:
        return NO_RESULT
    cap, total = _weighted_median(rates, cells, overlap) + SECTOR_LEAD, 0.0
    for sector in range(SECTORS):
        total += min(rates[sector], cap) * cells[sector]
    return total / overlap / TEXTURE_POWER * (overlap / TYPICAL_CELLS) ** OVERLAP_POWER


@jit
def _weighted_median(values: Floats, weights: Floats, total_weight: float) -> float:
    median = np.float32(9)
    for value in values:
        up_to_here = 0.0
        for other in range(len(values)):
            up_to_here += weights[other] * (values[other] <= value)
        if up_to_here >= total_weight / 2:
            median = min(median, value)
    return float(median)


@jit
def match(
    probe: Planes,
    probe_sketch: Floats,
    probe_spectrum: Floats,
    reference: Planes,
    reference_sketch: Floats,
    reference_spectrum: Floats,
    tries: int,
) -> tuple[float, bool]:
    """The best score over the `tries` likeliest turns, or NO_RESULT; and whether the eye had hardly turned."""
    spread = np.float32(0)
    for band in range(len(probe_spectrum)):
        spread += probe_spectrum[band] * reference_spectrum[band]
    scale = (TYPICAL_SPREAD / max(float(spread), TYPICAL_SPREAD)) ** SPREAD_POWER
    likelihood, best, unturned = np.empty(WORKSPACE, np.float32), NO_RESULT, False
    correlate_turns(probe_sketch, reference_sketch, likelihood)
    for turn in range(UPRIGHT_TURNS + 1, TURNS - UPRIGHT_TURNS):
        likelihood[turn] -= TURNED_SKETCH_COST
    for _ in range(tries):
        turn = 0
        for other in range(TURNS):
            turn = other if likelihood[other] > likelihood[turn] else turn
        likelihood[(turn - 1) % TURNS] = likelihood[turn] = likelihood[(turn + 1) % TURNS] = -9
        agreement = _agreement(probe, reference, np.int64(turn))
        away = min(turn, TURNS - turn)
        score = agreement * scale - TURNED_COST * (away > UPRIGHT_TURNS)
        if agreement != NO_RESULT and score > best:
            best, unturned = score, away <= UNTURNED_TURNS
    return best, unturned
