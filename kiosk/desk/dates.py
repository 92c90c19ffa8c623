"""Dates as people type them: any digits, month names, an age or a month for a guess, and two other calendars."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from functools import cache

from dateutil.relativedelta import relativedelta

from kiosk.desk.spelling import plain, plain_words, without_apostrophes
from kiosk.errors import Refusal

_MONTHS = (
    "january janvier enero janeiro januar januari jänner gennaio يناير جانفي जनवरी जन",
    "february février febrero fevereiro februar februari febbraio فبراير فيفري شباط फ़रवरी फरवरी",
    "march mars marzo março märz mrz machi maret مارس آذار मार्च",
    "april avril abril aprili aprile أبريل إبريل ابريل أفريل نيسان अप्रैल",
    "may mai mayo maio mei maggio مايو ماي أيار मई",
    "june juin junio junho juni giugno يونيو جوان حزيران जून",
    "july juillet julio julho juli julai luglio يوليو جويلية تموز जुलाई",
    "august août agosto agosti agustus أغسطس اغسطس أوت آب अगस्त अग",
    "september septembre septiembre setembro septemba settembre سبتمبر أيلول सितंबर सितम्बर",
    "october octobre octubre outubro oktober oktoba ottobre أكتوبر اكتوبر अक्टूबर अक्तूबर",
    "november novembre noviembre novembro novemba نوفمبر नवंबर नवम्बर नव",
    "december décembre diciembre dezembro dezember desemba dicembre ديسمبر दिसंबर दिसम्बर",
)
_TWO_WORD_MONTHS = {"كانون الثاني": "january", "تشرين الأول": "october", "تشرين الثاني": "november"}
_TWO_WORD_MONTHS["كانون الأول"] = "december"
_FILLER = "st nd rd th er of de del le mon tue wed thu fri sat sun monday tuesday wednesday thursday friday saturday"
_FILLER += " sunday lundi mardi mercredi jeudi vendredi samedi dimanche"
_ABOUT = "about approx around aged age old and environ et ca حوالي लगभग"
_AGE_UNITS = {
    "days": "d day days j jour jours يوم أيام ايام दिन",
    "weeks": "w wk wks week weeks sem semaine semaines أسبوع اسبوع أسابيع اسابيع हफ़्ते हफ्ते हफ्ता सप्ताह",
    "months": "m mo mos month months mois شهر أشهر اشهر شهور महीने महीना माह",
    "years": "y yr yrs year years an ans سنة سنه سنوات عام साल वर्ष",
}
_TIME_OF_DAY = re.compile(r"(t|\s+)\d{1,2}:\d\d(:\d\d([.,]\d+)?)?\s*([ap]\.?m\.?)?\s*(z|utc|[+-]\d\d(:?\d\d)?)?$")
_CALENDAR_LABEL = re.compile(r"(?<=[\d\s])(?:(?P<ethiopian>e\.?c\.?|`a[./]?m\.?)|(?P<hijri>a\.?h\.?|h))$")
_ETHIOPIAN_EPOCH, _HIJRI_EPOCH = 2796, 227015  # each calendar's first day, as `date.toordinal` counts
_YEARS = range(1900, 2200)


class DateOrder(StrEnum):
    """How to read 03/04/2026."""

    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


@dataclass(frozen=True)
class BirthDate:
    day: date
    estimated: bool


def read_date(text: str, order: DateOrder | None = None) -> date:
    """The day that the text names. Without an `order`, a date that can be read both ways is refused."""
    readings = date_readings(text)
    if not readings:
        raise Refusal("That is not a date; write it like 2026-03-25 or 25 March 2026.")
    if order in readings:
        return readings[order]
    if len(set(readings.values())) > 1:
        raise Refusal("The day and the month could be either way round; write it like 2026-03-25 or 25 March 2026.")
    return next(iter(readings.values()))


def read_birth_date(text: str, today: date, order: DateOrder | None = None) -> BirthDate:
    """A date, or an estimate from an age ("8 months"), a month or a year, which stand for their middles."""
    words = [word for word in plain_words(text) if word not in _words(_ABOUT)]
    if guess := _from_age(text, today) or _from_period(words, today):
        return BirthDate(guess, estimated=True)
    label = _CALENDAR_LABEL.search(plain(text).strip())
    # Hijri months begin when the moon is sighted, up to two days from the arithmetical calendar.
    return BirthDate(read_date(text, order), estimated=bool(label and label["hijri"]) or "~" in text)


def read_month(text: str) -> date:
    """The first day of a month such as 2026-03 or March 2026."""
    words = plain_words(text)
    if len(words) == 2 and (middle := _from_period(words, date.max)):
        return middle.replace(day=1)
    raise Refusal("That is not a month; write it like 2026-03 or March 2026.")


def date_readings(text: str) -> dict[DateOrder, date]:
    """The day that the text names under each order that makes sense of it."""
    for name, month in _TWO_WORD_MONTHS.items():
        text = text.replace(name, month)
    text = _TIME_OF_DAY.sub("", plain(text).strip())
    label = _CALENDAR_LABEL.search(text)
    make = date if not label else _ethiopian if label["ethiopian"] else _hijri
    words = [word for word in plain_words(text[: label.start()] if label else text) if word not in _words(_FILLER)]
    readings = {}
    for order in DateOrder:
        with suppress(ValueError, OverflowError):
            if (day := make(*_year_month_day(words, order))).year in _YEARS:
                readings[order] = day
    return readings


def _year_month_day(words: list[str], order: DateOrder) -> tuple[int, int, int]:
    if len(words) == 1 and len(words[0]) == 8:
        words = [words[0][:4], words[0][4:6], words[0][6:]]
    first, second, third = words
    if len(first) == 4 and first.isdigit():
        year, month, day = words
    elif first.isalpha() or (order == DateOrder.MONTH_FIRST and second.isdigit()):
        month, day, year = words
    else:
        day, month, year = first, second, third
    return int(year) + (2000 if len(year) == 2 else 0), _month(month), int(day)


def _month(word: str) -> int:
    if word.isdigit():
        return int(word)
    whole = [number for number, names in enumerate(_MONTHS, 1) if word in _words(names)]
    begun = [number for number, names in enumerate(_MONTHS, 1) if any(n.startswith(word) for n in _words(names))]
    (number,) = whole or (begun if len(word) >= 3 else [])
    return number


def _from_age(text: str, today: date) -> date | None:
    tokens = re.findall(r"\d+(?:[.,]\d+)?|[a-z]+|/", without_apostrophes(plain(text)))
    words = [word for word in tokens if word not in _words(_ABOUT)]
    age = relativedelta()
    for count, word in zip(words[::2], words[1::2], strict=False):
        unit = next((unit for unit, names in _AGE_UNITS.items() if word in _words(names)), None)
        if unit is None or not re.fullmatch(r"\d{1,3}([.,]\d+)?", count):
            return None
        amount = float(count.replace(",", "."))
        months = amount * {"years": 12, "months": 1}.get(unit, 0)
        days = amount * {"weeks": 7, "days": 1}.get(unit, 0) + months % 1 * 30
        age += relativedelta(months=int(months), days=round(days))
    return today - age if len(words) in (2, 4, 6) and age.years < 150 else None


def _from_period(words: list[str], today: date) -> date | None:
    years = [word for word in words if len(word) == 4 and word.isdigit() and int(word) in _YEARS]
    if len(years) != 1 or len(words) > 2:
        return None
    months = [word for word in words if word not in years]
    try:
        first = date(int(years[0]), _month(months[0]) if months else 1, 1)
    except (ValueError, OverflowError):
        return None
    last = first + (relativedelta(day=31) if months else relativedelta(month=12, day=31))
    return first + ((min(last, today) if first <= today else last) - first) // 2


def _ethiopian(year: int, month: int, day: int) -> date:
    if not (1 <= month <= 13 and 1 <= day <= (30 if month < 13 else 6 if year % 4 == 3 else 5)):
        raise ValueError
    return date.fromordinal(_ETHIOPIAN_EPOCH + 365 * (year - 1) + year // 4 + 30 * (month - 1)) + timedelta(day - 1)


def _hijri(year: int, month: int, day: int) -> date:
    if not (1 <= month <= 12 and 1 <= day <= 30):
        raise ValueError
    new_year = _HIJRI_EPOCH + 354 * (year - 1) + (3 + 11 * year) // 30
    return date.fromordinal(new_year + 29 * (month - 1) + month // 2) + timedelta(day - 1)


@cache
def _words(names: str) -> frozenset[str]:
    return frozenset(plain_words(names))
