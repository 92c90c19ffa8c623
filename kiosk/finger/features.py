"""The physical content of a template, in pixels at the standard ridge period: minutiae, and the ridge field."""

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.finger import ridges as channel
from kiosk.finger.planes import CELL_PX, FIELD_STEP_PX, PERIOD_PX, Plane, blur, gradient, sigmoid
from kiosk.finger.ridges import Ridges

FAINTEST_MINUTIA = 0.13
CELL_CENTRE_PX = (CELL_PX - 1) / 2


def find_minutiae(ridges: Ridges) -> NDArray[np.float32]:
    """Rows of x, y, direction and confidence."""
    cells, heat = ridges.cells, sigmoid(ridges.cells[channel.MINUTIA])
    confidence = heat * np.sqrt(blur(ridges.clarity, 2)) * (ridges.clarity > 0)
    at = np.nonzero((heat == cv2.dilate(heat, np.ones((3, 3), np.uint8))) & (confidence > FAINTEST_MINUTIA))
    x = CELL_PX * (at[1] + cells[channel.RIGHT][at]) + CELL_CENTRE_PX
    y = CELL_PX * (at[0] + cells[channel.DOWN][at]) + CELL_CENTRE_PX
    heading = np.arctan2(cells[channel.HEADING_SIN][at], cells[channel.HEADING_COS][at])
    normal = np.arctan2(blur(cells[channel.NORMAL_SIN], 1)[at], blur(cells[channel.NORMAL_COS], 1)[at]) / 2
    direction = normal + np.copysign(np.pi / 2, np.sin(heading - normal))  # the flow is steadier than the heading
    return np.c_[x / ridges.stretch, y / ridges.stretch, direction, confidence[at]].astype(np.float32)


def measure_field(ridges: Ridges) -> NDArray[np.uint8]:
    """See `FingerTemplate.field`."""
    height, width = ridges.clean.shape
    step_px = FIELD_STEP_PX * ridges.stretch
    x, y = np.meshgrid(*(np.arange(0, side, step_px, dtype=np.float32) for side in (width, height)))

    def fine(plane: Plane) -> Plane:
        return cv2.remap(plane, x, y, cv2.INTER_LINEAR)

    def coarse(plane: Plane) -> Plane:
        return cv2.remap(plane, (x - CELL_CENTRE_PX) / CELL_PX, (y - CELL_CENTRE_PX) / CELL_PX, cv2.INTER_LINEAR)

    doubled = np.arctan2(coarse(ridges.cells[channel.NORMAL_SIN]), coarse(ridges.cells[channel.NORMAL_COS]))
    normal_steps = 2 * np.rint(doubled * 64 / np.pi) % 256
    normal = normal_steps * np.pi / 256
    wave_number = 2 * np.pi / PERIOD_PX * np.exp(-coarse(ridges.cells[channel.LOG_PERIOD]).clip(-0.7, 0.7))
    smooth = blur(ridges.clean, 1.0)
    across, down = (fine(slope) for slope in gradient(smooth))
    phase = np.arctan2(-(across * np.cos(normal) + down * np.sin(normal)) / np.sin(wave_number), fine(smooth))
    planes = [255 * coarse(ridges.clarity), normal_steps, (128 * wave_number * ridges.stretch).clip(0, 248)]
    return (np.rint(np.dstack([*planes, phase * 128 / np.pi])) % 256).astype(np.uint8)
