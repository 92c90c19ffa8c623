"""Remove the bands that a flickering lamp, or a sensor's rows and columns, lay on every frame alike.

Left in, they make two different children match.
"""

import cv2
import numpy as np

from kiosk.images import Image
from kiosk.iris.outline import Values

SLICES = 21  # the frame is averaged down to this many rows: seven to each third
LEAST_AGREEMENT = 0.35  # frames without bands reach 0.3 on the development sets
LEAST_PROMINENCE = 7  # and their highest spectral peaks 5.5
LEAST_DEPTH = 0.004  # fainter bands are a tenth of a dull iris's contrast
DARK_OFFSET = 4  # keeps the logarithm of black finite, and its noise small


def remove_bands(grey: Image) -> Image:
    """The frame itself if it has none."""
    if min(grey.shape) < 2 * SLICES:
        return grey
    if (row_gains := _column_gains(cv2.transpose(grey))) is not None:
        grey = cv2.convertScaleAbs(grey / row_gains[:, None])
    if (column_gains := _column_gains(grey)) is not None:
        grey = cv2.convertScaleAbs(grey / column_gains)
    return grey


def _column_gains(grey: Image) -> Values | None:
    """How much brighter each column is than those near it, unless that is only the scene."""
    height = len(grey) // SLICES
    slices = grey[: SLICES * height].reshape(SLICES, height, -1).sum(1, dtype=np.uint32).astype(np.float32) / height
    steps = np.diff(np.log(slices + DARK_OFFSET), axis=1)
    usual_steps = _median(steps)
    if not (_is_periodic(usual_steps) or _thirds_agree(steps)):
        return None
    ripple = _without_drift(np.cumsum(np.insert(usual_steps, 0, 0))[None])[0]
    return np.exp(ripple) if np.median(np.abs(ripple)) > LEAST_DEPTH else None


def _is_periodic(steps: Values) -> bool:
    spectrum = np.abs(np.fft.rfft(steps * np.hanning(len(steps))))
    neighbours = np.lib.stride_tricks.sliding_window_view(np.pad(spectrum, 7, "reflect"), 15).T
    return bool((spectrum > LEAST_PROMINENCE * _median(neighbours))[5:].any())


def _thirds_agree(steps: Values) -> bool:
    """Every column has one vote, so that a lid or the frame's edge counts for little."""
    votes = np.sign(_without_drift(_median(steps.reshape(3, SLICES // 3, -1).swapaxes(0, 1))))
    return bool((votes @ votes.T).min() > LEAST_AGREEMENT * steps.shape[1])


def _median(values: Values) -> Values:
    """Along an odd first axis. For so few values, sorting is several times faster than `np.median`."""
    return np.sort(values, axis=0)[len(values) // 2]


def _without_drift(rows: Values) -> Values:
    window = rows.shape[1] // 16 * 2 + 1, 1
    return rows - cv2.blur(cv2.blur(rows, window), window)
