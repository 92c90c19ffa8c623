"""Child-CLEF's stages, in order. Finding the fingertip and its rough ridge period are the desk's own."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.finger.child_clef.bozorth import FEWEST_MINUTIAE
from kiosk.finger.child_clef.enhancement import BLOCK_PX, Enhanced, enhance
from kiosk.finger.child_clef.minutiae import find_minutiae
from kiosk.finger.child_clef.web import Web, spin_web
from kiosk.finger.child_clef.xyt import to_xyt
from kiosk.finger.close_up import take_close_up
from kiosk.finger.locate import SMALLEST_FRAME_PX, Fingertip, locate_fingertip
from kiosk.finger.period import estimate_period
from kiosk.finger.planes import PERIOD_PX, Plane
from kiosk.images import Image
from kiosk.modality import Retake

LARGEST_SIDE_PX = 1200  # 150 ridges: twice what any finger has
LEAST_CLEAR_SHARE = 0.03  # of the region: noise has 0.01, and poor development photos twice this
AMPLE_CLEAR_BLOCKS = 300  # a whole, sharp fingertip


@dataclass(frozen=True, eq=False)
class ClefTemplate:
    web: Web
    quality: float


@dataclass(frozen=True)
class Reading:
    enhanced: Enhanced
    minutiae: NDArray[np.float32]
    origin: NDArray[np.float64]  # where the enhanced picture's corner lies in the frame
    zoom: float  # its pixels per pixel of the frame
    is_photo: bool

    def outcome(self) -> ClefTemplate | Retake:
        clear_blocks, blocks = self.enhanced.clear_blocks(), self.enhanced.region.sum() / BLOCK_PX**2
        if len(self.minutiae) < FEWEST_MINUTIAE or clear_blocks < LEAST_CLEAR_SHARE * blocks:
            return Retake.HOLD_STILL if self.is_photo else Retake.NO_FINGER
        xyt = to_xyt(self.minutiae, self.enhanced.period_px, len(self.enhanced.ridges))
        return ClefTemplate(spin_web(xyt), min(1.0, clear_blocks / AMPLE_CLEAR_BLOCKS))


def read_finger(frame: Image) -> Reading | Retake:
    tip = locate_fingertip(frame)
    if tip is Retake.NO_FINGER and min(frame.shape[:2]) >= SMALLEST_FRAME_PX:
        tip = _whole_frame(frame)
    if isinstance(tip, Retake):
        return tip
    close_up = take_close_up(frame, tip)
    scale = min(PERIOD_PX / estimate_period(close_up, tip.radius_px), LARGEST_SIDE_PX / max(close_up.grey.shape))
    if scale * min(close_up.grey.shape) < 2 * BLOCK_PX:
        return Retake.CLOSER
    enhanced = enhance(_in_whole_blocks(close_up.grey, scale), _in_whole_blocks(close_up.mask, scale))
    origin = close_up.origin - 0.5 / close_up.zoom
    return Reading(enhanced, find_minutiae(enhanced), origin, scale * close_up.zoom, tip.radius_px is not None)


def _whole_frame(frame: Image) -> Fingertip:
    """The paper has no finder: it leaves the ridge frequency to mark the region."""
    bottom, right = len(frame) - 1, frame.shape[1] - 1
    return Fingertip(np.array([(0, 0), (right, 0), (right, bottom), (0, bottom)], np.float32), None)


def _in_whole_blocks(plane: Plane, scale: float) -> Plane:
    scaled = cv2.resize(
        plane, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA if scale < 0.8 else cv2.INTER_CUBIC
    )
    return np.pad(scaled, [(0, -side % BLOCK_PX) for side in scaled.shape], "edge").astype(np.float32)
