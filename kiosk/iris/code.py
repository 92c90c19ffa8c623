"""From the strip to what is compared: its texture, band-passed and brought to one contrast everywhere."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.iris.outline import Values
from kiosk.iris.strip import COLUMNS, ROWS, Mask

RINGS = 16  # the last stays empty, so that a slip of one ring never reads the next column's first
MARGIN = 48  # columns repeated at each end, so that a sector never wraps
FULL_SCALE = 127
SKETCH_RINGS, HARMONICS = 8, np.arange(8, 40)

DEPTH, RING_WIDTH_ROWS = 0.92, 1.0
WAVELENGTH_COLUMNS, BANDWIDTH = 6.0, 0.8
OUTLIER_DEVIATIONS = 4.5
CONTRAST_FLOOR, SATURATION = 0.15, 1.0


@dataclass(frozen=True)
class Code:
    planes: NDArray[np.int16]  # texture and coverage, each (MARGIN + COLUMNS + MARGIN) x RINGS, laid flat
    sketch: NDArray[np.float32]  # SKETCH_RINGS x (real, imaginary) x HARMONICS, of length 1


def _ring_weights(count: int, rows: int, depth: float, width: float) -> Values:
    centres = (np.arange(count)[:, None] + 0.5) / count * depth * rows
    weights = np.exp(-0.5 * ((np.arange(rows) - centres) / width) ** 2)
    return (weights / weights.sum(1, keepdims=True)).astype(np.float32)


_TO_RINGS = _ring_weights(RINGS - 1, ROWS, DEPTH, RING_WIDTH_ROWS)
_OCTAVES = np.log(np.maximum(np.fft.rfftfreq(COLUMNS), 1e-9) * WAVELENGTH_COLUMNS)
_GAINS = np.exp(-0.5 * (_OCTAVES / BANDWIDTH) ** 2).astype(np.float32)


def encode(strip: Values, mask: Mask) -> Code:
    detail, clear = _detail(np.log(strip + np.float32(8)), mask)
    coverage = _TO_RINGS @ clear
    rings = np.fft.irfft(np.fft.rfft(_TO_RINGS @ detail) * _GAINS)
    coverage = np.clip(_smooth(coverage, 3, 1) * 2 - 1, 0, 1)
    energy = rings * rings * coverage
    local = _smooth(energy, 17, 3) / (_smooth(coverage, 17, 3) + 1e-3)
    floor = CONTRAST_FLOOR * energy.sum() / (coverage.sum() + 1e-3) + 1e-9
    texture = np.tanh(SATURATION * rings / np.sqrt(local + floor)) * coverage
    return Code(_planes(texture, coverage), _sketch(texture))


def _detail(log_grey: Values, mask: Mask) -> tuple[Values, Values]:
    """Texture less its local mean, and where it is clear of the lashes and glints that the segmenter missed."""

    def less_mean(clear: Values) -> Values:
        return (log_grey - _smooth(log_grey * clear, 25, 5) / (_smooth(clear, 25, 5) + 1e-6)) * clear

    size = np.abs(less_mean(mask.astype(np.float32)))
    deviation = 1.48 * np.median(size[mask][::3]) if mask.any() else 0
    outliers = cv2.dilate((size > OUTLIER_DEVIATIONS * deviation).view(np.uint8), np.ones((1, 3), np.uint8))
    clear = (mask & (outliers == 0)).astype(np.float32)
    return less_mean(clear), clear


def _wrapped(plane: Values, margin: int) -> Values:
    return cv2.copyMakeBorder(plane, 0, 0, margin, margin, cv2.BORDER_WRAP)


def _smooth(plane: Values, columns: int, rows: int) -> Values:
    return cv2.blur(_wrapped(plane, columns), (columns, rows))[:, columns:-columns]


def _planes(texture: Values, coverage: Values) -> NDArray[np.int16]:
    planes = np.zeros((2, COLUMNS + 2 * MARGIN, RINGS), np.int16)
    planes[0, :, :-1], planes[1, :, :-1] = (_wrapped(FULL_SCALE * plane, MARGIN).T for plane in (texture, coverage))
    return planes.reshape(2, -1)


def _sketch(texture: Values) -> NDArray[np.float32]:
    spectrum = np.fft.rfft(np.add.reduceat(texture, np.arange(0, RINGS, 2)))[:, HARMONICS]
    sketch = np.stack([spectrum.real, spectrum.imag], axis=1)
    return (sketch / (np.linalg.norm(sketch) + 1e-9)).astype(np.float32).ravel()
