from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.desk.dates import BirthDate, DateOrder, read_birth_date, read_date
from kiosk.errors import Refusal

TODAY = date(2026, 6, 15)
SPELLINGS = """2026-03-25|25/03/2026|3/25/2026|25.3.26|20260325|2026/3/25|25 March 2026|Mar 25, 2026|25-Mar-26|25MAR2026
25th of March 2026|Wednesday, March 25, 2026|25 mars 2026|25 de marzo de 2026|25. März 2026|٢٥/٠٣/٢٠٢٦|٢٥ مارس ٢٠٢٦
२५ मार्च २०२६|2026-03-25T23:30:00-05:00|3/25/2026 12:00:00 AM|\u200f25/03/2026 |２０２６－０３－２５|25 آذار 2026"""


@pytest.mark.parametrize("text", SPELLINGS.replace("\n", "|").split("|"))
def test_usual_spellings(text):
    assert read_date(text) == date(2026, 3, 25)


def test_an_ambiguous_date_needs_an_order():
    with pytest.raises(Refusal, match="either way round"):
        read_date("03/04/2026")
    assert read_date("03/04/2026", DateOrder.DAY_FIRST) == date(2026, 4, 3)
    assert read_date("03/04/2026", DateOrder.MONTH_FIRST) == date(2026, 3, 4)
    assert read_date("04/04/2026") == date(2026, 4, 4)


@pytest.mark.parametrize("text", ["", "soon", "2026-02-30", "25 jui 2026", "25/03", "March 2026", "25/03/1447"])
def test_what_is_not_a_date_is_refused(text):
    with pytest.raises(Refusal):
        read_date(text)


@pytest.mark.parametrize(
    ("text", "day", "estimated"),
    [
        ("2026-03-25", date(2026, 3, 25), False),
        ("8 months", date(2025, 10, 15), True),
        ("6 हफ़्ते", date(2026, 5, 4), True),
        ("3 नव॰ 2025", date(2025, 11, 3), False),
        ("about 1 year and 2 months old", date(2025, 4, 15), True),
        ("1,5 ans", date(2024, 12, 15), True),
        ("6w", date(2026, 5, 4), True),
        ("٣ أشهر", date(2026, 3, 15), True),
        ("२ साल", date(2024, 6, 15), True),
        ("March 2026", date(2026, 3, 16), True),
        ("2026-06", date(2026, 6, 8), True),
        ("2024", date(2024, 7, 1), True),
        ("~2026-03-25", date(2026, 3, 25), True),
        ("1/1/2018 EC", date(2025, 9, 11), False),
        ("29/4/2016 ዓ.ም", date(2024, 1, 8), False),
        ("1447-01-01 AH", date(2025, 6, 27), True),
        ("١/١/١٤٤٧ هـ", date(2025, 6, 27), True),
    ],
)
def test_birth_dates(text, day, estimated):
    assert read_birth_date(text, TODAY) == BirthDate(day, estimated)


@given(st.dates(date(2000, 1, 1), date(2099, 12, 31)), st.sampled_from(["%d/%m/%Y", "%d.%m.%y", "%b %d %Y", "%Y%m%d"]))
def test_a_written_date_reads_back(day, spelling):
    assert read_date(day.strftime(spelling), DateOrder.DAY_FIRST) == day


@given(st.text("0123456789/-. myahec٣", max_size=16))
def test_any_text_is_read_or_refused(text):
    with suppress(Refusal):
        assert read_birth_date(text, TODAY).day.year > 1800
