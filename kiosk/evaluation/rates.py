"""Error rates of a score matrix. Every unordered pair counts, and a refused image scores lowest."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float32]


@dataclass(frozen=True)
class Pairs:
    """Sorted scores, with minus infinity for a pair that could not be compared."""

    genuine: Scores
    impostor: Scores


def pairs_of(matrix: Scores, identities: Sequence[str | None]) -> Pairs:
    """An image whose identity is None is in no pair."""
    known = np.array([identity is not None for identity in identities])
    labels = np.unique([identity or "" for identity in identities], return_inverse=True)[1]
    counted = np.triu(known[:, None] & known, 1)
    same = labels[:, None] == labels
    genuine, impostor = (np.sort(np.fmax(matrix[counted & kind], -np.inf)) for kind in (same, ~same))
    return Pairs(genuine, impostor)


def trade_off(pairs: Pairs) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """False match and false non-match rates at rising thresholds. Needs pairs of both kinds."""
    turning_points = np.append(pairs.genuine, np.nextafter(pairs.genuine, np.inf))
    thresholds = np.unique(np.append(turning_points, [-np.inf, np.inf]))
    false_matches = 1 - np.searchsorted(pairs.impostor, thresholds) / len(pairs.impostor)
    return false_matches, np.searchsorted(pairs.genuine, thresholds) / len(pairs.genuine)


def equal_error_rate(pairs: Pairs) -> float:
    false_matches, misses = trade_off(pairs)
    return float(np.interp(0, misses - false_matches, misses))


def miss_rate_at(pairs: Pairs, false_match_rate: float) -> float:
    false_matches, misses = trade_off(pairs)
    return float(misses[np.argmax(false_matches <= false_match_rate)])
