"""The fingertip cut out of its frame: grey, evenly exposed, free of lamp flicker, and of a bounded size."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.finger.locate import Fingertip
from kiosk.finger.planes import Plane, blur, fill_outline
from kiosk.images import Image, to_grey

WIDEST_FINGER_PX = 560  # 8 px for each of the 70 ridges across the most finely ridged adult finger
WIDEST_PRINT_PX = 800
MARGIN_PX = 8
FLICKER_PERIODS_PX = (3, 40)  # wider bands are lost anyway when the contrast is evened


@dataclass(frozen=True)
class CloseUp:
    grey: Plane
    outline: NDArray[np.float32]
    mask: Image  # 1 inside the outline
    origin: NDArray[np.float64]  # where pixel (0, 0) lies in the frame
    zoom: float  # its pixels per pixel of the frame
    brightness: float  # the mean grey level inside the outline, as the camera gave it
    burnt_share: float  # of the inside, at the top of the camera's range


def take_close_up(frame: Image, tip: Fingertip) -> CloseUp:
    low = np.maximum(tip.outline.min(axis=0).astype(int) - MARGIN_PX, 0)
    high = tip.outline.max(axis=0).astype(int) + MARGIN_PX + 1
    grey = to_grey(frame[low[1] : high[1], low[0] : high[0]])
    zoom = WIDEST_FINGER_PX / (2 * tip.radius_px) if tip.radius_px else WIDEST_PRINT_PX / min(grey.shape)
    zoom = max(min(zoom, 3 * WIDEST_PRINT_PX / max(grey.shape)), 1 / min(grey.shape))
    if zoom < 0.8:
        grey = cv2.resize(grey, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    else:
        zoom = 1.0
    origin = low + 0.5 / zoom - 0.5
    outline = ((tip.outline - origin) * zoom).astype(np.float32)
    mask = fill_outline(outline, grey.shape)
    brightness, burnt_share = cv2.mean(grey, mask)[0], cv2.mean((grey > 250).view(np.uint8), mask)[0]
    gain = min(8.0, max(1.0, 128 / (brightness + 1)))
    exposed = grey.astype(np.float32)
    exposed *= gain / _flicker(exposed, mask)
    return CloseUp(exposed, outline, mask, origin, zoom, brightness, burnt_share)


def _flicker(grey: Plane, mask: Image) -> Plane:
    """Each row's gain under a flickering lamp, whose bands two different children's photos would share.

    Bands are strictly periodic, and in step right across the finger. Ridges never are.
    """
    rows, padded = len(grey), 8 * cv2.getOptimalDFTSize(len(grey))
    thirds = [np.s_[:, grey.shape[1] * n // 3 : grey.shape[1] * (n + 1) // 3] for n in range(3)]
    inside = mask.astype(np.float32)
    counts = np.stack([inside[third].sum(axis=1) for third in thirds])
    levels = np.stack([np.einsum("yx,yx->y", grey[third], inside[third]) for third in thirds])
    trend = blur(levels.reshape(-1, 1), 12) / (blur(counts.reshape(-1, 1), 12) + 1e-3)
    ripple = levels / (trend.reshape(3, rows) + 1) - counts
    gain, lowest, highest = np.ones(rows), padded // FLICKER_PERIODS_PX[1], padded // FLICKER_PERIODS_PX[0]
    for _ in range(3):  # the fundamental and its harmonics
        spectra = 2 * np.fft.rfft(ripple, padded)[:, lowest:highest] / (counts.sum(axis=1, keepdims=True) + 1)
        shared = spectra.mean(axis=0)
        peak = int(np.abs(shared).argmax())
        if abs(shared[peak]) < 0.003 or np.abs(spectra[:, peak] - shared[peak]).max() > 0.4 * abs(shared[peak]):
            break
        bands = (shared[peak] * np.exp(2j * np.pi * (lowest + peak) / padded * np.arange(rows))).real
        gain, ripple = gain + bands, ripple - bands * counts
    return np.maximum(gain, 0.3).astype(np.float32)[:, None]
