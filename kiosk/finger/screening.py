"""The first stage of a search: a rough likeness of one finger to every enrolled one.

An index entry holds short codes and places for a finger's most confident minutiae. For the probe, a table gives the
distance from any byte of a code to all of its own minutiae at once, weighted by how sure it is of each bit.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from kiosk.compiled import jit
from kiosk.finger.descriptor import describe
from kiosk.finger.lanes import CODE_BYTES, LANES, least_lane, sum_rows
from kiosk.finger.pairing import COS, SIN, Array, X, Y, agreement, f32
from kiosk.finger.template import FingerTemplate

KEPT = 32
RECORD_BYTES = CODE_BYTES + 4  # the code; x and y from the middle, in steps; 127 times cosine and sine, 0 if unused
ENTRY_BYTES = KEPT * RECORD_BYTES
PLACE_STEP_PX = 2
OPPOSITE = 240  # the distance between opposite codes; rounding may add a little, and must stay within a byte
NEAR = 48
NEIGHBOURS = 8  # each near pair is checked against this many of the next
BLOCK = 32 * KEPT
_BITS_OF = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).astype(np.float32)


def index_entry(template: FingerTemplate) -> bytes:
    records, points = np.zeros((KEPT, RECORD_BYTES), np.int8), template.points[:, :KEPT]
    if count := points.shape[1]:
        places = (points[:2] - points[:2].mean(axis=1, keepdims=True)) / PLACE_STEP_PX
        records[:count, :CODE_BYTES] = template.codes.view(np.int8)[:count, :CODE_BYTES]
        records[:count, CODE_BYTES:] = np.rint(np.vstack([places, 127 * points[2:4]])).clip(-127, 127).T
    return records.tobytes()


def screen(probe: FingerTemplate, entries: NDArray[np.uint8]) -> NDArray[np.float32]:
    scores = np.zeros(len(entries), np.float32)
    if len(probe.minutiae):
        rows = np.ascontiguousarray(entries).reshape(len(entries) * KEPT, RECORD_BYTES).view(np.int8)
        rows.flags.writeable = False  # so that one compiled version serves every caller
        _screen(probe.points, _distance_table(probe), rows, scores)
    return np.sqrt(scores)


@lru_cache(maxsize=16)
def _distance_table(probe: FingerTemplate) -> NDArray[np.uint8]:
    """Byte of the code, its value, probe minutia."""
    soft = describe(probe.minutiae, probe.field)[:, : 8 * CODE_BYTES]
    soft *= OPPOSITE / (np.abs(soft).sum(axis=1, keepdims=True) + 1e-6)
    by_byte = soft.T.reshape(CODE_BYTES, 8, -1)
    distances = np.maximum(by_byte, 0).sum(axis=1, keepdims=True) - _BITS_OF @ by_byte
    memory = np.full(CODE_BYTES * 256 * LANES + 64, OPPOSITE // CODE_BYTES, np.uint8)
    table = memory[-memory.ctypes.data % 64 :][: -64 + len(memory)].reshape(
        CODE_BYTES, 256, LANES
    )  # a row a cache line
    table[..., : len(soft)] = distances + 0.5
    return table


@jit
def _screen(probe: Array, table: Array, records: Array, scores: Array) -> None:
    """The near pairs of a block of entries go in one flat list, so that every loop is long and has no branch."""
    distances, found = np.empty((BLOCK, LANES), np.uint8), np.empty(BLOCK, np.uint64)
    x, y, to_x, to_y = np.zeros(BLOCK, f32), np.zeros(BLOCK, f32), np.zeros(BLOCK, f32), np.zeros(BLOCK, f32)
    cosine, sine, weight = np.zeros(BLOCK, f32), np.zeros(BLOCK, f32), np.zeros(BLOCK, f32)
    entry, support = np.zeros(BLOCK, np.uint32), np.zeros(BLOCK, f32)
    for first in range(0, len(records), BLOCK):
        count = 0
        for record in range(first, min(first + BLOCK, len(records))):
            found[np.uint64(count)] = record  # overwritten by the next, unless it has a near partner
            count += sum_rows(table, records, distances, record * RECORD_BYTES, count, NEAR)
        for pair in range(count):
            own, at = least_lane(distances, pair), found[pair]
            entry[pair], weight[pair], support[pair] = at // np.uint64(KEPT), NEAR - distances[pair, own], 0
            x[pair], y[pair] = probe[X, own], probe[Y, own]
            to_x[pair] = PLACE_STEP_PX * records[at, CODE_BYTES + X]
            to_y[pair] = PLACE_STEP_PX * records[at, CODE_BYTES + Y]
            to_cosine, to_sine = (
                records[at, CODE_BYTES + COS] * f32(1 / 127),
                records[at, CODE_BYTES + SIN] * f32(1 / 127),
            )
            cosine[pair] = to_cosine * probe[COS, own] + to_sine * probe[SIN, own]
            sine[pair] = to_sine * probe[COS, own] - to_cosine * probe[SIN, own]
        for apart in range(1, NEIGHBOURS + 1):
            for pair in range(count - apart):
                other = np.uint64(pair + apart)
                agreeing = agreement(
                    (x[other] - x[pair], y[other] - y[pair]),
                    (to_x[other] - to_x[pair], to_y[other] - to_y[pair]),
                    (cosine[pair], sine[pair]),
                    (cosine[other], sine[other]),
                )
                support[pair] += weight[other] * agreeing * f32(entry[other] == entry[pair])
        for pair in range(count):
            scores[entry[pair]] += weight[pair] * support[pair]
