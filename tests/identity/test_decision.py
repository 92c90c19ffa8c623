from hypothesis import given
from hypothesis import strategies as st

from kiosk.identity.calibration import calibrations, fused
from kiosk.identity.decision import Outcome, Verdict, decide, judge
from kiosk.identity.matching import Comparison, Match, Pairing
from kiosk.iris.modality import CHANCE_SCORE
from kiosk.positions import Position, Trait
from tests.identity.babies import LE, RE


def match(evidence):
    return Match(None, evidence, (Comparison(Pairing(LE, LE), evidence, good=True),))


def outcome(*evidences, searched=10):
    return decide([match(evidence) for evidence in evidences], searched)[0]


def test_a_larger_register_needs_more_evidence():
    assert [outcome(6.2, searched=size) for size in (1, 1000, 10_000, 100_000)] == [
        Outcome.LIKELY,
        Outcome.LIKELY,
        Outcome.POSSIBLE,
        Outcome.NOT_FOUND,
    ]


def test_a_register_of_one_child_is_no_easier_to_fool():
    assert outcome(4, searched=1) is Outcome.NOT_FOUND


def test_two_close_or_two_strong_candidates_are_never_likely():
    assert outcome(6.5, 5) is outcome(80, 7) is Outcome.POSSIBLE
    assert outcome(80, 5) is Outcome.LIKELY


def test_two_eyes_whose_likeness_the_camera_explains_name_nobody():
    evidence = calibrations()[Trait.IRIS].evidence(CHANCE_SCORE)
    both = Match(None, fused(2 * evidence, 2), tuple(Comparison(Pairing(eye, eye), evidence, True) for eye in (LE, RE)))
    assert decide([both], 1)[0] is not Outcome.LIKELY and judge(both) is Verdict.INCONCLUSIVE


def whole_child(evidences, good):
    comparisons = tuple(Comparison(Pairing(at, at), one, good) for at, one in zip(Position, evidences, strict=True))
    return Match(None, fused(sum(evidences), len(evidences)), comparisons)


def test_weak_likenesses_add_up_only_when_the_samples_that_differ_are_poor():
    weak = 3.9, 3.5, 1.8, 1.2, 1.0, 0.5
    assert decide([whole_child(weak, good=False)], 10_000)[0] is Outcome.POSSIBLE
    assert decide([whole_child(weak, good=True)], 10_000)[0] is Outcome.NOT_FOUND


def test_one_strong_finger_is_listed_whatever_the_others_say():
    assert decide([whole_child((15, 0.5, 0.5, 0.5, 0.5, 0.5), good=True)], 10_000)[0] is Outcome.POSSIBLE


@given(st.lists(st.floats(0, 100), max_size=9), st.integers(0, 10**6))
def test_candidates_are_the_best_five_at_most(evidences, searched):
    matches = [match(evidence) for evidence in sorted(evidences, reverse=True)]
    answer, candidates = decide(matches, searched)
    assert candidates == matches[: len(candidates)] and len(candidates) <= 5
    assert (answer is Outcome.NOT_FOUND) == (not candidates)
