"""What `kiosk inspect` shows of an eye."""

import cv2
import numpy as np

from kiosk.images import Image
from kiosk.iris import iso
from kiosk.iris.code import FULL_SCALE, MARGIN, RINGS
from kiosk.iris.outline import Outline
from kiosk.iris.pipeline import Reading, read_eye
from kiosk.modality import Inspection, Retake

PUPIL_COLOUR, IRIS_COLOUR = (0, 200, 255), (80, 220, 80)
SHOWN_STRIP_PX = 1024, 128


def inspect_eye(frame: Image) -> Inspection:
    reading = read_eye(frame)
    if isinstance(reading, Retake):
        return Inspection(0.0, reading, {"pupil": None, "iris": None}, {})
    eye, verdict = reading.eye, reading.verdict
    metrics = iso.metrics(reading.grey, eye, reading.mask) | {"overall_quality": 100 * verdict.quality}
    facts = {
        "pupil": _circle(eye.pupil),
        "iris": _circle(eye.iris),
        "iso": {name: round(float(value), 2) for name, value in metrics.items()},
        "texture_contrast": round(reading.clarity.contrast, 4),
        "focus": round(reading.clarity.focus, 3),
        "noise_share": round(reading.clarity.noise_share, 3),
    }
    return Inspection(verdict.quality, verdict.refusal, facts, _stages(reading))


def _circle(outline: Outline) -> dict[str, float]:
    return {"x": round(outline.x, 1), "y": round(outline.y, 1), "radius": round(outline.radius, 1)}


def _stages(reading: Reading) -> dict[str, Image]:
    outlined = cv2.cvtColor(reading.grey, cv2.COLOR_GRAY2BGR)
    thickness_px = max(1, round(reading.eye.iris.radius / 80))
    for outline, colour in ((reading.eye.pupil, PUPIL_COLOUR), (reading.eye.iris, IRIS_COLOUR)):
        cv2.polylines(outlined, [outline.curve().round().astype(np.int32)], True, colour, thickness_px, cv2.LINE_AA)
    template = reading.template()
    texture = template.code.planes[0].reshape(-1, RINGS)[MARGIN:-MARGIN].T
    strips = {"strip": reading.strip, "mask": template.strip, "code": 128 + texture * (127 / FULL_SCALE)}
    shown = {name: cv2.resize(cv2.convertScaleAbs(strip), SHOWN_STRIP_PX) for name, strip in strips.items()}
    return {"outlines": outlined, **shown}
