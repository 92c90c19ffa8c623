"""The paper's five steps from a photo to clean ridges, on a picture at about the standard ridge period."""

from dataclasses import dataclass

import cv2
import numpy as np

from kiosk.finger.planes import PERIOD_PX, Plane, blur, gradient, wide_blur
from kiosk.images import Image

BLOCK_PX = 16
SHARPENING = np.array([[0, -1, 0], [-1, 5, -1], [0, -1, 0]], np.float32)
CLAHE_TILE_PX, CLAHE_CLIP = 32, 4.0
SMOOTHING_PX = 1.2
FLOW_WINDOW_PX = 21
SIGNATURE_PX = 40, 16  # across the ridges, and along them
PERIODS_PX = 4.5, 14.0  # a block whose peaks lie closer or further apart shows no ridges
FAINTEST_PEAK = 0.3  # clear ridges reach 1.4, and bare skin 0.4
DIRECTIONS = 12
GABOR_ACROSS_PX, GABOR_ALONG_PX = 2.8, 4.5
CLEAR_AMPLITUDE = 0.7  # a good scan gives 0.9, and noise 0.3


@dataclass(frozen=True)
class Enhanced:
    sharpened: Image
    normalised: Image
    smoothed: Plane
    normal: Plane  # the direction across the ridges, in radians
    period_px: float  # over the whole region
    region: Plane  # 1 where there are ridges
    ridges: Plane  # about -1 to 1; faint where the picture bore the filter out poorly

    def clear_blocks(self) -> float:
        """The area, in blocks, whose ridges bore the filter out well."""
        return float((2 * wide_blur(self.ridges**2, FLOW_WINDOW_PX) > CLEAR_AMPLITUDE**2).sum()) / BLOCK_PX**2


def enhance(grey: Plane, inside: Plane) -> Enhanced:
    """The sides must be multiples of BLOCK_PX. `inside` is 1 on the fingertip."""
    sharpened = cv2.filter2D(grey, -1, SHARPENING).clip(0, 255).astype(np.uint8)
    tiles = [max(1, side // CLAHE_TILE_PX) for side in grey.shape[::-1]]
    normalised = cv2.createCLAHE(CLAHE_CLIP, tiles).apply(sharpened)
    smoothed = blur(normalised.astype(np.float32), SMOOTHING_PX)
    detail = (smoothed - wide_blur(smoothed, 9)) * inside
    detail /= np.sqrt(np.abs(wide_blur(detail**2, 15))) + 2
    normal = _ridge_normal(detail)
    periods_px, strengths = _block_periods(detail, normal)
    period_px = _usual_period(periods_px, strengths)
    ridged = cv2.morphologyEx((periods_px > 0).astype(np.float32), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    region = inside * (cv2.resize(ridged, grey.shape[::-1]) > 0.25)
    ridges = _gabor_filter(detail, normal, period_px) * region
    return Enhanced(sharpened, normalised, smoothed, normal, period_px, region, ridges)


def _ridge_normal(detail: Plane) -> Plane:
    """Gradients are averaged at twice their angle, so that the two flanks of a ridge do not cancel."""
    across, down = gradient(detail)
    cosine, sine = (wide_blur(plane, FLOW_WINDOW_PX) for plane in (across**2 - down**2, 2 * across * down))
    return np.arctan2(sine, cosine) / 2


def _block_periods(detail: Plane, normal: Plane) -> tuple[Plane, Plane]:
    """Turn each block so that its ridges stand upright, and sum its columns.

    Gives the spacing of their peaks, which is 0 where there are no ridges, and their power.
    """
    angles = normal[BLOCK_PX // 2 :: BLOCK_PX, BLOCK_PX // 2 :: BLOCK_PX]
    rows, columns = (np.indices(angles.shape, np.float32).reshape(2, -1, 1) + 0.5) * BLOCK_PX
    length, width = SIGNATURE_PX
    along, across = np.mgrid[1 - width // 2 : width // 2 : 2, -length // 2 : length // 2].reshape(2, -1).astype("f")
    cosine, sine = np.cos(angles).reshape(-1, 1), np.sin(angles).reshape(-1, 1)
    x, y = columns + across * cosine - along * sine, rows + across * sine + along * cosine
    signatures = cv2.remap(detail, x, y, cv2.INTER_LINEAR).reshape(angles.size, -1, length).mean(axis=1)
    before, here, after = signatures[:, :-2], signatures[:, 1:-1], signatures[:, 2:]
    is_peak = (here > before) & (here >= after) & (here > FAINTEST_PEAK)
    places = np.arange(length - 2) + 0.5 * (after - before) / np.maximum(2 * here - before - after, 1e-6)
    span = np.where(is_peak, places, 0).max(axis=1) - np.where(is_peak, places, length).min(axis=1)
    gaps = is_peak.sum(axis=1) - 1
    periods = span / np.maximum(gaps, 1)
    periods *= (gaps >= 2) * (periods > PERIODS_PX[0]) * (periods < PERIODS_PX[1])
    return periods.reshape(angles.shape), signatures.var(axis=1).reshape(angles.shape)


def _usual_period(periods_px: Plane, strengths: Plane) -> float:
    """The clearest blocks count most: the finger's scale rests on this."""
    weights = strengths**3 * (periods_px > 0)
    if not weights.any():
        return PERIOD_PX
    middle_px = np.quantile(periods_px, 0.5, weights=weights, method="inverted_cdf")
    return float(np.average(periods_px, weights=weights * (np.abs(periods_px / middle_px - 1) < 0.3)))


def _gabor_filter(detail: Plane, normal: Plane, period_px: float) -> Plane:
    """Each pixel blends the two filters nearest to its own direction."""
    size = (2 * int(2.2 * GABOR_ALONG_PX) + 1,) * 2
    steps = normal * (DIRECTIONS / np.pi) % DIRECTIONS
    ridges = np.zeros_like(detail)
    for step in range(DIRECTIONS):
        shape = GABOR_ACROSS_PX, step * np.pi / DIRECTIONS, period_px, GABOR_ACROSS_PX / GABOR_ALONG_PX
        kernel = cv2.getGaborKernel(size, *shape, psi=0, ktype=cv2.CV_32F)
        apart = np.abs(steps - step)
        ridges += np.maximum(1 - np.minimum(apart, DIRECTIONS - apart), 0) * cv2.filter2D(detail, -1, kernel)
    return ridges / (np.pi * GABOR_ACROSS_PX * GABOR_ALONG_PX)  # the gain on a cosine
