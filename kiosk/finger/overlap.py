"""Once paired minutiae have laid one finger over the other: do the ridges between them agree too?"""

import numpy as np

from kiosk.compiled import jit
from kiosk.finger.pairing import CONFIDENCE, Array, X, Y
from kiosk.finger.planes import CLARITY, FIELD_STEP_PX, NORMAL, PHASE, WAVE_NUMBER

PHASE_GAP = 2  # in samples of the field; adding gaps of 1 and 4, or the flow's disagreement, gained nothing
CHANCE_STEADINESS = 0.1  # strangers' ridges keep step this well; less it, large and small prints score alike

_COS, _SIN = (wave(np.arange(512) * np.pi / 256).astype(np.float32) for wave in (np.cos, np.sin))


@jit
def compare_fields(probe: Array, reference: Array, warp: Array, shared: Array, shared_there: Array) -> float:
    """The steadiness of the lag between the ridges, summed over the overlap, whose clarity is filled in for each."""
    rows, columns = shared.shape
    lag = np.empty((rows, columns), np.int64)
    for y in range(1, rows - 1):
        for x in range(1, columns - 1):
            to = complex(warp[X, y, x], warp[Y, y, x])
            row, column = int(to.imag / FIELD_STEP_PX + 0.5), int(to.real / FIELD_STEP_PX + 0.5)
            if probe[y, x, CLARITY] == 0 or not (0 < row < reference.shape[0] and 0 < column < reference.shape[1]):
                continue
            here, there = probe[y, x], reference[row, column]
            shared[y, x] = shared_there[row, column] = here[CLARITY] / 255 * there[CLARITY] / 255
            normal_x, normal_y = _COS[there[NORMAL]], _SIN[there[NORMAL]]
            wave_x = normal_x * (warp[X, y, x + 1] - warp[X, y, x - 1]) + normal_y * (
                warp[Y, y, x + 1] - warp[Y, y, x - 1]
            )
            wave_y = normal_x * (warp[X, y + 1, x] - warp[X, y - 1, x]) + normal_y * (
                warp[Y, y + 1, x] - warp[Y, y - 1, x]
            )
            along = wave_x * _COS[here[NORMAL]] + wave_y * _SIN[here[NORMAL]]
            beyond_px = normal_x * (to.real - column * FIELD_STEP_PX) + normal_y * (to.imag - row * FIELD_STEP_PX)
            phase = there[PHASE] + there[WAVE_NUMBER] / np.pi * beyond_px
            lag[y, x] = np.rint(here[PHASE] - (phase if along > 0 else -phase))
    return _steadiness(probe, lag, shared, PHASE_GAP, 0) + _steadiness(probe, lag, shared, 0, PHASE_GAP)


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
                total += clarity * (_COS[2 * jump & 511] - CHANCE_STEADINESS)
    return total / 2


@jit
def unpaired(points: Array, paired: Array, shared: Array) -> float:
    """The minutiae that the other picture shows clearly should be there, and are not."""
    total, taken = 0.0, 0
    for point in paired:
        taken |= 1 << point
    for point in range(points.shape[1]):
        row, column = int(points[Y, point] / FIELD_STEP_PX + 0.5), int(points[X, point] / FIELD_STEP_PX + 0.5)
        if not taken >> point & 1 and 0 <= row < shared.shape[0] and 0 <= column < shared.shape[1]:
            total += points[CONFIDENCE, point] * shared[row, column]
    return total
