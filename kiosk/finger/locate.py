"""Where the child's fingertip is, from a thumbnail of the frame."""

from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.finger.planes import Plane, sigmoid, standardise
from kiosk.images import Image
from kiosk.inference import session
from kiosk.modality import Retake

FINDER = "finger-finder"
TIP, CORE, BARE_PRINT, LOG_RADIUS = range(4)  # its channels
TYPICAL_RADIUS_PX = 20  # in the thumbnail, where LOG_RADIUS is zero
THUMBNAIL_PIXELS = 16_000

SMALLEST_FRAME_PX = 48
SMALLEST_AREA_PX = 60  # in the thumbnail
ADULT_RATIO = 1.3  # an adult's finger is at least 1.5 times as wide as a baby's, and widths are found to about 10%
DOMINANCE = 2.5  # of two equally wide fingers, the one that shows this much more is the one being presented
FAINT, LIKELY, SURE = 0.15, 0.65, 0.8  # the finder's belief in a core
WHOLE_TIP = 1.5  # the least of a core, in squared radii, that counts as a presented finger; a whole one has 3.5


@dataclass(frozen=True)
class Fingertip:
    outline: NDArray[np.float32]  # (x, y) in the frame's pixels
    radius_px: float | None  # half the finger's width; None for a contact scan or a tight crop, which show no finger
    rivals: tuple["Fingertip", ...] = ()  # faint signs of a finger that is no wider: only ridges can tell


@dataclass(frozen=True)
class _Candidate:
    core: NDArray[np.bool_]
    area_px: int
    radius_px: float
    certainty: float

    @property
    def whole(self) -> bool:
        return self.area_px > WHOLE_TIP * self.radius_px**2 and self.certainty > LIKELY


def locate_fingertip(frame: Image) -> Fingertip | Retake:
    if min(frame.shape[:2]) < SMALLEST_FRAME_PX:
        return Retake.NO_FINGER
    thumbnail = _thumbnail(frame)
    maps = session(FINDER).run(None, {"input": standardise(thumbnail).transpose(2, 0, 1)[None]})[0][0]
    maps = [cv2.resize(channel, thumbnail.shape[1::-1], interpolation=cv2.INTER_LINEAR) for channel in maps]
    tips, cores, bare_print = (sigmoid(maps[channel]) for channel in (TIP, CORE, BARE_PRINT))
    enlargement = np.divide(frame.shape[1::-1], thumbnail.shape[1::-1])

    candidates = _candidates(cores, maps[LOG_RADIUS])
    plainly_a_finger = any(tip.whole and tip.certainty > SURE for tip in candidates)
    printed_px = bare_print[bare_print > 0.3].sum()
    if printed_px > max(tips[tips > 0.3].sum(), SMALLEST_AREA_PX) and not plainly_a_finger:
        widened = cv2.dilate((bare_print + tips > 0.2).astype(np.uint8), np.ones((7, 7), np.uint8))
        return Fingertip(_hull(widened, enlargement), None)
    child = _choose_child(candidates)
    if isinstance(child, Retake):
        return child

    def fingertip(tip: _Candidate) -> Fingertip:
        core = tip.core & (cores > 0.45 * tip.certainty)
        from_core_px = cv2.distanceTransform((~core).astype(np.uint8), cv2.DIST_L2, 3)
        region = core | (tips + bare_print > 0.5 * tip.certainty) & (from_core_px < 0.32 * tip.radius_px + 1)
        return Fingertip(_hull(region.astype(np.uint8), enlargement), tip.radius_px * float(enlargement.mean()))

    faint = [tip for tip in candidates if tip is not child and tip.certainty <= LIKELY]
    rivals = [tip for tip in faint if tip.radius_px < ADULT_RATIO * child.radius_px and tip.area_px > tip.radius_px**2]
    return replace(fingertip(child), rivals=tuple(map(fingertip, rivals[:3])))


def _thumbnail(frame: Image) -> Image:
    height, width = frame.shape[:2]
    shrink = (THUMBNAIL_PIXELS / (height * width)) ** 0.5
    size = [16 * min(20, max(3, round(side * shrink / 16))) for side in (width, height)]
    if shrink < 1 / 4:  # sampling first makes the time independent of the photo's size
        frame = cv2.resize(frame, (4 * size[0], 4 * size[1]), interpolation=cv2.INTER_LINEAR)
    small = cv2.resize(frame, size, interpolation=cv2.INTER_AREA)
    return small if small.ndim == 3 else cv2.cvtColor(small, cv2.COLOR_GRAY2BGR)


def _candidates(cores: Plane, log_radius: Plane) -> list[_Candidate]:
    count, labels = cv2.connectedComponents((cores > FAINT).astype(np.uint8), connectivity=4)
    regions = (labels == label for label in range(1, count))
    return [
        _Candidate(
            core, area_px, TYPICAL_RADIUS_PX * float(np.exp(log_radius[core].mean())), float(np.median(cores[core]))
        )
        for core in regions
        if (area_px := int(core.sum())) >= SMALLEST_AREA_PX
    ]


def _choose_child(candidates: list[_Candidate]) -> _Candidate | Retake:
    """The narrowest fingertip, so never the adult's that holds it, however much sharper that one is."""
    if not (candidates := [tip for tip in candidates if tip.certainty > 2 * FAINT]):
        return Retake.NO_FINGER
    whole = [tip for tip in candidates if tip.whole] or [max(candidates, key=lambda tip: tip.area_px)]
    narrowest_px = min(tip.radius_px for tip in whole)
    if any(tip.certainty > LIKELY and ADULT_RATIO * tip.radius_px < 0.9 * narrowest_px for tip in candidates):
        return Retake.WHICH_FINGER  # what shows well may be the adult's, with the child's half hidden
    alike = sorted((tip for tip in whole if tip.radius_px < ADULT_RATIO * narrowest_px), key=lambda tip: -tip.area_px)
    return alike[0] if len(alike) == 1 or alike[0].area_px > DOMINANCE * alike[1].area_px else Retake.WHICH_FINGER


def _hull(region: NDArray[Any], enlargement: NDArray[Any]) -> NDArray[np.float32]:
    corners = cv2.convexHull(cv2.findNonZero(region)).reshape(-1, 2)
    outwards = 0.5 * np.sign(corners - corners.mean(axis=0))  # from the pixels' centres to their edges
    return ((corners + 0.5 + outwards) * enlargement - 0.5).astype(np.float32)
