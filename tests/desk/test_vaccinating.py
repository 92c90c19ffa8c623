import time
from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from kiosk.desk import records, schedules
from kiosk.desk import vaccinating as nurse
from kiosk.desk.vaccinating import NotGivenReason
from kiosk.errors import Refusal
from kiosk.immunisation.counting import Verdict
from kiosk.immunisation.loading import load_schedule
from kiosk.register.events import Dose, DoseSource, Relation, Status
from kiosk.register.operators import Role
from tests.conftest import add_child


@pytest.fixture
def baby(desk):
    born = desk.today - timedelta(weeks=6)
    return add_child(desk, Dose("bcg", born), name="Neema", born=born)


def due(desk, child):
    return {dose.label: dose.put_off for dose in nurse.timeline(desk, child).due}


def given(desk, child):
    return [dose.label for dose in nurse.timeline(desk, child).given]


def test_one_tap_gives_all_that_is_due_and_a_second_adds_nothing(desk, baby):
    promised = nurse.timeline(desk, baby).next_visit
    nurse.give_all_due(desk, baby)
    nurse.give_all_due(desk, baby)
    after = nurse.give(desk, baby, ["penta"])
    assert given(desk, after) == ["BCG", "OPV 1", "PCV 1", "Penta 1", "Rota 1"]
    assert len(after.doses) == 5
    assert nurse.timeline(desk, after).next_visit == promised == desk.today + timedelta(weeks=4)


def test_what_is_not_given_stays_due_with_its_reason(desk, baby):
    baby = nurse.give(desk, baby, ["penta", "bopv"], not_given={"rota": NotGivenReason.STOCK_OUT})
    assert due(desk, baby) == {"PCV 1": "", "Rota 1": "stock_out"}


def test_a_lot_is_remembered_for_the_next_child(desk, baby):
    nurse.give(desk, baby, ["penta"], {"penta": " AB 12 "})
    other = nurse.give(desk, add_child(desk, born=baby.details.born), ["penta"])
    assert other.doses[0].body.lot == "AB 12"
    with pytest.raises(Refusal, match="undo it first"):
        nurse.give(desk, other, ["penta"], {"penta": "ZZ"})


def test_an_early_dose_is_warned_of_recorded_and_not_counted(desk, baby):
    measles = Dose("mcv", desk.today)
    assert nurse.would_not_count(desk, baby, [Dose("penta", desk.today), measles]) == [(measles, Verdict.TOO_EARLY)]
    timeline = nurse.timeline(desk, nurse.give(desk, baby, ["mcv"]))
    assert timeline.given[-1].verdict == Verdict.TOO_EARLY
    assert "Measles 1" in [dose.label for dose in timeline.planned]


@pytest.mark.parametrize(
    ("vaccine", "days", "cause"),
    [("pcv", 1, "future"), ("pcv", -43, "before the child's birth"), ("tea", 0, "unknown")],
)
def test_one_bad_dose_saves_none(desk, baby, vaccine, days, cause):
    with pytest.raises(Refusal, match=cause):
        nurse.record_doses(desk, baby, [Dose("penta", desk.today), Dose(vaccine, desk.today + timedelta(days))])
    assert desk.register.child(baby.id) == baby


def test_copying_a_paper_card(desk):
    child = add_child(desk, born=desk.today - timedelta(weeks=20))
    assert "Penta 2" in [row.label for row in nurse.paper_card_rows(desk, child)]
    child = nurse.record_doses(desk, child, [Dose("penta", None, source=DoseSource.RECALL)] * 2)
    assert "Penta 3" in due(desk, child)
    rows = {row.label for row in nurse.paper_card_rows(desk, child)}
    assert {"OPV 0", "Penta 3"} <= rows
    assert not {"Penta 2", "Measles 1"} & rows


def test_a_dose_at_two_linked_records_counts_once_and_is_undone_once(desk, baby):
    other = add_child(desk, baby.doses[0].body, name="Neema")
    desk.register.record(*records.relating(baby.id, other.id, Relation.SAME))
    child = desk.register.child(baby.id)
    (dose,) = nurse.timeline(desk, child).given
    child = nurse.undo_doses(desk, child, [dose.id])
    assert not child.doses
    assert given(desk, nurse.give(desk, child, ["bcg"])) == ["BCG"]


def test_moving_a_dose_is_all_or_nothing(desk, baby):
    younger, twin = add_child(desk, born=desk.today), add_child(desk, born=baby.details.born)
    with pytest.raises(Refusal, match="before the child's birth"):
        nurse.move_dose(desk, baby, baby.doses[0].id, younger)
    assert not nurse.move_dose(desk, baby, baby.doses[0].id, twin).doses
    assert desk.register.child(twin.id).doses[0].body == baby.doses[0].body


def test_nothing_is_planned_without_a_birth_date_or_after_a_death(desk):
    unknown = nurse.give(desk, add_child(desk), ["bcg"])
    assert (given(desk, unknown), due(desk, unknown)) == (["BCG"], {})
    dead = add_child(desk, born=desk.today, status=Status.DECEASED)
    assert not due(desk, dead)
    with pytest.raises(Refusal, match="deceased"):
        nurse.give(desk, dead, ["bcg"])


def test_a_supervisor_changes_the_schedule(desk, baby):
    schedules.confirm_schedule(desk, load_schedule("india"))
    assert schedules.schedule_of(desk) == load_schedule("india")
    assert "fIPV 1" in due(desk, baby)
    desk.register.operator = replace(desk.register.operator, role=Role.NURSE)
    with pytest.raises(Refusal, match="supervisor"):
        schedules.confirm_schedule(desk, load_schedule("who"))


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change a process's time zone")
def test_a_record_reads_the_same_in_every_time_zone(desk, monkeypatch):
    child = add_child(desk, Dose("penta", date(2024, 4, 11)), born=date(2024, 2, 29))
    timelines = []
    for zone in ("EAST-14", "WEST+12"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            desk.register.set_today(date(2024, 5, 9))
            timelines.append(nurse.timeline(desk, desk.register.child(child.id)))
        time.tzset()
    assert timelines[0] == timelines[1]
    assert "Penta 2" in [dose.label for dose in timelines[0].due]
