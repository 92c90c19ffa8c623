"""A method's error rates and speed on a set of pictures."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from kiosk.evaluation.manifest import Picture
from kiosk.evaluation.rates import Pairs, Scores, equal_error_rate, miss_rate_at, pairs_of
from kiosk.evaluation.scoring import Extracted, compare_all, extract_all, typical_extraction_s
from kiosk.files import replacing
from kiosk.modality import Method
from kiosk.progress import Progress, silent

QUOTED_FALSE_MATCH_RATE = 0.001


@dataclass(frozen=True)
class Evaluation:
    pictures: Sequence[Picture]
    extracted: Sequence[Extracted]
    scores: Scores  # every pair, in the manifest's order
    pairs: Pairs
    compare_s: float | None


@dataclass(frozen=True)
class Summary:
    """Rates are in percent, and None without pairs of both kinds. Times are one core's."""

    images: int
    dropped: int  # as blurred, before any method saw them
    refused: int
    refusals: dict[str, int]
    genuine_pairs: int
    impostor_pairs: int
    eer: float | None
    fnmr: float | None  # at QUOTED_FALSE_MATCH_RATE
    extract_ms: float | None
    compare_us: float | None


def evaluate(
    method: Method[Any], pictures: Sequence[Picture], extracting: Progress = silent, comparing: Progress = silent
) -> Evaluation:
    kept = iter(extract_all(method, [picture.path for picture in pictures if not picture.dropped], extracting))
    extracted = [Extracted(None) if picture.dropped else next(kept) for picture in pictures]
    scores, compare_s = compare_all(method.compare, extracted, comparing)
    pairs = pairs_of(scores, [picture.identity for picture in pictures])
    return Evaluation(pictures, extracted, scores, pairs, compare_s)


def summarise(evaluation: Evaluation) -> Summary:
    pairs, extract_s = evaluation.pairs, typical_extraction_s(evaluation.extracted)
    refusals = Counter(one.refusal for one in evaluation.extracted if one.refusal)
    rated = len(pairs.genuine) and len(pairs.impostor)
    return Summary(
        images=len(evaluation.pictures),
        dropped=sum(picture.dropped for picture in evaluation.pictures),
        refused=refusals.total(),
        refusals=dict(refusals.most_common()),
        genuine_pairs=len(pairs.genuine),
        impostor_pairs=len(pairs.impostor),
        eer=round(100 * equal_error_rate(pairs), 3) if rated else None,
        fnmr=round(100 * miss_rate_at(pairs, QUOTED_FALSE_MATCH_RATE), 3) if rated else None,
        extract_ms=extract_s and round(1e3 * extract_s, 1),
        compare_us=evaluation.compare_s and round(1e6 * evaluation.compare_s, 1),
    )


def save_scores(evaluations: Mapping[str, Evaluation], path: Path) -> None:
    """`scores` holds the first method's matrix. Where there are several, each is under its own name too."""
    matrices: dict[str, Any] = {name: evaluation.scores for name, evaluation in evaluations.items()}
    with replacing(path) as draft, draft.open("wb") as file:
        np.savez(file, scores=next(iter(matrices.values())), **(matrices if len(matrices) > 1 else {}))
