"""What `kiosk inspect` shows of Child-CLEF: the paper's figure of its stages, and the minutiae."""

import cv2
import numpy as np

from kiosk.finger.child_clef.pipeline import Reading, read_finger
from kiosk.finger.inspection import RED
from kiosk.images import Image
from kiosk.modality import Inspection, Retake

MARK_PX = 12


def inspect(frame: Image) -> Inspection:
    reading = read_finger(frame)
    if isinstance(reading, Retake):
        return Inspection(0.0, reading, {"minutiae": []}, {})
    places = reading.origin + (reading.minutiae[:, :2] + 0.5) / reading.zoom
    rows = np.c_[places, np.degrees(reading.minutiae[:, 2]) % 360, reading.minutiae[:, 3]].round(2).tolist()
    facts = {
        "minutiae": [{"x": x, "y": y, "degrees": degrees, "confidence": score} for x, y, degrees, score in rows],
        "ridge_period_px": round(reading.enhanced.period_px / reading.zoom, 2),
    }
    outcome = reading.outcome()
    if isinstance(outcome, Retake):
        return Inspection(0.0, outcome, facts, _stages(reading))
    return Inspection(outcome.quality, None, facts, _stages(reading))


def _stages(reading: Reading) -> dict[str, Image]:
    enhanced = reading.enhanced
    ridges = cv2.convertScaleAbs(enhanced.ridges.clip(-1, 1), alpha=127, beta=128)
    marked = cv2.cvtColor(ridges, cv2.COLOR_GRAY2BGR)
    for x, y, direction, _ in reading.minutiae.tolist():
        tip = round(x + MARK_PX * np.cos(direction)), round(y + MARK_PX * np.sin(direction))
        cv2.drawMarker(marked, (round(x), round(y)), RED, cv2.MARKER_SQUARE, MARK_PX // 2)
        cv2.line(marked, (round(x), round(y)), tip, RED, 1, cv2.LINE_AA)
    return {
        "sharpened": enhanced.sharpened,
        "normalised": enhanced.normalised,
        "smoothed": cv2.convertScaleAbs(enhanced.smoothed),
        "region": cv2.convertScaleAbs(enhanced.smoothed * enhanced.region),
        "enhanced": ridges,
        "minutiae": marked,
    }
