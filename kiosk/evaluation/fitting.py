"""Fitting a calibration to labelled sets. One curve serves every sensor, so it follows whichever set is worst."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import cv2
import numpy as np
from msgspec.structs import replace

from kiosk.errors import Refusal
from kiosk.evaluation.manifest import Picture
from kiosk.evaluation.rates import Pairs, Scores, pairs_of
from kiosk.evaluation.scoring import compare_all, extract_all
from kiosk.identity.calibration import Calibration
from kiosk.identity.matching import DIFFERS
from kiosk.identity.workers import in_parallel
from kiosk.images import Image, read_image
from kiosk.modality import Modality, Retake

EVIDENCES = np.arange(0, 4.01, 0.25)  # sets of 10**4 to 10**5 pairs say nothing beyond this
FEWEST_ABOVE = 25  # a quantile with fewer pairs above it is noise, and the fitted tail takes over
FEWEST_STRANGERS = 20 * FEWEST_ABOVE
TAIL_CAUTION = 1.5  # beyond the measurements, each decade costs this many times the fitted step
FALSE_ACCUSATION_RATE = 0.002  # of true pairs whose two samples are both called good


@dataclass(frozen=True)
class Measured:
    pairs: Pairs
    genuine: Scores  # true pairs, spoilt ones included
    genuine_quality: Scores  # of the poorer picture in each of those


def measure(modality: Modality[Any], pictures: Sequence[Picture]) -> Measured:
    """Collected sets hold few really poor pictures, so each is also spoilt, and compared with another of its own."""
    extracted = extract_all(modality, [picture.path for picture in pictures])
    scores = compare_all(modality.compare_closely, extracted)[0]
    templates = {row: one.template for row, one in enumerate(extracted) if one.template and pictures[row].identity}
    true_pairs = [(a, b) for a, b in combinations(templates, 2) if pictures[a].identity == pictures[b].identity]
    trials = [(scores[a, b], min(templates[a].quality, templates[b].quality)) for a, b in true_pairs]

    def spoilt_trial(pair: tuple[int, int]) -> tuple[float, float]:
        row, other = pair
        probe = modality.extract(spoilt(read_image(pictures[row].path), np.random.default_rng(row)))
        if isinstance(probe, Retake):
            return math.nan, 0
        return modality.compare_closely(probe, templates[other]), min(probe.quality, templates[other].quality)

    trials += in_parallel(spoilt_trial, list(dict(true_pairs).items()))
    genuine, qualities = np.array([trial for trial in trials if not math.isnan(trial[0])], np.float32).T
    return Measured(pairs_of(scores, [picture.identity for picture in pictures]), genuine, qualities)


def spoilt(image: Image, random: np.random.Generator) -> Image:
    """Out of focus, moving, dim or partly covered, by an amount from harmless to hopeless."""
    picture: Image = image.astype(np.float32)
    harm, size_px = random.uniform(0.1, 1), min(image.shape[:2])
    match random.integers(4):
        case 0:
            picture = cv2.GaussianBlur(picture, (0, 0), 0.014 * harm * size_px)
        case 1:
            picture = cv2.blur(picture, random.permutation([1, 1 + int(0.06 * harm * size_px)]).tolist())
        case 2:
            picture *= 0.4 * 0.1**harm
        case _:
            picture[: int((0.25 + 0.4 * harm) * len(picture))] = picture.mean(axis=(0, 1))
    picture += random.uniform(0, 3) * random.standard_normal(picture.shape, np.float32)
    return picture.clip(0, 255).round().astype(np.uint8)


def fit(version: str, sets: Sequence[Measured]) -> Calibration:
    impostors = [one.pairs.impostor[np.isfinite(one.pairs.impostor)] for one in sets]
    if min(map(len, impostors)) < FEWEST_STRANGERS:
        raise Refusal("Each set needs at least {count} pairs of strangers.", count=FEWEST_STRANGERS)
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
    highest = impostors[-max(len(impostors) // 100, FEWEST_ABOVE) :]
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
