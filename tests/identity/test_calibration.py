import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.identity.calibration import best_of, calibrations, fused
from kiosk.identity.modalities import modality_of
from kiosk.positions import Trait


@pytest.mark.parametrize("trait", Trait)
def test_the_calibration_was_fitted_to_the_shipped_recogniser(trait):
    assert calibrations()[trait].version == modality_of(trait).version, "refit it: see docs/decisions.md"


@given(st.sampled_from(Trait), st.floats(-1e4, 1e4), st.floats(0, 100))
def test_evidence_is_never_negative_and_rises_with_the_score(trait, score, more):
    evidence = calibrations()[trait].evidence
    assert 0 <= evidence(score) <= evidence(score + more)


@pytest.mark.parametrize("count", [1, 2, 6])
def test_strangers_reach_fused_evidence_as_seldom_as_it_claims(count):
    totals = -np.log10(np.random.default_rng(count).random((20_000, count))).sum(axis=1)
    assert np.mean([fused(total, count) >= 2 for total in totals]) == pytest.approx(0.01, rel=0.25)


def test_several_samples_of_one_finger_give_a_stranger_no_more_chance():
    tries = -np.log10(np.random.default_rng(0).random((20_000, 3)))
    assert np.mean([best_of(row.tolist()) >= 2 for row in tries]) == pytest.approx(0.01, rel=0.25)
