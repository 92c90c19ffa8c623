"""Identification as the fingerprint paper counts it: each picture is searched for among all the others.

Each is searched for twice: as an enrolled child, and as a new one, with the rest of its own finger or eye left out.
"""

from dataclasses import dataclass

import numpy as np

from kiosk.evaluation.trials import Trials


@dataclass(frozen=True)
class Searches:
    """In percent. All but rank-1 are at the threshold that is the most accurate on these pictures."""

    rank_1: float
    precision: float
    recall: float
    f1: float
    accuracy: float
    threshold: float | None  # None if naming nobody does best


def search_all(trials: Trials) -> Searches:
    """Needs a true pair. A tie with a stranger counts as naming the stranger."""
    genuine = trials.genuine
    own, stranger = (
        np.fmax.reduce(trials.scores, axis=1, where=kind, initial=-np.inf)[genuine.any(axis=1)]
        for kind in (genuine, trials.impostor)
    )
    right = own > stranger
    thresholds = np.append(np.inf, np.unique(own[right])[::-1])
    found, misnamed, alarms = (
        len(scores) - np.searchsorted(np.sort(scores), thresholds)
        for scores in (own[right], stranger[~right], stranger)
    )
    best = int(np.argmax(found - alarms))
    true_positives, false_positives = int(found[best]), int(misnamed[best] + alarms[best])
    false_negatives, true_negatives = len(own) - true_positives - int(misnamed[best]), len(own) - int(alarms[best])
    return Searches(
        rank_1=100 * float(right.mean()),
        precision=100 * true_positives / max(true_positives + false_positives, 1),
        recall=100 * true_positives / max(true_positives + false_negatives, 1),
        f1=200 * true_positives / max(2 * true_positives + false_positives + false_negatives, 1),
        accuracy=100 * (true_positives + true_negatives) / (2 * len(own)),
        threshold=float(thresholds[best]) if best else None,
    )
