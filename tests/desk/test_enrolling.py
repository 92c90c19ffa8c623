from datetime import timedelta

import pytest
from msgspec.structs import replace

from kiosk.desk import consent
from kiosk.desk.details import label
from kiosk.desk.enrolling import Problem, add_captures, enrol, review, twin_details
from kiosk.desk.finding import find
from kiosk.errors import Refusal
from kiosk.identity.decision import Outcome
from kiosk.positions import FINGERS
from kiosk.register.events import Carer, Details, Relation, SkipReason
from tests.identity.babies import ADULT, AGREED, LI, LT, RI, RT, captures, enrolled, enrolled_with, ids, in_slot


def test_a_child_with_no_details_consent_or_captures_gets_a_record(desk):
    first, second = (enrol(desk, Details(), skipped=SkipReason.CAMERA).child for _ in range(2))
    assert first.id != second.id and first.skipped is SkipReason.CAMERA


@pytest.mark.parametrize("answer", [None, consent.answered(biometrics=False, sharing=True)])
def test_no_template_without_consent(desk, answer):
    with pytest.raises(Refusal, match="consent"):
        enrol(desk, Details(), answer, captures(1))
    assert desk.register.count() == 0


def test_a_duplicate_saves_nothing_until_the_nurse_says_it_is_none(desk):
    first = enrolled(desk, 1)
    held = enrol(desk, Details(), AGREED, captures(1))
    assert held.child is None and ids(held.duplicates) == [first.id] and desk.register.count() == 1

    second = enrol(desk, Details(), AGREED, captures(1), not_duplicates=[first.id]).child
    assert second.relations == {first.id: Relation.DIFFERENT}
    assert not review(desk, captures(1, visit=2), child=second).duplicates
    assert find(desk, captures(1, visit=2)).outcome is Outcome.POSSIBLE


def test_a_duplicate_is_found_in_the_wrong_slot(desk):
    first = enrolled(desk, 1, [LT])
    assert ids(review(desk, [in_slot(RI, captures(1, [LT])[0])]).duplicates) == [first.id]


def test_the_same_finger_twice_is_stored_once(desk):
    enrolment = enrol(desk, Details(), AGREED, [*captures(1, [LT, LI], 0), in_slot(RT, captures(1, [LT])[0])])
    assert enrolment.refused == {RT: Problem.REPEATED} and enrolment.child.positions == [LT, LI]


def test_an_adults_finger_is_kept_off_a_second_record(desk):
    first = enrolled_with(desk, captures(ADULT, [LT], 0) + captures(1, [RT, LI, RI], 0))
    taken = captures(ADULT, [LT]) + captures(2, [RT, LI, RI])
    enrolment = enrol(desk, Details(), AGREED, taken, not_duplicates=[first.id])
    assert enrolment.refused == {LT: Problem.SHARED} and enrolment.child.positions == [RT, LI, RI]


def test_a_lone_finger_that_two_children_hold_is_refused(desk):
    enrolled(desk, ADULT, [LT]), enrolled_with(desk, captures(ADULT, [LT], 2))
    assert review(desk, captures(ADULT, [LT])).refused == {LT: Problem.SHARED}


def test_triplets_share_a_household_and_are_numbered(desk):
    first = enrolled(desk, 1, name="Ada", born=desk.today - timedelta(3), carers=(Carer("Awa"),), place="Riverside")
    second = enrol(desk, replace(twin_details(desk, first), name="Ida"), AGREED, captures(2), twin_of=first).child
    third = enrol(desk, twin_details(desk, first), twin_of=first).child
    family = [desk.register.child(child.id) for child in (first, second, third)]
    assert [label(child.details) for child in family] == ["(1) Ada", "(2) Ida", "(3) Baby of Awa"]
    assert {(child.details.born, child.details.place) for child in family} == {(first.details.born, "Riverside")}
    assert all(len(child.related(Relation.TWIN)) == 2 for child in family)


def test_scanning_one_twin_twice_neither_blocks_nor_stores(desk):
    first = enrolled(desk, 1)
    enrolment = enrol(desk, twin_details(desk, first), AGREED, captures(1), twin_of=first)
    assert enrolment.child.positions == [] and enrolment.refused == dict.fromkeys(FINGERS, Problem.TWINS_OWN)


def test_adding_captures_later(desk):
    child, other = enrolled(desk, 1, [LT]), enrolled(desk, 2)
    assert ids(add_captures(desk, child, captures(2, [RT])).duplicates) == [other.id]
    assert add_captures(desk, child, [in_slot(RT, captures(1, [LT])[0])]).refused == {RT: Problem.REPEATED}
    assert add_captures(desk, child, captures(1, [LT, RI])).child.positions == [LT, RI]


def test_another_babys_hand_is_not_added_to_a_good_record_but_may_replace_a_poor_one(desk):
    good, poor = enrolled(desk, 1, [LT]), enrolled(desk, 2, [LT], quality=0.05)
    enrolment = add_captures(desk, good, captures(3, [LT, RT]))
    assert enrolment.refused == dict.fromkeys([LT, RT], Problem.NOT_THEIRS) and len(enrolment.child.samples) == 1
    assert len(add_captures(desk, poor, captures(3, [LT])).child.samples) == 2
