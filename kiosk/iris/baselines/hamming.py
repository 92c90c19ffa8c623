"""Iris codes as bits, compared by the fractional Hamming distance at the best turn."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kiosk.compiled import jit, popcount
from kiosk.images import Image
from kiosk.iris.baselines.baseline import MOST_TURN_DEGREES
from kiosk.iris.strip import Mask

Words = NDArray[np.uint64]

LEAST_OVERLAP = 0.08  # of all the bits, as at the desk
NO_DISTANCE = 9.0


@dataclass(frozen=True)
class BitCode:
    words: Words
    """The bits, then which are valid; each is laid out column by column, so that a turn is an offset."""

    bits_per_column: int

    def picture(self) -> Image:
        bits, valid = np.unpackbits(self.words.view(np.uint8), axis=2, count=self.bits_per_column)
        return np.where(valid, 255 * bits, 128).T


def pack(bits: Mask, valid: Mask) -> BitCode:
    """From planes x rows x columns of bits, and a mask that broadcasts to them."""
    both = np.stack([bits, np.broadcast_to(valid, bits.shape)]).reshape(2, -1, bits.shape[-1]).transpose(0, 2, 1)
    padded = np.pad(both, ((0, 0), (0, 0), (0, -both.shape[2] % 64)))
    return BitCode(np.ascontiguousarray(np.packbits(padded, axis=2)).view(np.uint64), both.shape[2])


@dataclass(frozen=True)
class Hamming:
    """One less the distance. A distance over few bits is drawn towards `chance`, since luck moves it further."""

    every_column: int = 1  # the probe is read only at this spacing
    coarse_step: int = 1  # try turns this far apart, then all those about the best
    chance: float = 0.5
    gain: tuple[float, float, float] = (0.0, 1.0, 0.0)  # (a, b, c) for a + (valid bits / b) ** c

    def __call__(self, probe: BitCode, reference: BitCode) -> float:
        columns = probe.words.shape[1]
        reach = math.ceil(MOST_TURN_DEGREES / 360 * columns)
        least = LEAST_OVERLAP * probe.bits_per_column * columns / self.every_column
        distance = _search(
            probe.words, reference.words, self.every_column, reach, self.coarse_step, (least, self.chance, *self.gain)
        )
        return math.nan if distance == NO_DISTANCE else 1 - distance


@jit
def _search(probe: Words, reference: Words, every: int, reach: int, step: int, rule: tuple[float, ...]) -> float:
    best, best_shift = NO_DISTANCE, 0
    for shift in range(-(reach // step) * step, reach + 1, step):
        distance = _distance(probe, reference, every, shift, rule)
        if distance < best:
            best, best_shift = distance, shift
    for shift in range(max(best_shift - step + 1, -reach), min(best_shift + step, reach + 1)):
        if shift != best_shift:
            best = min(best, _distance(probe, reference, every, shift, rule))
    return best


@jit
def _distance(probe: Words, reference: Words, every: int, shift: int, rule: tuple[float, ...]) -> float:
    least, chance, offset, typical, power = rule
    columns, width = probe.shape[1:]
    mine, theirs = probe.reshape(2, -1), reference.reshape(2, -1)
    differing = valid = 0
    if every == 1:
        cut = shift % columns * width
        differing, valid = _count(mine, theirs, 0, cut, columns * width - cut)
        wrapped = _count(mine, theirs, columns * width - cut, 0, cut)
        differing, valid = differing + wrapped[0], valid + wrapped[1]
    else:
        for column in range(every // 2, columns, every):
            counts = _count(mine, theirs, column * width, (column + shift) % columns * width, width)
            differing, valid = differing + counts[0], valid + counts[1]
    if valid < least:
        return NO_DISTANCE
    return chance - (chance - differing / valid) * (offset + (valid / typical) ** power)


@jit
def _count(mine: Words, theirs: Words, my_start: int, their_start: int, words: int) -> tuple[int, int]:
    differing = valid = 0
    for word in range(words):
        own, other = np.uint64(my_start + word), np.uint64(their_start + word)  # unsigned, so that it vectorises
        both = mine[1, own] & theirs[1, other]
        differing += popcount((mine[0, own] ^ theirs[0, other]) & both)
        valid += popcount(both)
    return differing, valid
