"""After open-iris: the phase of two complex Gabor filters, less its fragile bits, by a normalised Hamming distance."""

import math

import numpy as np

from kiosk.iris.baselines.baseline import Baseline, filter_strip
from kiosk.iris.baselines.hamming import BitCode, Hamming, pack
from kiosk.iris.outline import Values
from kiosk.iris.strip import Mask

SAMPLED = np.s_[::8, ::2]
KERNEL_ROWS = 21
LEAST_SHOWING = 0.93  # of a kernel's weight
MAGNITUDES = 1e-4, 0.275  # a stronger response is a lash or a glint
FRAGILE_DEGREES = 5  # a phase this near to an axis could fall on either side of it


def _gabor(columns: int, wavelength: float, sigma_round: float, sigma_outwards: float) -> list[Values]:
    """The real and the imaginary kernel."""
    outwards, along = np.ogrid[-(KERNEL_ROWS // 2) : KERNEL_ROWS // 2 + 1, -(columns // 2) : columns // 2 + 1]
    wave = np.exp(
        2j * np.pi * along / wavelength - (along / sigma_round) ** 2 / 2 - (outwards / sigma_outwards) ** 2 / 2
    )
    parts = wave.real - wave.real.mean(axis=1, keepdims=True), wave.imag
    return [(part / np.linalg.norm(part) / part.size).astype(np.float32) for part in parts]


FILTERS = _gabor(41, 28, 7, 6.13), _gabor(17, 8, 2, 5.86)


def encode(strip: Values, mask: Mask) -> BitCode:
    bits, valid, showing = [], [], mask.astype(np.float32)
    for kernels in FILTERS:
        responses = [filter_strip(strip, kernel)[SAMPLED] for kernel in kernels]
        magnitude = np.hypot(*responses)
        for kernel, response in zip(kernels, responses, strict=True):
            clear = filter_strip(showing, np.abs(kernel) / np.abs(kernel).sum())[SAMPLED] >= LEAST_SHOWING
            steady = np.abs(response) > magnitude * math.sin(math.radians(FRAGILE_DEGREES))
            bits.append(response > 0)
            valid.append(clear & steady & (magnitude > MAGNITUDES[0]) & (magnitude < MAGNITUDES[1]))
    return pack(np.stack(bits), np.stack(valid))


WIRIS = Baseline((128, 512), encode, Hamming(chance=0.45, gain=(0.5, 10_000.0, 1.0)))
