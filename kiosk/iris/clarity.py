"""How much of the strip's detail is the iris's own, at the scales that are compared."""

from dataclasses import dataclass

import numpy as np

from kiosk.images import Image
from kiosk.iris.code import DARK_OFFSET, clear_detail
from kiosk.iris.outline import Values, robust_deviation, sample
from kiosk.iris.segmentation import Eye
from kiosk.iris.strip import COLUMNS, Mask, grid

RINGS = 8
COARSE, FINE = slice(10, 22), slice(28, 60)  # harmonics round the iris
_SECOND_DIFFERENCE = np.array([1, -2, 1], np.float32) / np.float32(6**0.5)
_STEPS = np.array([-1, 0, 1], np.float32)


@dataclass(frozen=True)
class Clarity:
    contrast: float  # the fine detail's deviation over the iris's grey, with the noise taken out
    focus: float  # the amplitude of fine detail over that of coarse, with the noise taken out
    noise_share: float  # how much of the fine detail's power the sensor's noise would explain


def measure_clarity(grey: Image, eye: Eye, strip: Values, mask: Mask) -> Clarity:
    detail, clear = clear_detail(strip, mask)
    showing = clear[::2, ::4] > 0
    if not showing.any():
        return Clarity(0.0, 0.0, 1.0)
    x, y = (axis[::2, ::4][showing] for axis in grid(eye, *strip.shape))
    rings = (detail * (strip + DARK_OFFSET)).reshape(RINGS, -1, COLUMNS).mean(1)
    harmonics, in_view = np.fft.rfft(rings), clear.reshape(RINGS, -1, COLUMNS).min(1) > 0
    coarse, fine = (_typical_power(harmonics, band, in_view) for band in (COARSE, FINE))
    # White noise gives every harmonic of a ring its variance over the number of pixels in that ring.
    pixels = np.pi * np.diff(np.linspace(eye.pupil.radius, eye.iris.radius, RINGS + 1) ** 2)
    noise = _noise_variance(grey, x, y) * np.average(1 / pixels, weights=in_view.sum(1) + 1e-6)
    own = max(fine - noise, fine / 4)  # the finest texture of a small iris passes for noise
    contrast = np.sqrt(2 * (FINE.stop - FINE.start) * own) / (strip[mask].mean() + DARK_OFFSET)
    return Clarity(float(contrast), float(np.sqrt(own / coarse)), float(min(noise / fine, 1)))


def _typical_power(harmonics: Values, band: slice, in_view: Mask) -> float:
    """Of one harmonic in the band, from the median, so that a stray lash or a lid's edge adds nothing."""
    kept = np.zeros_like(harmonics)
    kept[:, band] = harmonics[:, band]
    return robust_deviation(np.fft.irfft(kept)[in_view]) ** 2 / (2 * (band.stop - band.start)) + 1e-12


def _noise_variance(grey: Image, x: Values, y: Values) -> float:
    """From second differences along both axes at once, which little but noise has."""
    patches = sample(grey, x.round()[:, None] + np.tile(_STEPS, 3), y.round()[:, None] + np.repeat(_STEPS, 3))
    return float(np.pi / 2 * np.abs(patches @ np.outer(_SECOND_DIFFERENCE, _SECOND_DIFFERENCE).ravel()).mean() ** 2)
