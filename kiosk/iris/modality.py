"""The iris, behind the interface that it shares with fingers."""

import math

import numpy as np
from numpy.typing import NDArray

from kiosk.images import Image
from kiosk.iris import template as templates
from kiosk.iris.inspection import inspect_eye
from kiosk.iris.matching import NO_RESULT, match
from kiosk.iris.pipeline import read_eye
from kiosk.iris.template import IrisTemplate
from kiosk.iris.traces import shared_traces
from kiosk.iris.turns import SKETCH_TERMS, screen_sketches
from kiosk.iris.verdict import advise
from kiosk.modality import Assessment, Modality, Retake

CLOSE_TRIES = 8
CHANCE_SCORE = 0.21  # one pair of strangers in 10,000 scores more, on the development sets
ENTRY_SCALE = 600  # a sketch has length 1, so that its usual term of 0.044 becomes 27 of a byte's 127


class Iris:
    version = "iris-1"  # codes and index entries come from the stored strip alone, whichever segmenter unrolled it
    entry_bytes = SKETCH_TERMS

    inspect = staticmethod(inspect_eye)
    mirror = staticmethod(templates.mirror)
    dump = staticmethod(templates.dump)
    load = staticmethod(templates.load)

    def assess(self, frame: Image) -> Assessment:
        reading = read_eye(frame)
        if isinstance(reading, Retake):
            return Assessment(0.0, reading)
        outlines = reading.eye.iris.curve(), reading.eye.pupil.curve()
        hint = reading.verdict.refusal or advise(reading.grey, reading.eye, reading.mask, reading.clarity)
        return Assessment(reading.verdict.quality, hint, outlines)

    def extract(self, frame: Image) -> IrisTemplate | Retake:
        reading = read_eye(frame)
        if isinstance(reading, Retake):
            return reading
        return reading.verdict.refusal or reading.template()

    def compare(self, probe: IrisTemplate, reference: IrisTemplate) -> float:
        return _similarity(probe, reference, 1)

    def compare_closely(self, probe: IrisTemplate, reference: IrisTemplate) -> float:
        return _similarity(probe, reference, CLOSE_TRIES)

    def index_entry(self, template: IrisTemplate) -> bytes:
        return np.clip(np.rint(template.code.sketch * ENTRY_SCALE), -127, 127).astype(np.int8).tobytes()

    def screen(self, probe: IrisTemplate, entries: NDArray[np.uint8]) -> NDArray[np.float32]:
        rows = np.ascontiguousarray(entries).view(np.int8)
        rows.flags.writeable = False  # numba would compile writable and read-only arrays apart
        return screen_sketches(probe.code.sketch / np.float32(ENTRY_SCALE), rows)


def _similarity(probe: IrisTemplate, reference: IrisTemplate, tries: int) -> float:
    mine, theirs = probe.code, reference.code
    score, unturned = match(
        mine.planes, mine.sketch, mine.spectrum, theirs.planes, theirs.sketch, theirs.spectrum, tries
    )
    if unturned and score > CHANCE_SCORE:
        return max(score - shared_traces(probe.traces, reference.traces), CHANCE_SCORE)
    return math.nan if score == NO_RESULT else score


IRIS: Modality[IrisTemplate] = Iris()
