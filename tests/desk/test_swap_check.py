from datetime import timedelta

import pytest

from kiosk.desk import records
from kiosk.desk.swap_check import verify
from kiosk.identity.decision import Verdict
from kiosk.register.events import SwapChecked
from tests.conftest import add_child
from tests.identity.babies import ADULT, LE, LI, LT, RI, RT, captures, enrolled, enrolled_with, ids, in_slot, mirrored


def test_the_right_baby_is_confirmed_in_any_slot_and_camera(desk):
    child = enrolled(desk, 1, [LT, RT, LE])
    for taken in captures(1), captures(1, [LE]), mirrored(captures(1)), [in_slot(RT, captures(1, [LT])[0])]:
        assert verify(desk, child, taken).verdict is Verdict.CONFIRMED


@pytest.mark.parametrize("other_enrolled_days_ago", [0, 3])
def test_a_mismatch_is_logged_and_says_who_the_baby_may_be(desk, other_enrolled_days_ago):
    other = enrolled(desk, 2)
    desk.register.set_today(desk.today + timedelta(other_enrolled_days_ago))
    child = enrolled(desk, 1)
    check = verify(desk, child, captures(2), "discharge", carer_matches=True)
    assert check.verdict is Verdict.MISMATCH and ids(check.others) == [other.id]
    assert records.history(desk, child)[-1].body == SwapChecked("mismatch", "discharge", True)


@pytest.mark.parametrize(("at_enrolment", "today"), [(0.05, 0.95), (0.95, 0.05)])
def test_a_poor_print_on_either_side_accuses_nobody(desk, at_enrolment, today):
    check = verify(desk, enrolled(desk, 1, [LT, RT], at_enrolment), captures(2, [LT], quality=today))
    assert (check.verdict, check.ask_for) == (Verdict.INCONCLUSIVE, RT)


def test_nothing_to_compare_is_inconclusive(desk):
    thumbs_only = enrolled(desk, 1, [LT, RT])
    for child, taken in (add_child(desk), captures(1)), (thumbs_only, []), (thumbs_only, captures(1, [LI, LE])):
        assert verify(desk, child, taken).verdict is Verdict.INCONCLUSIVE


def test_the_nurses_finger_in_both_captures_confirms_no_other_baby(desk):
    child = enrolled_with(desk, captures(ADULT, [LT], 0) + captures(1, [RT, LI, RI], 0))
    assert verify(desk, child, captures(ADULT, [LT]) + captures(2, [RT])).verdict is Verdict.INCONCLUSIVE
