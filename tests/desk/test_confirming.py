from datetime import timedelta

import pytest

from kiosk.desk import consent
from kiosk.desk.confirming import By, confirm, undo_confirmation
from kiosk.desk.finding import find
from kiosk.desk.samples import move_samples
from kiosk.errors import Refusal
from kiosk.identity.decision import Outcome
from tests.conftest import add_child
from tests.identity.babies import ADULT, AGREED, LI, LT, RT, captures, enrolled, ids, in_slot, mirrored


def a_month_later(desk):
    desk.register.set_today(desk.today + timedelta(30))


def test_visits_keep_the_first_sample_and_the_latest_two(desk):
    child = enrolled(desk, 1, [LT])
    first, visits = child.samples[0], []
    for visit in range(1, 6):
        a_month_later(desk)
        child = confirm(desk, child, By.BIOMETRICS, captures(1, [LT], visit))
        visits.append(child.last_confirmed.id)
    assert child.samples[0] == first and [sample.body.visit for sample in child.samples] == ["", *visits[-2:]]
    assert len(desk.register.templates(child)) == 3


def test_a_second_scan_on_the_same_day_adds_nothing(desk):
    child = confirm(desk, enrolled(desk, 1), By.BIOMETRICS, captures(1))
    assert child.last_confirmed and len(child.samples) == 4


def test_undoing_a_visit_destroys_its_templates(desk):
    child = confirm(desk, enrolled(desk, 1, [LT]), By.BIOMETRICS, captures(1, [LT, RT]))
    assert ids(find(desk, captures(1, [RT], 2)).candidates) == [child.id]
    visit = child.last_confirmed.id
    child = undo_confirmation(desk, child, visit)
    assert child.last_confirmed is None and len(desk.register.templates(child)) == 1
    assert find(desk, captures(1, [RT], 2)).outcome is Outcome.NOT_FOUND
    with pytest.raises(Refusal):
        undo_confirmation(desk, child, visit)


def test_confirming_the_wrong_child_teaches_the_register_nothing(desk):
    child = enrolled(desk, 1, [LT])
    a_month_later(desk)
    assert confirm(desk, child, By.CARD, captures(2)).samples == child.samples


def test_a_finger_that_another_child_holds_is_not_picked_up(desk):
    enrolled(desk, ADULT, [RT])
    child = confirm(desk, enrolled(desk, 1, [LT]), By.BIOMETRICS, captures(1, [LT]) + captures(ADULT, [RT]))
    assert child.positions == [LT]


def test_a_misplaced_and_mirrored_capture_is_stored_as_it_was_enrolled(desk):
    child = enrolled(desk, 1, [LT])
    a_month_later(desk)
    child = confirm(desk, child, By.BIOMETRICS, mirrored([in_slot(LI, captures(1, [LT])[0])]))
    assert [sample.body.position for sample in child.samples] == [LT, LT]


def test_a_visit_after_withdrawal_stores_nothing(desk):
    child = enrolled(desk, 1)
    consent.withdraw(desk, child)
    assert confirm(desk, child, By.CARD, captures(1)).samples == ()


def test_prints_on_the_wrong_record_move_only_where_there_is_consent(desk):
    wrong, right = enrolled(desk, 1), add_child(desk, AGREED)
    samples = [sample.id for sample in wrong.samples]
    with pytest.raises(Refusal, match="consent"):
        move_samples(desk, wrong, samples, add_child(desk))
    assert move_samples(desk, wrong, samples, right).samples == ()
    assert ids(find(desk, captures(1)).candidates) == [right.id]
