"""The ridge period of a close-up, from the spectra of a few tiles. Good to about 15%; the network refines it."""

import cv2
import numpy as np

from kiosk.finger.close_up import CloseUp
from kiosk.finger.planes import Plane

TILE_PX = 96
PERIODS_PX = np.geomspace(3.6, 34, 48)
RIDGES_ACROSS = 38  # a finger has 20 to 70, from birth on

_WINDOW = cv2.createHanningWindow((TILE_PX, TILE_PX), cv2.CV_32F)
_POLAR = TILE_PX / PERIODS_PX[:, None] * np.exp(1j * np.pi * np.arange(32) / 32)
_POLAR_X, _POLAR_Y = (_POLAR.real % TILE_PX).astype(np.float32), _POLAR.imag.astype(np.float32)


def estimate_period(close_up: CloseUp, radius_px: float | None) -> float:
    middle, spread = close_up.outline.mean(axis=0), np.ptp(close_up.outline, axis=0)
    if (moments := cv2.moments(close_up.outline))["m00"]:
        middle = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
    votes = np.full(len(PERIODS_PX), 1e-9)
    for offset in ((0, 0), (-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1.6), (0, 1.6)):
        centre = middle + 0.16 * spread * offset
        votes += _votes(cv2.getRectSubPix(close_up.grey, (TILE_PX, TILE_PX), centre.tolist()))
    votes = np.convolve(votes, (1, 3, 5, 6, 5, 3, 1), "same")
    if radius_px:
        votes *= np.exp(-0.5 * (np.log(PERIODS_PX * RIDGES_ACROSS / (2 * radius_px * close_up.zoom)) / 0.55) ** 2)
    near = np.abs(np.arange(len(votes)) - votes.argmax()) <= 4
    return float(np.exp(np.average(np.log(PERIODS_PX[near]), weights=votes[near] ** 2)))


def _votes(tile: Plane) -> Plane:
    """For each period, how far its strongest direction stands above its others, as ridges do and noise does not."""
    spectrum = cv2.dft((tile - tile.mean()) * _WINDOW, flags=cv2.DFT_COMPLEX_OUTPUT)
    power = cv2.blur(spectrum[..., 0] ** 2 + spectrum[..., 1] ** 2, (3, 3))
    rings = np.sort(cv2.remap(power, _POLAR_X, _POLAR_Y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP), axis=1)
    standing = np.maximum(rings[:, -3:].mean(axis=1) - 3 * rings[:, 12], 0) / PERIODS_PX**2
    return standing / (standing.sum() + (rings[:, 12] / PERIODS_PX**2).sum() + 1e-9)
