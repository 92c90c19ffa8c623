"""A 95% confidence interval for the equal error rate. One child's pairs err together, so children are resampled."""

import math

import numpy as np
from numpy.typing import NDArray

from kiosk.evaluation.rates import Pairs, Scores, crossing, thresholds_of
from kiosk.evaluation.trials import Flags, Trials

RESAMPLINGS = 500
FEWEST_SUBJECTS = 5
MOST_PAIRS = 100_000  # of each kind; beyond this an even sample of them stands for all


def equal_error_interval(trials: Trials) -> tuple[float, float] | None:
    """None for too few children with a true pair.

    Resampling cannot show a kind of child that was never met, so the top is at least the share of children that a set
    of this size could well have missed: about 3 over their number.
    """
    children = len(np.unique(trials.subjects[trials.genuine.any(axis=1)]))
    if children < FEWEST_SUBJECTS:
        return None
    (genuine, genuine_of), (impostor, impostor_of) = (
        _sampled(trials, kind) for kind in (trials.genuine, trials.impostor)
    )
    thresholds = thresholds_of(Pairs(genuine, impostor))
    kinds = (genuine_of, np.searchsorted(genuine, thresholds)), (impostor_of, np.searchsorted(impostor, thresholds))
    subjects, random, rates = np.unique(trials.subjects[trials.counted.any(axis=1)]), np.random.default_rng(0), []
    for _ in range(RESAMPLINGS):
        copies = np.bincount(random.choice(subjects, len(subjects)), minlength=subjects.max() + 1)
        misses, rejected = (_weight_below(copies, *kind) for kind in kinds)
        if misses[-1] and rejected[-1]:
            rates.append(crossing(1 - rejected / rejected[-1], misses / misses[-1]))
    low, high = np.percentile(rates, (2.5, 97.5))
    return float(low), max(float(high), 1 - 0.05 ** (1 / children))


def _sampled(trials: Trials, kind: Flags) -> tuple[Scores, NDArray[np.intp]]:
    """Rising scores, and the two subjects of each."""
    upper = np.triu(kind, 1)
    stride = math.ceil(np.count_nonzero(upper) / MOST_PAIRS)
    while math.gcd(stride, len(kind)) > 1:  # or only some columns would be visited
        stride += 1
    places = np.array(np.divmod(stride * np.flatnonzero(upper.ravel()[::stride]), len(kind)))
    scores = np.fmax(trials.scores[places[0], places[1]], -np.inf)
    order = np.argsort(scores)
    return scores[order], trials.subjects[places[:, order]]


def _weight_below(copies: NDArray[np.intp], subjects: NDArray[np.intp], places: NDArray[np.intp]) -> NDArray[np.intp]:
    """A child drawn twice brings its own pairs twice, and its pairs with each other child once for each meeting."""
    first, second = subjects
    return np.append(0, np.cumsum(copies[first] * np.where(first == second, 1, copies[second])))[places]
