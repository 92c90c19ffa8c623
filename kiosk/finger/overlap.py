"""Once paired minutiae have laid one finger over the other: do the ridges between them agree too?"""

from typing import Any

import numpy as np

from kiosk.compiled import jit
from kiosk.finger.pairing import CONFIDENCE, COS, ELASTIC_PX2, JITTER_PX2, REACH_PX, SHIFT_PX2, SIN, Array, X, Y
from kiosk.finger.planes import CLARITY, FIELD_STEP_PX, NORMAL, PHASE, WAVE_NUMBER

LINEAR = 0.004  # stiffer than in pairing, since this warp reaches far beyond the pairs
PHASE_GAPS = (1, 2, 4)  # in samples of the field

_COS, _SIN = (wave(np.arange(512) * np.pi / 256).astype(np.float32) for wave in (np.cos, np.sin))


def warp_field(own: Array, other: Array, elastic: Array, shape: tuple[int, ...]) -> Array:
    """Where the warp through paired points sends each sample of the probe's field, as complex64 pixels."""
    start, end = own[X] + 1j * own[Y], other[X] + 1j * other[Y]
    start_centre, end_centre = start.sum() / len(start), end.sum() / len(end)
    start, end = start - start_centre, end - end_centre
    turn = np.vdot(start, end) + 300 * np.vdot(own[COS] + 1j * own[SIN], other[COS] + 1j * other[SIN])
    turn /= abs(turn) + 1e-9
    covariance = elastic + SHIFT_PX2 + LINEAR * (start[:, None] * start.conj()).real + JITTER_PX2 * np.eye(len(start))
    pull = np.linalg.solve(covariance, end - turn * start)
    x, y = (
        np.arange(shape[1]) * FIELD_STEP_PX - start_centre.real,
        np.arange(shape[0]) * FIELD_STEP_PX - start_centre.imag,
    )
    across = end_centre + SHIFT_PX2 * pull.sum() + x * (turn + LINEAR * (pull @ start.real))
    down = y * (1j * turn + LINEAR * (pull @ start.imag))
    bells_x = np.exp((x - start.real[:, None]) ** 2 * (-0.5 / REACH_PX**2))
    bells_y = np.exp((y[:, None] - start.imag) ** 2 * (-0.5 / REACH_PX**2))
    return (down[:, None] + across + (bells_y * (ELASTIC_PX2 * pull)) @ bells_x).astype(np.complex64)


@jit
def compare_fields(
    probe: Array, reference: Array, warp: Array, shared: Array, shared_there: Array, sums: Array
) -> None:
    """Fill in the overlap's clarity in each finger's own frame, and add up the evidence over it.

    The sums: area; disagreement of flow; and, at each of PHASE_GAPS, the steadiness of the lag between the ridges.
    """
    rows, columns = warp.shape
    lag = np.empty((rows, columns), np.int64)
    for y in range(1, rows - 1):
        for x in range(1, columns - 1):
            to = warp[y, x]
            row, column = int(to.imag / FIELD_STEP_PX + 0.5), int(to.real / FIELD_STEP_PX + 0.5)
            if probe[y, x, CLARITY] == 0 or not (0 < row < reference.shape[0] and 0 < column < reference.shape[1]):
                continue
            here, there = probe[y, x], reference[row, column]
            clarity = shared[y, x] = shared_there[row, column] = here[CLARITY] / 255 * there[CLARITY] / 255
            normal_x, normal_y = _COS[there[NORMAL]], _SIN[there[NORMAL]]
            right, below = warp[y, x + 1] - warp[y, x - 1], warp[y + 1, x] - warp[y - 1, x]
            wave_x, wave_y = (
                right.real * normal_x + right.imag * normal_y,
                below.real * normal_x + below.imag * normal_y,
            )
            along = wave_x * _COS[here[NORMAL]] + wave_y * _SIN[here[NORMAL]]
            beyond_px = normal_x * (to.real - column * FIELD_STEP_PX) + normal_y * (to.imag - row * FIELD_STEP_PX)
            phase = there[PHASE] + there[WAVE_NUMBER] / np.pi * beyond_px
            lag[y, x] = np.rint(here[PHASE] - (phase if along > 0 else -phase))
            sums[0] += clarity
            sums[1] += clarity * min(1, 6 * (1 - along * along / (wave_x * wave_x + wave_y * wave_y + 1e-6)))
    for number, gap in enumerate(PHASE_GAPS):
        sums[2 + number] = _steadiness(probe, lag, shared, gap, gap - gap) + _steadiness(
            probe, lag, shared, gap - gap, gap
        )


@jit
def _steadiness(probe: Array, lag: Array, shared: Array, down: int, right: int) -> float:
    """Side light and a loose warp let the lag drift slowly. Between different fingers it jumps."""
    total = 0.0
    for y in range(lag.shape[0] - down):
        for x in range(lag.shape[1] - right):
            clarity = min(shared[y, x], shared[y + down, x + right])
            if clarity > 0:
                reversed_normal = (
                    abs(np.int64(probe[y, x, NORMAL]) - np.int64(probe[y + down, x + right, NORMAL])) > 128
                )
                jump = lag[y, x] + (1 if reversed_normal else -1) * lag[y + down, x + right]
                total += clarity * _COS[2 * jump & 511]
    return total / 2


def unpaired(points: Array, paired: Any, shared: Array) -> float:
    """The minutiae that the other picture shows clearly should be there, and are not."""
    columns, rows = (points[X : Y + 1] / FIELD_STEP_PX + 0.5).astype(np.intp)
    missing = points[CONFIDENCE] * shared.take(rows * shared.shape[1] + columns, mode="clip")
    return float(missing.sum() - missing[paired].sum())
