"""A learned code for each minutia, from the ridge flow and the other minutiae on rings around it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kiosk.compiled import jit
from kiosk.finger.planes import CLARITY, FIELD_STEP_PX, NORMAL, WAVE_NUMBER
from kiosk.inference import session

DESCRIPTOR = "finger-descriptor"
BITS = 256
RINGS = ((12, 6), (24, 10), (38, 14), (54, 18), (72, 20))  # radius in pixels, and points on it
RING_POINTS = np.concatenate(
    [radius * np.exp(2j * np.pi * (np.arange(count) + n % 2 / 2) / count) for n, (radius, count) in enumerate(RINGS)]
).astype(np.complex64)
READINGS = 7

_NEARNESS = (1 / (2 * (5 + 0.06 * np.abs(RING_POINTS)) ** 2)).astype(np.float32)
_FLOW = -np.exp(2j * np.pi / 256 * np.arange(256)).astype(np.complex64)
_FINENESS = 4 * np.log(np.arange(256).clip(1) / 100).astype(np.float32)


def describe(minutiae: NDArray[np.float32], field: NDArray[np.uint8]) -> NDArray[np.float32]:
    """BITS numbers from -1 to 1 for each minutia. Their signs are its code; the first ones also work alone."""
    readings = surroundings(minutiae, field).reshape(len(minutiae), READINGS * len(RING_POINTS))
    return session(DESCRIPTOR).run(None, {"input": readings})[0]


def surroundings(minutiae: NDArray[np.float32], field: NDArray[np.uint8]) -> NDArray[np.float32]:
    """Minutia, reading, ring point; all as seen from the minutia, facing its way.

    The readings: clarity; sine and cosine of twice the flow angle; fineness; and the density of other minutiae,
    plain and weighted by the cosine and sine of their directions.
    """
    readings = np.zeros((len(minutiae), READINGS, len(RING_POINTS)), np.float32)
    _read_rings(minutiae, field, readings)
    return readings


@jit
def _read_rings(minutiae: NDArray[Any], field: NDArray[Any], readings: NDArray[Any]) -> None:
    one = np.float32(1)
    for own in range(len(minutiae)):
        place = np.complex64(complex(minutiae[own, 0], minutiae[own, 1]))
        heading = np.complex64(complex(np.cos(minutiae[own, 2]), np.sin(minutiae[own, 2])))
        back, out = heading.conjugate(), readings[own]
        for point in range(len(RING_POINTS)):
            spot = place + heading * RING_POINTS[point]
            x, y = spot.real / FIELD_STEP_PX, spot.imag / FIELD_STEP_PX
            if not (0 <= x < field.shape[1] - 1 and 0 <= y < field.shape[0] - 1):
                continue
            for corner in range(4):
                row, column = int(y) + corner // 2, int(x) + corner % 2
                weight = np.float32((1 - abs(y - row)) * (1 - abs(x - column)) * field[row, column, CLARITY] / 255)
                flow = _FLOW[field[row, column, NORMAL]] * back * back
                out[0, point] += weight
                out[1, point] += weight * flow.imag
                out[2, point] += weight * flow.real
                out[3, point] += weight * _FINENESS[field[row, column, WAVE_NUMBER]]
        for other in range(len(minutiae)):
            offset = (np.complex64(complex(minutiae[other, 0], minutiae[other, 1])) - place) * back
            if other == own or offset.real**2 + offset.imag**2 > 100**2:
                continue
            turn, strength = minutiae[other, 2] - minutiae[own, 2], np.float32(3) * minutiae[other, 3]
            cosine, sine = np.cos(turn), np.sin(turn)
            for point in range(len(RING_POINTS)):
                gap = offset - RING_POINTS[point]
                bell = max(np.float32(0), one - (gap.real**2 + gap.imag**2) * _NEARNESS[point] * np.float32(0.22))
                bell = strength * (bell * bell) * (bell * bell)  # close to a Gaussian, and much cheaper
                out[4, point] += bell
                out[5, point] += bell * cosine
                out[6, point] += bell * sine
