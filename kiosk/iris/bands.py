"""Remove the bands that a flickering lamp, or a sensor's rows and columns, lay on every frame alike.

Left in, they make two different children match.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from kiosk.images import Image
from kiosk.iris.outline import Values, robust_deviation

SLICES, SLICE_LINES = 21, 8  # seven slices to each third of the frame, each the mean of this many lines
LEAST_AGREEMENT = 0.35  # frames without bands reach 0.3 on the development sets
LEAST_PROMINENCE = 7  # and their highest spectral peaks 5.5
LEAST_DEPTH = 0.006  # fainter bands are under a fifth of a dull iris's contrast
DARK_OFFSET = 4  # keeps the logarithm of black finite, and its noise small


@dataclass(frozen=True)
class Bands:
    profile: Values
    multiply: bool  # or add

    def undone(self, grey: Image, shape: tuple[int, int]) -> Image:
        profile = self.profile.reshape(shape)
        return cv2.convertScaleAbs(grey / profile if self.multiply else grey - profile)


def remove_bands(grey: Image) -> Image:
    """The frame itself if it has none."""
    if min(grey.shape) < 2 * SLICES:
        return grey
    height, width = grey.shape
    across = cv2.resize(grey, (SLICES * SLICE_LINES, height), interpolation=cv2.INTER_NEAREST)
    if rows := _find_bands(cv2.transpose(across)):
        grey = rows.undone(grey, (height, 1))
    if columns := _find_bands(grey[np.arange(SLICES * SLICE_LINES) * height // (SLICES * SLICE_LINES)]):
        grey = columns.undone(grey, (1, width))
    return grey


def _find_bands(lines: Image) -> Bands | None:
    """Bands that cross all these lines. A lamp multiplies and a sensor adds: take whichever explains them better."""
    slices = lines.reshape(SLICES, SLICE_LINES, -1).sum(1, dtype=np.uint16) / np.float32(SLICE_LINES) + DARK_OFFSET
    ratios = np.diff(np.log(slices))
    usual_ratio = _median(ratios)
    if not (_is_periodic(usual_ratio) or _thirds_agree(ratios)):
        return None
    log_gains = _ripple(usual_ratio)
    if robust_deviation(log_gains) < LEAST_DEPTH:
        return None
    differences = np.diff(slices)
    usual_difference = _median(differences)
    if np.abs(ratios - usual_ratio).mean() < np.abs((differences - usual_difference) / slices[:, 1:]).mean():
        return Bands(np.exp(log_gains), multiply=True)
    return Bands(_ripple(usual_difference), multiply=False)


def _ripple(steps: Values) -> Values:
    """How each column differs from those near it, given the steps between them."""
    return _without_drift(np.cumsum(np.insert(steps, 0, 0))[None])[0]


def _is_periodic(steps: Values) -> bool:
    spectrum = np.abs(np.fft.rfft(steps * np.hanning(len(steps))))
    neighbours = spectrum[np.abs(np.arange(5, len(spectrum) - 7) + np.arange(-7, 8)[:, None])]
    return bool((spectrum[5:-7] > LEAST_PROMINENCE * _median(neighbours)).any())


def _thirds_agree(steps: Values) -> bool:
    """Every step has one vote, so that a lid or the frame's edge counts for little."""
    votes = np.sign(_without_drift(_median(steps.reshape(3, SLICES // 3, -1).swapaxes(0, 1))))
    return bool((votes @ votes.T).min() > LEAST_AGREEMENT * steps.shape[1])


def _median(values: Values) -> Values:
    """Along an odd first axis. For so few values, sorting is several times faster than `np.median`."""
    return np.sort(values, axis=0)[len(values) // 2]


def _without_drift(rows: Values) -> Values:
    window = rows.shape[1] // 16 * 2 + 1, 1
    return rows - cv2.blur(cv2.blur(rows, window), window)
