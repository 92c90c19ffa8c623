"""From a recogniser's score to evidence: 6 means that one comparison of strangers in 10**6 scores as high."""

import math
from collections.abc import Sequence
from functools import cache

import msgspec
import numpy as np

from kiosk.positions import Trait
from kiosk.resources import MODELS

CALIBRATION_FILE = MODELS / "calibration.json"


class Calibration(msgspec.Struct, frozen=True):
    version: str  # of the recogniser that was measured
    impostor_pairs: int
    scores: tuple[float, ...]  # rising
    evidences: tuple[float, ...]  # measured at each of those scores
    tail_score_per_decade: float  # fitted, for scores above the last
    good_quality: float  # two samples this good, of one finger or eye, almost always match

    def evidence(self, score: float) -> float:
        beyond = max(0.0, score - self.scores[-1]) / self.tail_score_per_decade
        return float(np.interp(score, self.scores, self.evidences, left=0)) + beyond


@cache
def calibrations() -> dict[Trait, Calibration]:
    return msgspec.json.decode(CALIBRATION_FILE.read_bytes(), type=dict[Trait, Calibration])


def fused(total: float, count: int) -> float:
    """The evidence in `count` independent comparisons whose own evidences sum to `total` (Fisher's method)."""
    nats = max(total, 0) * math.log(10)
    return nats / math.log(10) - math.log10(sum(nats**k / math.factorial(k) for k in range(max(count, 1))))


def best_of(evidences: Sequence[float]) -> float:
    """The evidence in the best of several tries at one finger, each of which gave a stranger another chance."""
    return max(0.0, max(evidences) - math.log10(len(evidences)))
