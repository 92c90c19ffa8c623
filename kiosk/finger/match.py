"""How alike two fingers are: pair the minutiae, lay one over the other, and weigh what agrees against what does not."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kiosk.finger.overlap import PHASE_GAPS, compare_fields, unpaired
from kiosk.finger.pairing import Array, elastic_covariance, grow, pair_rewards, rank_seeds
from kiosk.finger.template import FingerTemplate
from kiosk.finger.warp import warp_field

SEEDS = 12
ALIGNMENTS = 3
GLANCE_SEEDS = 4
DISMISSED = -20.0
WEIGHTS = np.array([1, 1, -2, 0.016, 0, 0, 0.09, 0.09])


@dataclass(frozen=True)
class _Alignment:
    ratio: float  # the pairs' log-likelihood ratio
    partner: Array  # of each probe minutia, or -1


def compare(probe: FingerTemplate, reference: FingerTemplate) -> float:
    """As `compare_closely`, except that clear pictures which plainly differ are dismissed early."""
    if min(len(probe.minutiae), len(reference.minutiae)) < 2:
        return float("nan")
    support = rank_seeds(probe.points, probe.codes, reference.points, reference.codes)[2].max()
    if support < 0.8 and min(probe.quality, reference.quality) > 0.7:
        return DISMISSED + float(support)
    return compare_closely(probe, reference)


def compare_closely(probe: FingerTemplate, reference: FingerTemplate) -> float:
    """The same whichever comes first."""
    if min(len(probe.minutiae), len(reference.minutiae)) < 2:
        return float("nan")
    return (_one_way(probe, reference) + _one_way(reference, probe)) / 2


def _one_way(probe: FingerTemplate, reference: FingerTemplate) -> float:
    return max(float(WEIGHTS @ found) for found in evidence(probe, reference))


def evidence(
    probe: FingerTemplate, reference: FingerTemplate, seeds: int = SEEDS, alignments: int = ALIGNMENTS
) -> list[NDArray[np.float64]]:
    """What speaks for and against each of the likeliest ways of laying one finger over the other."""
    likeness, likest, support = rank_seeds(probe.points, probe.codes, reference.points, reference.codes)
    rewards, elastic = pair_rewards(probe.points, reference.points, likeness), elastic_covariance(probe.points)
    grown = []
    for _ in range(seeds):
        if support[seed := int(support.argmax())] < 0:
            break
        grown.append(_Alignment(*grow(probe.points, reference.points, rewards, elastic, seed, likest[seed])))
        support[grown[-1].partner == likest] = -1  # these seeds would find the same pairs again
    grown.sort(key=lambda alignment: -alignment.ratio)
    return [_weigh(probe, reference, alignment, likeness, elastic) for alignment in grown[:alignments]]


def _weigh(
    probe: FingerTemplate, reference: FingerTemplate, alignment: _Alignment, likeness: Array, elastic: Array
) -> NDArray[np.float64]:
    own = (alignment.partner >= 0).nonzero()[0]
    other = alignment.partner[own]
    warp = np.empty((2, *probe.field.shape[:2]), np.float32)
    warp_field(probe.points, reference.points, own, other, elastic, warp)
    shared, shared_there = (np.zeros(finger.field.shape[:2], np.float32) for finger in (probe, reference))
    sums = np.zeros(2 + len(PHASE_GAPS))
    compare_fields(probe.field, reference.field, warp, shared, shared_there, sums)
    missing = unpaired(probe.points, own, shared) + unpaired(reference.points, other, shared_there)
    return np.array([alignment.ratio, likeness[own, other].sum(), missing, *sums])
