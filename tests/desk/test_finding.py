from datetime import timedelta

import pytest

from kiosk.desk import consent, records
from kiosk.desk.finding import Hints, find, load_index
from kiosk.identity import gallery, search
from kiosk.identity.calibration import Calibration
from kiosk.identity.decision import Outcome
from kiosk.positions import EYES, Position
from kiosk.progress import Cancelled
from kiosk.register.events import Sex
from kiosk.register.faults import Damaged
from tests.identity.babies import (
    ADULT,
    LE,
    LI,
    LT,
    RE,
    RI,
    RT,
    captures,
    enrolled,
    enrolled_with,
    ids,
    in_slot,
    mirrored,
)


@pytest.fixture(scope="module")
def village(new_desk):
    """More children than a shortlist holds. Tests only read it."""
    with new_desk() as desk:
        with desk.register.vault.writing():
            children = [enrolled(desk, baby, tuple(Position)) for baby in range(60)]
        yield desk, children


@pytest.fixture(params=["small", "large"])
def either_size(request, monkeypatch):
    if request.param == "large":
        monkeypatch.setattr(search, "SMALL_REGISTER", 0)


def assert_likely(finding, child):
    assert (finding.outcome, ids(finding.candidates), finding.ask_for) == (Outcome.LIKELY, [child.id], None)


@pytest.mark.parametrize("positions", [[RI], [LE], [LT, RT], list(Position)])
def test_any_subset_finds_the_child(village, either_size, positions):
    desk, children = village
    assert_likely(find(desk, captures(41, positions)), children[41])


@pytest.mark.parametrize(("shown", "slot"), [(LT, RT), (RI, LT), (LE, RE)])
@pytest.mark.parametrize("camera", [list, mirrored])
def test_a_wrong_slot_or_a_mirroring_camera_does_not_lose_the_child(village, either_size, shown, slot, camera):
    desk, children = village
    taken = camera(captures(17, [shown]))
    assert_likely(find(desk, taken), children[17])
    assert_likely(find(desk, [in_slot(slot, taken[0])]), children[17])


def test_a_stranger_is_asked_for_a_second_finger_and_no_third(village):
    desk, _ = village
    one, two = (find(desk, captures(100, positions)) for positions in ([LT], [LT, RT]))
    assert (one.outcome, one.ask_for, one.searched) == (Outcome.NOT_FOUND, RT, 60)
    assert (two.outcome, two.ask_for) == (Outcome.NOT_FOUND, None)
    assert find(desk, captures(100, [LT, RT], quality=0.05)).ask_for == LI


def test_fingers_of_two_children_name_neither(village, either_size):
    desk, children = village
    finding = find(desk, captures(3, [LT, RT]) + captures(4, [LI, RI]))
    assert finding.outcome is Outcome.POSSIBLE and set(ids(finding.candidates)) == {children[3].id, children[4].id}


def test_nothing_captured_and_nobody_enrolled(desk):
    assert find(desk, []).outcome is Outcome.UNUSABLE
    assert find(desk, captures(1, [LT, LE])).outcome is Outcome.NOT_FOUND


def test_an_adults_finger_on_a_record_is_outvoted(desk):
    enrolled_with(desk, captures(ADULT, [LT], 0) + captures(1, [RT, LI, RI], 0))
    finding = find(desk, captures(ADULT, [LT]) + captures(2, [RT, LI, RI]))
    assert finding.outcome is Outcome.POSSIBLE and finding.candidates[0].disputed


def test_one_finger_shown_in_every_slot_counts_once(desk):
    enrolled(desk, 1, quality=0.05)
    once = captures(1, [LT])
    repeated = [in_slot(slot, once[0]) for slot in (LT, RT, LI, RI)]
    assert find(desk, repeated).candidates[0].evidence <= find(desk, once).candidates[0].evidence


def test_hints_never_hide_a_strong_match_but_order_weak_ones(desk, monkeypatch):
    born = desk.today - timedelta(60)
    girl = enrolled(desk, 1, [LT], sex=Sex.FEMALE, born=born, place="Riverside")
    boy_hints = Hints(Sex.MALE, born - timedelta(700), "Hilltop")
    assert_likely(find(desk, captures(1, [LT]), boy_hints), girl)

    boy = enrolled(desk, 1, [LT], sex=Sex.MALE)
    monkeypatch.setattr(Calibration, "evidence", lambda self, score: 5 * (score > self.scores[-1]))
    assert ids(find(desk, captures(1, [LT]), boy_hints).candidates) == [boy.id, girl.id]
    assert ids(find(desk, captures(1, [LT]), Hints(place="riverside")).candidates) == [girl.id, boy.id]


def test_the_loaded_index_follows_enrolment_withdrawal_and_erasure(desk, monkeypatch):
    monkeypatch.setattr(gallery, "BLOCK_ROWS", 2)
    withdrawn, erased = enrolled(desk, 1), enrolled(desk, 2, EYES)
    load_index(desk)
    later = [enrolled(desk, baby) for baby in (3, 4, 5)]
    consent.withdraw(desk, withdrawn)
    records.erase(desk, erased)
    finding = find(desk, captures(1) + captures(2, EYES))
    assert (finding.outcome, finding.searched) == (Outcome.NOT_FOUND, 3)
    assert_likely(find(desk, captures(5)), later[-1])


def test_a_cancelled_load_leaves_no_partial_index(desk):
    child = enrolled(desk, 1)

    def cancel(done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        load_index(desk, cancel)
    assert_likely(find(desk, captures(1)), child)


def test_damage_is_never_reported_as_not_found(desk):
    lost, sound = enrolled(desk, 1), enrolled(desk, 2)
    desk.register.vault.store.rows("delete from templates where child = ?", lost.id)
    assert_likely(find(desk, captures(2)), sound)
    with pytest.raises(Damaged):
        find(desk, captures(1))
