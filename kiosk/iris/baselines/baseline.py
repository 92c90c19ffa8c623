"""What the baselines share: everything up to the unrolled iris, and how far they search for a turned head."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

import cv2

from kiosk.images import Image
from kiosk.iris.inspection import SHOWN_STRIP_PX, inspect_eye
from kiosk.iris.outline import Values
from kiosk.iris.pipeline import read_eye
from kiosk.iris.strip import Mask, unwrap
from kiosk.modality import Inspection, Retake

MOST_TURN_DEGREES = 35


class Shown(Protocol):
    def picture(self) -> Image: ...


Code = TypeVar("Code", bound=Shown)


@dataclass(frozen=True)
class Encoded(Generic[Code]):
    code: Code
    quality: float


@dataclass(frozen=True)
class Baseline(Generic[Code]):
    """A `kiosk.modality.Method` made of one encoder and its comparison."""

    strip_shape: tuple[int, int]
    encode: Callable[[Values, Mask], Code]
    similarity: Callable[[Code, Code], float]

    def extract(self, frame: Image) -> Encoded[Code] | Retake:
        reading = read_eye(frame)
        if isinstance(reading, Retake):
            return reading
        if reading.verdict.refusal:
            return reading.verdict.refusal
        return Encoded(self.encode(*unwrap(reading.grey, reading.eye, *self.strip_shape)), reading.verdict.quality)

    def compare(self, probe: Encoded[Code], reference: Encoded[Code]) -> float:
        return self.similarity(probe.code, reference.code)

    def inspect(self, frame: Image) -> Inspection:
        seen, template = inspect_eye(frame), self.extract(frame)
        if isinstance(template, Retake):
            return seen
        code = cv2.resize(template.code.picture(), SHOWN_STRIP_PX, interpolation=cv2.INTER_NEAREST)
        return replace(seen, stages={**seen.stages, "code": code})


def filter_strip(strip: Values, kernel: Values) -> Values:
    """Correlate, wrapping round the eye and repeating the first and last rows."""
    margin = kernel.shape[1] // 2
    wrapped = cv2.copyMakeBorder(strip, 0, 0, margin, margin, cv2.BORDER_WRAP)
    return cv2.filter2D(wrapped, cv2.CV_32F, kernel, borderType=cv2.BORDER_REPLICATE)[:, margin:-margin]
