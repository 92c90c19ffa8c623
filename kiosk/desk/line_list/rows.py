"""A line list's rows as details and doses, through the same validation as the desk's own forms."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from typing import TypeVar

from kiosk.desk.dates import DateOrder, date_readings, read_birth_date, read_date
from kiosk.desk.details import MAX_NAMES, MAX_TEXT_LENGTH, clean_text, validated
from kiosk.desk.line_list.columns import Columns
from kiosk.desk.line_list.sheets import Sheet
from kiosk.desk.schedules import require_vaccine
from kiosk.desk.spelling import ascii_digits, plain, plain_words
from kiosk.desk.vaccinating import validated_dose
from kiosk.errors import Refusal
from kiosk.immunisation.schedule import Schedule
from kiosk.register.events import Carer, Details, Dose, DoseSource, Sex, Status
from kiosk.reports.csv_export import from_text

Value = TypeVar("Value")

NO_SOURCE_ID = "-"  # marks a child as imported where the list has no ids

_EXCEL_EPOCH = date(1899, 12, 30)
_FIXED_DAY = date(2100, 1, 1)


def _meanings(spellings: Mapping[Value, str]) -> dict[str, Value]:
    return {plain(word): value for value, words in spellings.items() for word in words.split(", ")}


_BLANK = _meanings({True: "-, --, —, ?, n/a, na, null, none, nil, unknown, inconnu, #n/a, \\n, nan"})
_YES = _meanings(
    {
        True: "yes, y, true, 1, given, done, ✓, ✔, oui, vrai, sí, sim, ja, نعم, हाँ, हां",
        False: ", no, n, false, 0, not given, non, faux, não, nein, لا, नहीं",
    }
)
_SEXES = _meanings(
    {
        Sex.FEMALE: "f, female, girl, fille, féminin, femenino, feminino, w, weiblich, أنثى, بنت, महिला, लड़की, स्त्री",
        Sex.MALE: "m, male, boy, b, garçon, masculin, masculino, männlich, ذكر, ولد, पुरुष, लड़का",
        None: ", u",
    }
)
_STATUSES = _meanings(
    {
        Status.MOVED: "moved, moved away, transferred, transferred out, déménagé, déménagée",
        Status.DECEASED: "deceased, dead, died, décédé, décédée, متوفى, मृत",
    }
)


@dataclass(frozen=True)
class Listed:
    details: Details
    doses: list[Dose]
    steady_birth: date | None  # the same on every run, even where the list gives an age
    one_dose_a_row: bool


@dataclass(frozen=True)
class Reader:
    schedule: Schedule
    today: date
    header: Sequence[str]
    columns: Columns
    order: DateOrder | None

    def read(self, row: Sequence[str]) -> Listed:
        """Refuses the whole row for one bad cell, so that a corrected list can simply be imported again."""
        if any(cell.strip() for cell in row[len(self.header) :]):
            raise Refusal("The row has more cells than the header; a separator inside a cell needs quotation marks.")
        cells = {name: _cell(row, at) for name, at in self.columns.fields.items()}
        doses = list(self._doses(row, cells))
        born, estimated, steady = None, False, None
        if text := _unserial(cells.get("born", "")):
            try:
                birth = _birth(text, self.today, self.order)
            except Refusal:
                raise self._unreadable(self.columns.fields["born"]) from None
            born, steady = birth.day, _birth(text, _FIXED_DAY, self.order).day
            estimated = birth.estimated or _YES.get(plain(cells.get("estimated", "")), False)
            first_dose = min((dose.on for dose in doses if dose.on), default=born)
            if birth.estimated and first_dose < born and first_dose.year == born.year:
                born = first_dose  # "born in 2025" with a dose that February
        details = validated(self._details(cells, born, estimated), self.today)
        doses = [validated_dose(self.schedule, details, dose, self.today) for dose in doses]
        return Listed(details, doses, steady, "vaccine" in cells)

    def _details(self, cells: Mapping[str, str], born: date | None, estimated: bool) -> Details:
        sex, order = plain(cells.get("sex", "")), ascii_digits(cells.get("birth order", ""))
        if sex not in _SEXES:
            raise Refusal("The sex must be written as female or male, or F or M.")
        if not re.fullmatch(r"\d?\d?(\.0)?", order):
            raise self._unreadable(self.columns.fields["birth order"])
        parts = ["first name", "middle name", "last name" if cells.get("last name") else "name"]  # Prénom, Nom
        if not cells.get("first name"):
            parts = ["name", "middle name", "last name"]
        return Details(
            name=" ".join(cells.get(part, "") for part in parts),
            aliases=tuple(cells.get("aliases", "").split(";")),
            sex=_SEXES[sex],
            born=born,
            born_estimated=estimated,
            birth_order=int(float(order)) if order else None,
            carers=_carers(cells),
            place=cells.get("place", ""),
            status=_STATUSES.get(plain(cells.get("status", "")), Status.ACTIVE),
            source_id=clean_text(cells.get("id", "")) or NO_SOURCE_ID,
        )

    def _doses(self, row: Sequence[str], cells: Mapping[str, str]) -> Iterator[Dose]:
        for column in self.columns.doses:
            if _YES.get(plain(_cell(row, column.date_at)), True):
                on = self._day(row, column.date_at)
                yield Dose(column.vaccine, on, _cell(row, column.lot_at), DoseSource.IMPORT, column.campaign)
        if name := cells.get("vaccine"):
            on = self._day(row, self.columns.fields["date"]) if cells.get("date") else None
            yield Dose(require_vaccine(self.schedule, name), on, cells.get("lot", ""), DoseSource.IMPORT)

    def _day(self, row: Sequence[str], at: int) -> date | None:
        text = _cell(row, at)
        try:
            return None if _YES.get(plain(text)) else _date(_unserial(text), self.order)
        except Refusal:
            raise self._unreadable(at) from None

    def _unreadable(self, at: int) -> Refusal:
        return Refusal("The value under {column} cannot be read; dates look like 2026-03-25.", column=self.header[at])


def date_order(sheet: Sheet, columns: Columns) -> DateOrder | None:
    """The order that the sheet's own dates or titles show. Refuses where a date needs one and they show none."""
    positions = [columns.fields.get("born"), columns.fields.get("date"), *(dose.date_at for dose in columns.doses)]
    shown: set[DateOrder] = set()
    doubtful = None
    for number, row in sheet.rows():
        for text in (row[at] for at in positions if at is not None and at < len(row)):
            readings = _readings(text[:MAX_TEXT_LENGTH])
            if len(readings) == 1:
                shown.update(readings)
            elif doubtful is None and len(set(readings.values())) > 1:
                doubtful = number
    titles = " ".join(plain_words(" ".join(sheet.header)))
    hints = {DateOrder.DAY_FIRST: r"\b(dd|jj) mm (yy|aa)", DateOrder.MONTH_FIRST: r"\bmm dd yy"}
    shown |= {order for order, hint in hints.items() if re.search(hint, titles)}
    if doubtful and len(shown) != 1:
        raise Refusal(
            "In row {row} the day and the month could be either way round; give the date order.", row=doubtful
        )
    return shown.pop() if len(shown) == 1 else None


