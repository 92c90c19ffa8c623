"""What the ridge network reads in a close-up, once that is scaled to the standard period."""

from dataclasses import dataclass, field, replace
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.finger.close_up import CloseUp
from kiosk.finger.planes import CELL_PX, PERIOD_PX, Plane, blur, even_contrast, fill_outline, per_cell, sigmoid
from kiosk.inference import session

RIDGE_NETWORK = "finger-ridges"
INSIDE, NORMAL_COS, NORMAL_SIN, LOG_PERIOD, MINUTIA, RIGHT, DOWN, HEADING_COS, HEADING_SIN = range(9)  # its channels
FAINTEST_CONTRAST = 0.2  # after evening, where it is about half a grey level
LARGEST_VIEW_PX = (448, 560)  # 56 by 70 ridges, more than any fingertip shows


@dataclass(frozen=True)
class Ridges:
    seen: Plane  # what the network was shown
    clean: Plane  # about +1 on bright lines and -1 on dark ones; fainter where the network is unsure
    cells: NDArray[np.float32]  # channel, row, column
    clarity: Plane  # per cell, 0 to 1; 0 off the fingertip
    stretch: float  # the typical period that the network found, over the standard one
    to_frame: NDArray[np.float64] = field(default_factory=lambda: np.eye(2, 3))  # from these pixels to the frame's
    filled_share: float = 1.0  # of the fingertip that this view takes in

    @property
    def clear_area(self) -> float:
        """Of the whole fingertip, in squared ridge periods."""
        return float(self.clarity.sum()) * (CELL_PX / (PERIOD_PX * self.stretch)) ** 2 / self.filled_share


def read_ridges(close_up: CloseUp, period_px: float, largest_px: tuple[int, int] = LARGEST_VIEW_PX) -> Ridges:
    scale = PERIOD_PX / period_px
    to_view, size = _framing(close_up.outline, scale, largest_px)
    grey = blur(close_up.grey, 0.4 / scale) if scale < 0.8 else close_up.grey
    view = cv2.warpAffine(grey, to_view, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    outline = cv2.transform(close_up.outline[None], to_view)[0]
    inside = fill_outline(outline, view.shape).astype(np.float32)
    to_frame = np.asarray(cv2.invertAffineTransform(to_view), np.float64) / close_up.zoom
    to_frame[:, 2] += close_up.origin
    filled_share = min(1.0, (float(inside.sum()) + 1) / (cv2.contourArea(outline) + 1))
    return replace(read_view(view, inside), to_frame=to_frame, filled_share=filled_share)


def read_view(view: Plane, inside: Plane) -> Ridges:
    """For grey levels at about the standard period, with sides that are multiples of 16."""
    seen = even_contrast(view) * cv2.dilate(inside, np.ones((9, 9), np.uint8))
    clean, cells = (output[0] for output in session(RIDGE_NETWORK).run(None, {"input": seen[None, None]}))
    amplitude = np.sqrt(2 * blur(per_cell(clean[0] ** 2), 1.0))  # squared error taught it to draw doubt faintly
    clarity = ((amplitude - 0.35) / 0.5).clip(0, 1) * sigmoid(cells[INSIDE]) * per_cell(inside)
    visible = np.sqrt(blur(per_cell(seen**2), 2.0))  # in smooth shading, steps of one grey level look like ridges
    clarity *= ((visible - FAINTEST_CONTRAST) / 0.14).clip(0, 1)
    return Ridges(seen, clean[0], cells, clarity, _stretch(cells[LOG_PERIOD], clarity))


def _stretch(log_period: Plane, clarity: Plane) -> float:
    """From the finer ridges, since two pictures differ most in how much they show of the coarse ones by the joint."""
    typical = np.quantile(log_period[::2, ::2], 0.3, weights=clarity[::2, ::2] ** 2 + 1e-9, method="inverted_cdf")
    return 1.06 * float(np.exp(np.clip(typical, -0.6, 0.6)))


def _framing(outline: NDArray[Any], scale: float, largest_px: tuple[int, int]) -> tuple[NDArray[Any], tuple[int, int]]:
    """The affine map to the smallest view that holds the outline, and its size. A slanted finger is stood upright."""
    centre, extent, degrees = cv2.minAreaRect(outline)
    if extent[0] * extent[1] > 0.9 * np.ptp(outline, axis=0).prod():
        centre, extent, degrees = (outline.min(axis=0) + outline.max(axis=0)) / 2, np.ptp(outline, axis=0), 0
    elif abs(degrees) > 45:
        extent, degrees = extent[::-1], degrees - np.copysign(90, degrees)
    limits = largest_px if extent[0] < extent[1] else largest_px[::-1]
    width, height = (
        min(most, 16 * max(2, round(side * scale / 16))) for side, most in zip(extent, limits, strict=True)
    )
    to_view = cv2.getRotationMatrix2D((float(centre[0]), float(centre[1])), float(degrees), scale)
    to_view[:, 2] += np.array([width - 1, height - 1]) / 2 - centre
    return to_view, (width, height)
