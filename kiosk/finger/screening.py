"""The first stage of a search: a rough likeness of one finger to every enrolled one.

An index entry holds short codes and places for a finger's most confident minutiae. For the probe, a table gives the
distance from any byte of a code to all of its own minutiae at once, weighted by how sure it is of each bit.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from kiosk.compiled import jit
from kiosk.finger.descriptor import describe
from kiosk.finger.lanes import CODE_BYTES, LANES, nearest_lane
from kiosk.finger.pairing import COS, SIN, Array, X, Y, agreement, f32
from kiosk.finger.template import FingerTemplate

KEPT = 32
RECORD_BYTES = CODE_BYTES + 4  # the code; x and y from the middle, in steps; 127 times cosine and sine, 0 if unused
ENTRY_BYTES = KEPT * RECORD_BYTES
PLACE_STEP_PX = 2
OPPOSITE = 240  # the distance between opposite codes; rounding may add a little, and must stay within a byte
NEAR = 72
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
        rows = np.ascontiguousarray(entries).reshape(len(entries), ENTRY_BYTES).view(np.int8)
        rows.flags.writeable = False  # so that one compiled version serves every caller
        _screen(probe.points, _distance_table(probe), rows, scores)
    return scores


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
def _screen(probe: Array, table: Array, entries: Array, scores: Array) -> None:
    keys, pairs = np.empty(KEPT, np.int64), np.zeros((7, KEPT + 8), f32)
    for entry in range(len(entries)):
        count = 0
        for slot in range(KEPT):
            key = nearest_lane(table, entries, entry * ENTRY_BYTES + slot * RECORD_BYTES)
            keys[count] = key << 8 | slot
            count += key >> 8 < NEAR
        for pair in range(count):
            own, at = np.uint64(keys[pair] >> 8 & 255), np.uint64((keys[pair] & 255) * RECORD_BYTES + CODE_BYTES)
            cosine, sine = f32(entries[entry, at + np.uint64(2)]), f32(entries[entry, at + np.uint64(3)])
            pairs[0, pair], pairs[1, pair] = probe[X, own], probe[Y, own]
            pairs[2, pair] = PLACE_STEP_PX * entries[entry, at]
            pairs[3, pair] = PLACE_STEP_PX * entries[entry, at + np.uint64(1)]
            pairs[4, pair] = (cosine * probe[COS, own] + sine * probe[SIN, own]) * f32(1 / 127)
            pairs[5, pair] = (sine * probe[COS, own] - cosine * probe[SIN, own]) * f32(1 / 127)
            pairs[6, pair] = NEAR - (keys[pair] >> 16)
        for pair in range(8):
            pairs[6, count + pair] = 0
        total = f32(0)
        for pair in range(1, count):
            support = f32(0)
            for other in range(pair):
                support += pairs[6, other] * agreement(
                    (pairs[0, other] - pairs[0, pair], pairs[1, other] - pairs[1, pair]),
                    (pairs[2, other] - pairs[2, pair], pairs[3, other] - pairs[3, pair]),
                    (pairs[4, pair], pairs[5, pair]),
                    (pairs[4, other], pairs[5, other]),
                )
            total += support * pairs[6, pair]
        scores[entry] = np.sqrt(total)
