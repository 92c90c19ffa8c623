from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from kiosk.desk import records, session
from kiosk.desk.card_number import card_number, read_card_number
from kiosk.desk.details import clean_text, label, validated
from kiosk.errors import Refusal
from kiosk.register.events import Carer, Details, Dose, Sex
from tests.conftest import add_child

IDS = st.integers(0, 2**96 - 1).map("{:024x}".format)


@pytest.mark.parametrize("name", ["مُحَمَّد", "கார்த்திக்", "प्रिया", "O'Neil <b>x</b>", "=1+1"])
def test_names_in_any_script_are_kept_as_typed(name):
    assert clean_text(f"  {name}\n") == clean_text(name) and len(clean_text(name)) == len(name)


@pytest.mark.parametrize("born", [date(2027, 1, 3), date(1970, 1, 1)])
def test_an_impossible_birth_date_is_refused(born):
    with pytest.raises(Refusal, match="date of birth"):
        validated(Details(born=born), date(2027, 1, 2))


def test_birth_order_leads_the_label_of_an_unnamed_twin():
    assert label(Details(sex=Sex.FEMALE, carers=(Carer("Halima"),), birth_order=2)) == "(2) Girl of Halima"


def test_a_birth_date_cannot_be_moved_past_a_dose(desk):
    child = add_child(desk, Dose("bcg", desk.today - timedelta(5)))
    with pytest.raises(Refusal, match="dose"):
        records.correct_details(desk, child, replace(child.details, born=desk.today))


@given(IDS, st.integers(0, 11), st.integers(1, 9))
def test_any_one_wrong_digit_in_a_card_number_is_caught(id, place, error):
    digits = list(card_number(id).replace(" ", ""))
    assert read_card_number("".join(chr(0x660 + int(digit)) for digit in digits)) == card_number(id)
    digits[place] = str((int(digits[place]) + error) % 10)
    assert read_card_number("".join(digits)) is None


def test_a_wrong_clock_is_queried_once_and_locks_nobody_out(desk):
    today = desk.today
    session.begin_work(desk)
    assert not session.clock_looks_wrong(desk)
    for wrong in date(1970, 1, 1), today + timedelta(3650):
        desk.register.set_today(wrong)
        assert session.clock_looks_wrong(desk)
    session.begin_work(desk)
    session.set_working_date(desk, today)
    assert session.clock_looks_wrong(desk)
    session.begin_work(desk)
    assert not session.clock_looks_wrong(desk)
