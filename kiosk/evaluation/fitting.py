"""Fitting a calibration to labelled sets. One curve serves every sensor, so it follows whichever set is worst."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from msgspec.structs import replace

from kiosk.errors import Refusal
from kiosk.evaluation.manifest import Picture
from kiosk.evaluation.rates import Pairs, Scores, pairs_of
from kiosk.evaluation.scoring import compare_all, extract_all
from kiosk.identity.calibration import Calibration
from kiosk.identity.matching import DIFFERS
from kiosk.modality import Modality

EVIDENCES = np.arange(0, 4.01, 0.25)  # sets of 10**4 to 10**5 pairs say nothing beyond this
FEWEST_ABOVE = 25  # a quantile with fewer pairs above it is noise, and the fitted tail takes over
TAIL_CAUTION = 1.5  # beyond the measurements, each decade costs this many times the fitted step
FALSE_ACCUSATION_RATE = 0.001  # of true pairs whose two samples are both called good


@dataclass(frozen=True)
class Measured:
    pairs: Pairs
    genuine: Scores  # in the same order as
    genuine_quality: Scores  # the poorer picture's


def measure(modality: Modality[Any], pictures: Sequence[Picture]) -> Measured:
    extracted = extract_all(modality, [picture.path for picture in pictures])
    qualities = np.array([one.template.quality if one.template else 0 for one in extracted], np.float32)
    return measured(compare_all(modality.compare_closely, extracted)[0], [p.identity for p in pictures], qualities)


def measured(scores: Scores, identities: Sequence[str | None], qualities: Scores) -> Measured:
    labels = np.array([identity or "" for identity in identities])
    genuine = np.triu((labels[:, None] == labels) & (labels != "") & ~np.isnan(scores), 1)
    return Measured(pairs_of(scores, identities), scores[genuine], np.minimum(qualities[:, None], qualities)[genuine])


def fit(version: str, sets: Sequence[Measured]) -> Calibration:
    impostors = [one.pairs.impostor[np.isfinite(one.pairs.impostor)] for one in sets]
    if min(map(len, impostors)) < 100 * FEWEST_ABOVE:
        raise Refusal("Each set needs at least {count} pairs of strangers.", count=100 * FEWEST_ABOVE)
    curves, steps = zip(*map(_curve, impostors), strict=True)
    scores = np.max(curves, axis=0) + 1e-4 * np.arange(len(EVIDENCES))  # strictly rising, whatever the ties
    calibration = Calibration(
        version=version,
        impostor_pairs=sum(map(len, impostors)),
        scores=tuple(scores.round(4).tolist()),
        evidences=tuple(EVIDENCES.tolist()),
        tail_score_per_decade=round(TAIL_CAUTION * max(steps), 4),
        good_quality=1,
    )
    return replace(calibration, good_quality=_good_quality(calibration, sets))


def _curve(impostors: Scores) -> tuple[Scores, float]:
    """The score at each of EVIDENCES, and the step per decade of an exponential tail fitted to the highest 1%."""
    highest = impostors[-len(impostors) // 100 :]
    step = float(np.mean(highest - highest[0])) * math.log(10)
    reach = np.minimum(EVIDENCES, math.log10(len(impostors) / FEWEST_ABOVE))
    return np.quantile(impostors, 1 - 10**-reach) + step * (EVIDENCES - reach), step


def _good_quality(calibration: Calibration, sets: Sequence[Measured]) -> float:
    qualities = np.concatenate([one.genuine_quality for one in sets])
    missed = np.array([calibration.evidence(score) < DIFFERS for one in sets for score in one.genuine])
    safe = (
        quality
        for quality in np.arange(0.01, 1, 0.01)
        if missed[qualities >= quality].sum() <= FALSE_ACCUSATION_RATE * (qualities >= quality).sum()
    )
    return round(float(next(safe, 1)), 2)
