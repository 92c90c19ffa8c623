from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.desk import schedules, vaccinating
from kiosk.desk.totals import day_tally, month_totals, overdue_by_place
from kiosk.immunisation.counting import Verdict
from kiosk.immunisation.loading import SHIPPED, load_schedule
from kiosk.register.child import Child, Fact
from kiosk.register.events import Details, Dose, DoseSource, NotGiven, Sex, Status
from kiosk.register.register import undoing
from kiosk.reports.digest import packed_digest, unpack_digest
from kiosk.reports.timeline import timeline_of
from tests.conftest import add_child

TODAY = date(2026, 6, 15)


@pytest.fixture
def desk(desk):
    desk.register.set_today(TODAY)
    return desk


def test_the_tally_counts_this_sites_work_by_dose_sex_and_age(desk):
    first = Dose("penta", TODAY)
    add_child(desk, first, Dose("bcg", TODAY, source=DoseSource.CARD), born=date(2025, 6, 16), sex=Sex.FEMALE)
    add_child(desk, first, first, NotGiven("pcv", TODAY, "stock_out"), born=date(2025, 6, 15), sex=Sex.MALE)
    add_child(desk, first, Dose("bopv", TODAY, campaign=True), born=TODAY)
    add_child(desk, Dose("penta", TODAY - timedelta(1)), born=date(2026, 1, 1))
    desk.register.site, here = "Desk B", desk.register.site
    add_child(desk, first)
    desk.register.site = here
    tally = day_tally(desk)
    assert {(row.label, row.verdict): row.counts for row in tally.rows} == {
        ("Penta 1", Verdict.COUNTS): {("0-11", Sex.FEMALE): 1, ("12-23", Sex.MALE): 1},
        ("Penta", Verdict.TOO_EARLY): {("0-11", None): 1},
        ("OPV", Verdict.CAMPAIGN): {("0-11", None): 1},
    }
    assert (tally.children, tally.withheld) == (3, {("PCV", "stock_out"): 1})
    assert day_tally(desk, all_sites=True).doses == 5


def test_coverage_and_drop_out(desk):
    doses = [Dose("penta", date(2026, month, 20)) for month in (2, 3, 4)]
    for count in (3, 3, 3, 1, 0):
        add_child(desk, *doses[:count], born=date(2026, 1, 1))
    tally, coverage = month_totals(desk, date(2026, 4, 9))
    assert tally.doses == 3
    assert coverage.cumulative["Penta 1"][-4:] == [0, 4, 4, 4]
    assert (coverage.share("Penta 3"), coverage.drop_out("Penta 3")) == (0.6, 0.25)
    assert month_totals(desk, date(2026, 3, 1), target=8)[1].share("Penta 1") == 0.5


def test_the_overdue_list_follows_doses_and_the_schedule(desk):
    born = TODAY - timedelta(weeks=11)
    late = add_child(desk, born=born, place="Block 4")
    spelt_otherwise = add_child(desk, born=born, place="block-4")
    hidden = add_child(desk, born=born, place="Safe house", protected=True)
    for status in (Status.MOVED, Status.DECEASED):
        add_child(desk, born=born, status=status)
    add_child(desk, born=TODAY)
    listed = {place: [one.child for one in overdue] for place, overdue in overdue_by_place(desk).items()}
    assert listed == {"Block 4": [late.id, spelt_otherwise.id], "": [hidden.id]}
    vaccinating.give_all_due(desk, late)
    ((only,),) = overdue_by_place(desk, only="BLOCK 4").values()
    assert only.doses == ["BCG", "OPV 1", "Penta 1", "PCV 1", "Rota 1"]
    schedules.confirm_schedule(desk, load_schedule("india"))
    assert overdue_by_place(desk)["Block 4"][-1].doses == ["fIPV 1"]


@given(
    st.sampled_from(SHIPPED).map(load_schedule),
    st.lists(st.tuples(st.sampled_from(["penta", "dtp", "bopv", "mcv", "pcv", "rota"]), st.integers(0, 500))),
    st.integers(500, 2500),
)
def test_the_list_and_the_record_agree_on_what_is_overdue(schedule, history, age_days):
    born = TODAY - timedelta(age_days)
    doses = [Fact(str(n), "c", Dose(name, born + timedelta(age)), TODAY, "") for n, (name, age) in enumerate(history)]
    child = Child(id="c", enrolled_on=born, changed_on=born, site="", details=Details(born=born), doses=tuple(doses))
    owed = unpack_digest(packed_digest(schedule, child)).owed
    on_record = [dose.appointment for dose in timeline_of(schedule, child, TODAY).planned if dose.status == "overdue"]
    assert sorted(one.appointment for one in owed if one.overdue_on <= TODAY < one.expires) == sorted(on_record)


def test_the_days_tally_follows_an_undo_and_a_new_day(desk):
    tomorrow = TODAY + timedelta(1)
    child = add_child(desk, Dose("penta", TODAY), born=date(2026, 1, 1))
    add_child(desk, Dose("penta", TODAY), Dose("pcv", tomorrow), Dose("bcg", tomorrow), born=date(2026, 1, 1))
    assert day_tally(desk).children == 2
    desk.register.record(undoing(child.doses[0]))
    assert day_tally(desk).children == 1
    desk.register.set_today(tomorrow)
    assert (day_tally(desk).doses, day_tally(desk, TODAY).doses) == (2, 1)
