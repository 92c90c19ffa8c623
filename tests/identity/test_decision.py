from hypothesis import given
from hypothesis import strategies as st

from kiosk.identity.decision import Outcome, decide
from kiosk.identity.matching import Match


def outcome(*evidences, searched=10):
    return decide([Match(None, evidence, ()) for evidence in evidences], searched)[0]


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


@given(st.lists(st.floats(0, 100), max_size=9), st.integers(0, 10**6))
def test_candidates_are_the_best_five_at_most(evidences, searched):
    matches = [Match(None, evidence, ()) for evidence in sorted(evidences, reverse=True)]
    answer, candidates = decide(matches, searched)
    assert candidates == matches[: len(candidates)] and len(candidates) <= 5
    assert (answer is Outcome.NOT_FOUND) == (not candidates)
