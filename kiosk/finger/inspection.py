"""What extraction saw in one picture, as facts and as a picture of each stage."""

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.finger.extract import Reading, read_finger
from kiosk.finger.planes import PERIOD_PX, Plane
from kiosk.finger.template import FingerTemplate
from kiosk.images import Image
from kiosk.modality import Inspection, Retake

LARGEST_STAGE_PX = 1280
GREEN, RED = (80, 200, 0), (40, 40, 230)


def inspect(frame: Image) -> Inspection:
    reading = read_finger(frame)
    if isinstance(reading, Retake):
        return Inspection(0.0, reading, {"minutiae": []}, {"fingertip": _outlined(frame, None)})
    ridges, template = reading.ridges, reading.outcome
    period_px = PERIOD_PX * ridges.stretch * float(np.hypot(*ridges.to_frame[:, 0]))
    facts: dict[str, object] = {
        "minutiae": [],
        "outline": np.rint(reading.tip.outline).astype(int).tolist(),
        "ridge_period_px": round(period_px, 1),
    }
    stages = {
        "fingertip": _outlined(frame, reading.tip.outline),
        "contrast": _grey(128 + 55 * ridges.seen),
        "ridges": _grey(128 + 110 * ridges.clean),
        "clarity": _grey(255 * cv2.resize(ridges.clarity, ridges.clean.shape[::-1])),
    }
    if isinstance(template, Retake):
        return Inspection(0.0, template, facts, stages)
    facts["minutiae"] = _minutiae_in_frame(reading, template)
    stages["minutiae"] = _marked(stages["ridges"], template, ridges.stretch)
    return Inspection(template.quality, None, facts, stages)


def _minutiae_in_frame(reading: Reading, template: FingerTemplate) -> list[dict[str, float]]:
    linear, shift = reading.ridges.to_frame[:, :2], reading.ridges.to_frame[:, 2]
    places = reading.ridges.stretch * template.minutiae[:, :2] @ linear.T + shift
    degrees = np.degrees(template.minutiae[:, 2] + np.arctan2(linear[1, 0], linear[0, 0])) % 360
    rows = np.c_[places, degrees, template.minutiae[:, 3]].round(2).tolist()
    return [dict(zip(("x", "y", "degrees", "confidence"), row, strict=True)) for row in rows]


def _grey(plane: Plane) -> Image:
    return plane.clip(0, 255).astype(np.uint8)


def _outlined(frame: Image, outline: NDArray[np.float32] | None) -> Image:
    zoom = min(1.0, LARGEST_STAGE_PX / max(frame.shape[:2]))
    picture = cv2.resize(frame, [max(1, round(zoom * side)) for side in frame.shape[1::-1]])
    picture = picture if picture.ndim == 3 else cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR)
    if outline is not None:
        cv2.polylines(picture, [np.rint(outline * zoom).astype(np.int32)], True, GREEN, 2, cv2.LINE_AA)
    return picture


def _marked(ridges: Image, template: FingerTemplate, stretch: float) -> Image:
    picture = cv2.cvtColor(cv2.resize(ridges // 2 + 110, None, fx=2, fy=2), cv2.COLOR_GRAY2BGR)
    for x, y, cosine, sine, _ in template.points.T:
        place = (round(2 * stretch * x), round(2 * stretch * y))
        cv2.circle(picture, place, 6, RED, 2, cv2.LINE_AA)
        cv2.line(picture, place, (round(place[0] + 20 * cosine), round(place[1] + 20 * sine)), RED, 2, cv2.LINE_AA)
    return picture