def _cell(row: Sequence[str], at: int | None) -> str:
    text = from_text(row[at].strip()) if at is not None and at < len(row) else ""
    return "" if plain(text).strip() in _BLANK and (text.isascii() or len(text) == 1) else text[: MAX_TEXT_LENGTH + 1]


def _unserial(text: str) -> str:
    """A spreadsheet's day number, which is what a date becomes in a cell that has lost its format."""
    serial = re.fullmatch(r"([3-5]\d{4})([.,]\d+)?", text)
    return str(_EXCEL_EPOCH + timedelta(int(serial[1]))) if serial else text


def _carers(cells: Mapping[str, str]) -> tuple[Carer, ...]:
    """The one phone column of a usual list goes with the first carer who has a name."""
    named = [(cells.get("carer"), cells.get("carer relationship", ""))]
    named += [(cells.get(parent), parent) for parent in ("mother", "father")]
    people = [(name, relationship) for name, relationship in named if name] or [("", "")]
    carers = [Carer(*people[0], cells.get("carer phone", "")), *(Carer(*person) for person in people[1:])]
    further = (f"carer {number}" for number in range(1, MAX_NAMES + 1))
    carers += (Carer(*(cells.get(key + part, "") for part in ("", " relationship", " phone"))) for key in further)
    return tuple(carer for carer in carers if carer.name or carer.phone)


# A list of any length holds only a few thousand different dates.
_readings, _date, _birth = (
    lru_cache(1 << 13)(date_readings),
    lru_cache(1 << 13)(read_date),
    lru_cache(1 << 13)(read_birth_date),
)
