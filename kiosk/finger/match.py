"""How alike two fingers are: pair the minutiae, lay one over the other, and weigh what agrees against what does not."""

import math
from functools import cached_property

import numpy as np

from kiosk.finger.overlap import compare_fields, unpaired
from kiosk.finger.pairing import Array, elastic_covariance, grow, pair_rewards, rank_seeds
from kiosk.finger.template import FingerTemplate
from kiosk.finger.warp import warp_field

SEEDS, ALIGNMENTS = 12, 3  # grown, and then weighed, in a close comparison
GLANCE_SEEDS = 3

# Beside the pairs' own log-likelihood ratio. Fitted on the development sets, then rounded.
LIKENESS_WEIGHT, UNPAIRED_WEIGHT, RIDGES_WEIGHT = 2.0, -2.5, 0.25

# The short cuts. Each is set so that almost no true pair of the development sets loses by it.
LEAST_SUPPORT = 0.5  # of the best seed, between two easy fingers
DISMISSED = -40.0  # the score of a pair with less
DOUBTFUL = (-12.0, 80.0)  # a glance that falls between these is followed by a close comparison
EASY = 0.3  # between poorer fingers than this, every glance is


def compare(probe: FingerTemplate, reference: FingerTemplate) -> float:
    """As `compare_closely`, but stopping early where the answer is plain."""
    if min(len(probe.minutiae), len(reference.minutiae)) < 2:
        return math.nan
    overlay = _Overlay(probe, reference)
    ease = _ease(probe) * _ease(reference)
    if (support := float(overlay.support.max())) < LEAST_SUPPORT * ease:
        return DISMISSED + support
    glance = overlay.score(GLANCE_SEEDS, 1)
    if ease > EASY and not DOUBTFUL[0] < glance < DOUBTFUL[1]:
        return glance
    return (overlay.score(SEEDS, ALIGNMENTS) + _Overlay(reference, probe).score(SEEDS, ALIGNMENTS)) / 2


def compare_closely(probe: FingerTemplate, reference: FingerTemplate) -> float:
    """The same whichever comes first."""
    if min(len(probe.minutiae), len(reference.minutiae)) < 2:
        return math.nan
    return sum(_Overlay(*fingers).score(SEEDS, ALIGNMENTS) for fingers in ((probe, reference), (reference, probe))) / 2


def _ease(finger: FingerTemplate) -> float:
    """Near 1 for a clear finger with many minutiae, whose true pairs are plain at a glance."""
    return finger.quality * min(1.0, len(finger.minutiae) / 40)


class _Overlay:
    """The ways found so far of laying one finger over another."""

    def __init__(self, probe: FingerTemplate, reference: FingerTemplate) -> None:
        self.probe, self.reference = probe, reference
        self.likeness, self.likest, self.support = rank_seeds(
            probe.points, probe.codes, reference.points, reference.codes
        )
        self.grown: list[tuple[float, Array]] = []  # the pairs' log-likelihood ratio, and each minutia's partner

    @cached_property
    def elastic(self) -> Array:
        return elastic_covariance(self.probe.points)

    def score(self, seeds: int, alignments: int) -> float:
        return max(self.weigh(*alignment) for alignment in self.likeliest(seeds, alignments))

    def likeliest(self, seeds: int, alignments: int) -> list[tuple[float, Array]]:
        own, other = self.probe.points, self.reference.points
        rewards = pair_rewards(own, other, self.likeness)
        while len(self.grown) < seeds and self.support[seed := int(self.support.argmax())] >= 0:
            self.grown.append(grow(own, other, rewards, self.elastic, seed, self.likest[seed]))
            self.support[self.grown[-1][1] == self.likest] = -1  # these seeds would find the same pairs again
        ranked = sorted(self.grown, key=lambda alignment: -alignment[0])[:alignments]
        return [alignment for alignment in ranked if alignment[0] > ranked[0][0] - 15]

    def weigh(self, ratio: float, partner: Array) -> float:
        probe, reference = self.probe, self.reference
        own = (partner >= 0).nonzero()[0]
        other = partner[own]
        warp = np.empty((2, *probe.field.shape[:2]), np.float32)
        warp_field(probe.points, reference.points, own, other, self.elastic, warp)
        shared, shared_there = np.zeros(warp.shape[1:], np.float32), np.zeros(reference.field.shape[:2], np.float32)
        ridges = compare_fields(probe.field, reference.field, warp, shared, shared_there)
        missing = unpaired(probe.points, own, shared) + unpaired(reference.points, other, shared_there)
        likeness = float(self.likeness[own, other].sum())
        return ratio + LIKENESS_WEIGHT * likeness + UNPAIRED_WEIGHT * missing + RIDGES_WEIGHT * ridges
