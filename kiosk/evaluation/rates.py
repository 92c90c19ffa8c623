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
    counted = known[:, None] & known
    same = labels[:, None] == labels
    return sorted_pairs(matrix, counted & same, counted & ~same)


def sorted_pairs(matrix: Scores, genuine: NDArray[np.bool_], impostor: NDArray[np.bool_]) -> Pairs:
    """The flagged scores above the diagonal."""
    return Pairs(*(np.sort(np.fmax(matrix[np.triu(kind, 1)], -np.inf)) for kind in (genuine, impostor)))


def thresholds_of(pairs: Pairs) -> NDArray[np.floating]:
    """Wherever the share of true pairs missed changes."""
    turning_points = np.append(pairs.genuine, np.nextafter(pairs.genuine, np.inf))
    return np.unique(np.append(turning_points, [-np.inf, np.inf]))


def trade_off(pairs: Pairs) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """False match and false non-match rates at rising thresholds. Needs pairs of both kinds."""
    thresholds = thresholds_of(pairs)
    false_matches = 1 - np.searchsorted(pairs.impostor, thresholds) / len(pairs.impostor)
    return false_matches, np.searchsorted(pairs.genuine, thresholds) / len(pairs.genuine)


def equal_error_rate(pairs: Pairs) -> float:
    return crossing(*trade_off(pairs))


def crossing(false_matches: NDArray[np.float64], misses: NDArray[np.float64]) -> float:
    return float(np.interp(0, misses - false_matches, misses))


def miss_rate_at(pairs: Pairs, false_match_rate: float) -> float:
    false_matches, misses = trade_off(pairs)
    return float(misses[np.argmax(false_matches <= false_match_rate)])
