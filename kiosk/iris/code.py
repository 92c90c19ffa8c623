"""From the strip to what is compared: its texture, band-passed and brought to one contrast everywhere.

The settings put the worst true pairs furthest from the strangers, over the four development sets together.
"""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.iris.outline import Values, robust_deviation
from kiosk.iris.strip import COLUMNS, ROWS, Mask

RINGS = 16  # the last stays empty, and parts each column from the next when they are laid flat
MARGIN = 40  # columns repeated at each end, so that a sector never wraps
FULL_SCALE = 127
SKETCH_RINGS, HARMONICS = 8, np.arange(8, 40)
SPECTRUM_BANDS = 16

DEPTH, RING_WIDTH_ROWS = 0.9, 0.8  # the outermost tenth is too often sclera
WAVELENGTH_COLUMNS, BANDWIDTH = 6.0, 0.95  # of the log-Gabor filter
DARK_OFFSET = 8
OUTLIER_DEVIATIONS = 6
CONTRAST_FLOOR = 0.15  # of the whole iris's power, so that a smooth patch's noise is not raised to full contrast


@dataclass(frozen=True)
class Code:
    planes: NDArray[np.int16]  # texture and coverage, each (MARGIN + COLUMNS + MARGIN) x RINGS, laid flat
    sketch: NDArray[np.float32]  # its low harmonics: SKETCH_RINGS x (real, imaginary) x HARMONICS, flat, of length 1
    spectrum: NDArray[np.float32]  # the share of its power in each of RINGS x SPECTRUM_BANDS frequencies, flat


def _ring_weights() -> Values:
    centres = (np.arange(RINGS - 1)[:, None] + 0.5) / (RINGS - 1) * DEPTH * ROWS
    weights = np.exp(-0.5 * ((np.arange(ROWS) - centres) / RING_WIDTH_ROWS) ** 2)
    return np.where(weights > 1e-4, weights / weights.sum(1, keepdims=True), 0).astype(np.float32)


def _log_gabor_gains() -> Values:
    off_peak = np.log(np.maximum(np.fft.rfftfreq(COLUMNS), 1e-4) * WAVELENGTH_COLUMNS)
    return np.exp(-0.5 * (off_peak / BANDWIDTH) ** 2).astype(np.float32)


_TO_RINGS, _GAINS = _ring_weights(), _log_gabor_gains()


def encode(strip: Values, mask: Mask) -> Code:
    detail, clear = clear_detail(strip, mask)
    rings = np.fft.irfft(np.fft.rfft(_TO_RINGS @ detail) * _GAINS)
    coverage = np.maximum(2 * _smooth(_TO_RINGS @ clear, 3, 1) - 1, 0)
    power = rings * rings * coverage
    local_power = np.maximum(_smooth(power, 17, 3), 0) / (_smooth(coverage, 17, 3) + 1e-3)
    floor = CONTRAST_FLOOR * power.sum() / (coverage.sum() + 1e-3) + 1e-7
    texture = np.tanh(rings / np.sqrt(local_power + floor)) * coverage
    harmonics = np.fft.rfft(texture)
    return Code(_planes(texture, coverage), _sketch(harmonics), _spectrum(harmonics))


def clear_detail(strip: Values, mask: Mask) -> tuple[Values, Values]:
    """Log grey less its local mean, and 1 where it is clear of the lashes and glints that the segmenter missed."""
    log_grey = np.log(strip + np.float32(DARK_OFFSET))

    def less_mean(clear: Values) -> Values:
        return (log_grey - _smooth(log_grey * clear, 25, 5) / (_smooth(clear, 25, 5) + 1e-7)) * clear

    size = np.abs(less_mean(mask.astype(np.float32)))
    deviation = robust_deviation(size[mask][::3])
    outliers = cv2.dilate((size > OUTLIER_DEVIATIONS * deviation).view(np.uint8), np.ones((1, 3), np.uint8))
    clear = (mask & (outliers == 0)).astype(np.float32)
    return less_mean(clear), clear


def _wrapped(plane: Values, margin: int) -> Values:
    return cv2.copyMakeBorder(plane, 0, 0, margin, margin, cv2.BORDER_WRAP)


def _smooth(plane: Values, columns: int, rows: int) -> Values:
    margin = columns // 2
    return cv2.blur(_wrapped(plane, margin), (columns, rows))[:, margin:-margin]


def _planes(texture: Values, coverage: Values) -> NDArray[np.int16]:
    planes = np.zeros((2, COLUMNS + 2 * MARGIN, RINGS), np.int16)
    planes[0, :, :-1], planes[1, :, :-1] = (_wrapped(FULL_SCALE * plane, MARGIN).T for plane in (texture, coverage))
    return planes.reshape(2, -1)


def _sketch(harmonics: Values) -> NDArray[np.float32]:
    merged = np.add.reduceat(harmonics[:, HARMONICS], np.arange(0, RINGS, RINGS // SKETCH_RINGS))
    sketch = np.stack([merged.real, merged.imag], axis=1).ravel()
    return (sketch / (np.linalg.norm(sketch) + 1e-9)).astype(np.float32)


def _spectrum(harmonics: Values) -> NDArray[np.float32]:
    power = np.square(np.abs(np.fft.fft(harmonics[:, :-1], RINGS, axis=0)))
    bands = power.reshape(RINGS * SPECTRUM_BANDS, -1).sum(1) + 1e-9
    return (bands / bands.sum()).astype(np.float32)
