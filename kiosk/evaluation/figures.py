"""The figures that the two papers report, for one method on one set."""

from dataclasses import dataclass

import numpy as np

from kiosk.evaluation.evaluate import QUOTED_FALSE_MATCH_RATE, Evaluation
from kiosk.evaluation.interval import equal_error_interval
from kiosk.evaluation.rates import Pairs, equal_error_rate, miss_rate_at, sorted_pairs
from kiosk.evaluation.searches import Searches, search_all
from kiosk.evaluation.trials import Trials, by_age, by_child, by_picture


@dataclass(frozen=True)
class Figures:
    """Rates are in percent."""

    subjects: int  # that have a true pair
    genuine_pairs: int
    impostor_pairs: int
    eer: float
    eer_interval: tuple[float, float] | None
    fnmr: float
    auc: float
    d_prime: float | None
    failure_to_match: float
    searches: Searches


@dataclass(frozen=True)
class Breakdown:
    """None, or left out, where there are not pairs of both kinds."""

    per_picture: Figures | None
    per_child: Figures | None
    by_age: dict[str, Figures]


def break_down(evaluation: Evaluation) -> Breakdown:
    trials = by_picture(evaluation.scores, evaluation.pictures)
    children = by_child(evaluation.scores, evaluation.pictures)
    ages = {
        name: figures for name, band in by_age(trials, evaluation.pictures).items() if (figures := figures_of(band))
    }
    return Breakdown(figures_of(trials), figures_of(children) if children else None, ages)


def figures_of(trials: Trials) -> Figures | None:
    pairs = sorted_pairs(trials.scores, trials.genuine, trials.impostor)
    if not (len(pairs.genuine) and len(pairs.impostor)):
        return None
    interval = equal_error_interval(trials)
    unscored = int(np.isinf(pairs.genuine).sum() + np.isinf(pairs.impostor).sum())
    return Figures(
        subjects=len(np.unique(trials.subjects[trials.genuine.any(axis=1)])),
        genuine_pairs=len(pairs.genuine),
        impostor_pairs=len(pairs.impostor),
        eer=100 * equal_error_rate(pairs),
        eer_interval=(100 * interval[0], 100 * interval[1]) if interval else None,
        fnmr=100 * miss_rate_at(pairs, QUOTED_FALSE_MATCH_RATE),
        auc=100 * area_under_curve(pairs),
        d_prime=decidability(pairs),
        failure_to_match=100 * unscored / (len(pairs.genuine) + len(pairs.impostor)),
        searches=search_all(trials),
    )


def area_under_curve(pairs: Pairs) -> float:
    """The chance that a true pair outscores a pair of strangers, with a tie as half."""
    below = np.searchsorted(pairs.impostor, pairs.genuine), np.searchsorted(pairs.impostor, pairs.genuine, "right")
    return float(np.mean(below)) / len(pairs.impostor)


def decidability(pairs: Pairs) -> float | None:
    """Daugman's d′, over the pairs that have a score."""
    genuine, impostor = (scores[np.isfinite(scores)] for scores in (pairs.genuine, pairs.impostor))
    if not (len(genuine) and len(impostor) and (variance := float(genuine.var() + impostor.var()) / 2)):
        return None
    return float(genuine.mean() - impostor.mean()) / variance**0.5
