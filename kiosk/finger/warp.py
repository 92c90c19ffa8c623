"""The smooth warp through paired minutiae, as the mean of a Gaussian process. Places are complex numbers."""

import numpy as np

from kiosk.compiled import jit
from kiosk.finger.pairing import COS, ELASTIC_PX2, JITTER_PX2, REACH_PX, SHIFT_PX2, SIN, Array, X, Y, f32
from kiosk.finger.planes import FIELD_STEP_PX

LINEAR = 0.004  # stiffer than in pairing, since this warp reaches far beyond the pairs
HEADING_LEVER_PX2 = 300.0  # what a pair's directions say of the rotation, against what its places say


@jit
def warp_field(probe: Array, reference: Array, own: Array, other: Array, elastic: Array, warp: Array) -> None:
    """Fill `warp` (x or y, row, column) with where each sample of the probe's field lies on the reference."""
    count = len(own)
    start, pull = np.empty(count, np.complex128), np.empty(count, np.complex128)
    start_centre, end_centre, turn = 0j, 0j, 0j
    for n in range(count):
        start[n], pull[n] = (
            complex(probe[X, own[n]], probe[Y, own[n]]),
            complex(reference[X, other[n]], reference[Y, other[n]]),
        )
        start_centre, end_centre = start_centre + start[n] / count, end_centre + pull[n] / count
        heading = complex(reference[COS, other[n]], reference[SIN, other[n]])
        turn += HEADING_LEVER_PX2 * heading * complex(probe[COS, own[n]], -probe[SIN, own[n]])
    for n in range(count):
        start[n], pull[n] = start[n] - start_centre, pull[n] - end_centre
        turn += pull[n] * start[n].conjugate()
    turn *= 1 / (abs(turn) + 1e-9)

    covariance = np.empty((count, count))
    for n in range(count):
        pull[n] -= turn * start[n]
        for m in range(count):
            covariance[n, m] = elastic[own[n], own[m]] + SHIFT_PX2 + LINEAR * (start[n] * start[m].conjugate()).real
        covariance[n, n] += JITTER_PX2
    _solve(covariance, pull)

    shift, per_x, per_y = end_centre, turn, 1j * turn
    for n in range(count):
        shift += SHIFT_PX2 * pull[n]
        per_x, per_y = per_x + LINEAR * start[n].real * pull[n], per_y + LINEAR * start[n].imag * pull[n]
    _, rows, columns = warp.shape
    for row in range(rows):
        for column in range(columns):
            x, y = column * FIELD_STEP_PX - start_centre.real, row * FIELD_STEP_PX - start_centre.imag
            place = shift + x * per_x + y * per_y
            warp[X, row, column], warp[Y, row, column] = place.real, place.imag
    across = np.empty(columns, f32)
    for n in range(count):
        for column in range(columns):
            across[column] = np.exp(f32(-0.5 / REACH_PX**2 * (column * FIELD_STEP_PX - probe[X, own[n]]) ** 2))
        for row in range(rows):
            bump = (
                ELASTIC_PX2 * pull[n] * np.exp(f32(-0.5 / REACH_PX**2 * (row * FIELD_STEP_PX - probe[Y, own[n]]) ** 2))
            )
            bump_x, bump_y = f32(bump.real), f32(bump.imag)
            for column in range(columns):
                warp[X, row, column] += bump_x * across[column]
                warp[Y, row, column] += bump_y * across[column]


@jit
def _solve(matrix: Array, values: Array) -> None:
    """Gauss-Jordan elimination in place, for a positive definite matrix. numba's own solver would need SciPy."""
    for pivot in range(len(values)):
        for row in range(len(values)):
            if row != pivot:
                factor = matrix[row, pivot] / matrix[pivot, pivot]
                values[row] -= factor * values[pivot]
                for column in range(pivot, len(values)):
                    matrix[row, column] -= factor * matrix[pivot, column]
    for row in range(len(values)):
        values[row] *= 1 / matrix[row, row]
