"""How alike two fingers are: pair the minutiae, lay one over the other, and weigh what agrees against what does not."""

import numpy as np
from numpy.typing import NDArray

from kiosk.finger.overlap import compare_fields, unpaired, warp_field
from kiosk.finger.pairing import Array, elastic_covariance, grow, pair_rewards, rank_seeds
from kiosk.finger.template import FingerTemplate

SEEDS = 8
DISMISSAL_SUPPORT = 0.0
WEIGHTS = np.array([1, 1, -2, 0.016, 0, 0, 0.09, 0.09])


def compare(probe: FingerTemplate, reference: FingerTemplate) -> float:
    return compare_closely(probe, reference)


def compare_closely(probe: FingerTemplate, reference: FingerTemplate) -> float:
    if min(len(probe.minutiae), len(reference.minutiae)) < 2:
        return float("nan")
    return float(WEIGHTS @ evidence(probe, reference))


def evidence(probe: FingerTemplate, reference: FingerTemplate) -> NDArray[np.float64]:
    likeness, likest, support = rank_seeds(probe.points, probe.codes, reference.points, reference.codes)
    rewards, elastic = pair_rewards(probe.points, reference.points, likeness), elastic_covariance(probe.points)
    pairings = []
    for _ in range(SEEDS):
        seed = support.argmax()
        if support[seed] < 0:
            break
        pairings.append(grow(probe.points, reference.points, rewards, elastic, seed, likest[seed]))
        support[pairings[-1][1] == likest] = -1  # these seeds would find the same pairs again
    ratio, partner = max(pairings, key=lambda pairing: pairing[0])
    return _weigh(probe, reference, ratio, partner, likeness, elastic)


def _weigh(
    probe: FingerTemplate, reference: FingerTemplate, ratio: float, partner: Array, likeness: Array, elastic: Array
) -> NDArray[np.float64]:
    own = np.flatnonzero(partner >= 0)
    other = partner[own]
    warp = warp_field(probe.points[:, own], reference.points[:, other], elastic[own][:, own], probe.field.shape)
    shared, shared_there = np.zeros(warp.shape, np.float32), np.zeros(reference.field.shape[:2], np.float32)
    sums = np.zeros(5)
    compare_fields(probe.field, reference.field, warp, shared, shared_there, sums)
    missing = unpaired(probe.points, own, shared) + unpaired(reference.points, other, shared_there)
    return np.array([ratio, likeness[own, other].sum(), missing, *sums])
