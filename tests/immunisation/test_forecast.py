from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.immunisation.counting import Given, Verdict
from kiosk.immunisation.forecast import Status, forecast, next_appointment
from kiosk.immunisation.loading import SHIPPED, load_schedule
from kiosk.immunisation.schedule import after

WHO, INDIA = load_schedule("who"), load_schedule("india")
BORN = date(2024, 1, 10)

schedules = st.sampled_from(SHIPPED).map(load_schedule)
month_ends = st.sampled_from([date(2024, 2, 29), date(2023, 5, 31), date(2023, 8, 31), date(2023, 12, 31)])
births = month_ends | st.dates(date(2020, 1, 1), date(2028, 12, 31))
vaccines = st.sampled_from(["penta", "dtp", "bopv", "bopv0", "hepb", "mcv", "yf", "pcv", "ipv", "rota", "mcv0"])
histories = st.lists(st.tuples(vaccines, st.integers(0, 700)), max_size=14)


def at(age):
    return after(BORN, age)


def doses(text):
    pairs = [dose.split("@") for dose in text.split()]
    return [Given(vaccine, at(age.lstrip("?")), dated="?" not in age) for vaccine, age in pairs]


def due(schedule, age, history=""):
    planned = forecast(schedule, BORN, doses(history), at(age)).planned
    return {schedule.label(dose.vaccine, dose.series, dose.number) for dose in planned if dose.give_now}


def verdicts(history, schedule=WHO):
    given = doses(history)
    judgements = forecast(schedule, BORN, given, at("6y")).judgements
    return [(judgements[dose].verdict, judgements[dose].number) for dose in given]


def attend(schedule, born, history, today, until):
    """Give whatever is due, and come back on each appointment."""
    visits = []
    while today and today <= until:
        planned = forecast(schedule, born, [*history, *visits], today).planned
        visits += [Given(dose.vaccine, today) for dose in planned if dose.give_now]
        today = next_appointment(forecast(schedule, born, [*history, *visits], today).planned)
    return visits


def test_the_usual_visits():
    assert due(WHO, "0d") == due(INDIA, "0d") == {"BCG", "Hep B birth", "OPV 0"}
    assert due(WHO, "6w", "bcg@0d") == {"OPV 1", "Penta 1", "PCV 1", "Rota 1"}
    assert due(INDIA, "6w", "bcg@0d") == {"OPV 1", "Penta 1", "PCV 1", "Rota 1", "fIPV 1"}


def test_catch_up_offers_only_what_has_not_expired():
    assert due(WHO, "2y") == {"BCG", "OPV 1", "Penta 1", "PCV 1", "IPV 1", "Measles 1"}
    assert due(INDIA, "2y") == {"OPV 1", "DTP 1", "MR 1", "Vitamin A"}
    assert forecast(WHO, BORN, [], at("2y")).statuses["rota"] == Status.EXPIRED


def test_an_interrupted_series_resumes():
    assert "Penta 2" in due(INDIA, "2y", "penta@6w")


def test_the_rest_of_a_combination_is_offered_alone_once_its_lead_is_complete():
    assert {"Hep B 1", "Hib 1"} <= due(WHO, "5m", "dtp@6w dtp@10w dtp@14w")


def test_an_early_dose_does_not_count_and_spaces_its_repeat():
    assert verdicts("penta@5w penta@7w penta@11w") == [(Verdict.TOO_EARLY, 1)] * 2 + [(Verdict.COUNTS, 1)]
    assert verdicts("pcv@6w pcv@10w pcv@14w")[2] == (Verdict.COUNTS, 2)


def test_live_injections_go_together_or_four_weeks_apart():
    assert "Measles 1" in due(WHO, "40w", "yf@40w bopv@39w")
    assert "Measles 1" not in due(WHO, "43w", "yf@40w")
    assert "Measles 1" in due(WHO, "44w", "yf@40w")
    assert verdicts("yf@40w mcv@42w")[1][0] == Verdict.TOO_EARLY


def test_campaign_doses_and_measles_zero_stay_apart():
    history = [Given("bopv", at("8w"), campaign=True), Given("mcv0", at("6m"))]
    result = forecast(WHO, BORN, history, at("9m"))
    assert {judgement.verdict for judgement in result.judgements.values()} == {Verdict.CAMPAIGN}
    assert result.planned == forecast(WHO, BORN, [], at("9m")).planned


def test_one_dose_written_twice_counts_once():
    assert verdicts("penta@6w penta@6w penta@10w")[1:] == [(Verdict.REPEATED, None), (Verdict.COUNTS, 2)]


def test_undated_doses_count_only_where_they_could_have():
    assert verdicts("penta@?6m penta@?6m penta@6m") == [(Verdict.COUNTS, number) for number in (1, 2, 3)]
    assert verdicts("mcv@9m mcv@?10m") == [(Verdict.COUNTS, 1), (Verdict.EXTRA, None)]
    assert "OPV 2" in due(WHO, "6m", "bopv0@?6m bopv@?6m")


@pytest.mark.parametrize(("born", "opens"), [("2023-05-31", "2024-02-29"), ("2024-05-31", "2025-02-28")])
def test_nine_months_from_a_month_end(born, opens):
    born, opens = date.fromisoformat(born), date.fromisoformat(opens)
    assert forecast(WHO, born, [], opens - timedelta(1)).statuses["mcv"] == Status.NOT_DUE
    assert forecast(WHO, born, [], opens).statuses["mcv"] == Status.DUE


@given(schedules, births, histories, st.integers(0, 2200))
def test_whatever_is_offered_counts_and_the_child_ends_up_protected(schedule, born, history, wait_days):
    history = [Given(vaccine, born + timedelta(age)) for vaccine, age in history]
    start = max([born, *(dose.day for dose in history)]) + timedelta(wait_days if len(history) < 5 else 0)
    end = after(born, "20y")
    visits = attend(schedule, born, history, start, end)
    result = forecast(schedule, born, [*history, *visits], end)
    assert {result.judgements[dose].verdict for dose in visits} == {Verdict.COUNTS}
    assert set(result.statuses.values()) <= {Status.COMPLETE, Status.EXPIRED}


@given(schedules, births, histories, st.randoms())
def test_the_order_of_entry_changes_nothing(schedule, born, history, chance):
    history = [Given(vaccine, born + timedelta(age)) for vaccine, age in {a: (v, a) for v, a in history}.values()]
    shuffled = chance.sample(history, len(history))
    today = born + timedelta(700)
    assert forecast(schedule, born, history, today) == forecast(schedule, born, shuffled, today)


@given(births, st.lists(st.integers(0, 300), max_size=8))
def test_doses_that_count_are_numbered_in_order_and_spaced(born, ages):
    history = [Given("rota", born + timedelta(age)) for age in sorted(ages)]
    judgements = forecast(WHO, born, history, born + timedelta(300)).judgements
    counted = [dose for dose in history if judgements[dose].verdict == Verdict.COUNTS]
    assert [judgements[dose].number for dose in counted] == [1, 2, 3][: len(counted)]
    assert all((dose.day - born).days >= 42 for dose in counted)
    assert all((later.day - earlier.day).days >= 28 for earlier, later in pairwise(counted))
