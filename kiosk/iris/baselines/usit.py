"""After USIT: the phase of one 1D log-Gabor filter along ten rings, aligned by TripleA's coarse-to-fine search."""

import numpy as np

from kiosk.iris.baselines.baseline import Baseline
from kiosk.iris.baselines.hamming import BitCode, Hamming, pack
from kiosk.iris.outline import Values
from kiosk.iris.strip import Mask

COLUMNS = 512
RINGS, ROWS_PER_RING = 10, 5
WAVELENGTH_COLUMNS, SIGMA_OVER_FREQUENCY = 36, 0.5
FAINTEST_RESPONSE = 1e-4
TRIPLE_A_STEP = 5


def _gains() -> Values:
    """Positive frequencies only, which makes the response complex."""
    frequencies = np.fft.fftfreq(COLUMNS)
    off_peak = np.log(np.maximum(frequencies, 1e-9) * WAVELENGTH_COLUMNS) / np.log(SIGMA_OVER_FREQUENCY)
    return np.exp(-0.5 * off_peak**2) * (frequencies > 0)


GAINS = _gains()


def encode(strip: Values, mask: Mask) -> BitCode:
    greys, showing = (
        plane[: RINGS * ROWS_PER_RING].reshape(RINGS, -1, COLUMNS).sum(1) for plane in (strip * mask, mask)
    )
    ring_means = greys.sum(1, keepdims=True) / np.maximum(showing.sum(1, keepdims=True), 1)
    rings = np.where(showing > 0, greys / np.maximum(showing, 1), ring_means)
    response = np.fft.ifft(np.fft.fft(rings) * GAINS)
    return pack(np.stack([response.real > 0, response.imag > 0]), (showing > 0) & (abs(response) > FAINTEST_RESPONSE))


USIT = Baseline((64, COLUMNS), encode, Hamming(coarse_step=TRIPLE_A_STEP))
