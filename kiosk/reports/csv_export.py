"""A line list: a row for each child and a column for each dose. The kiosk imports it again."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import asdict

from kiosk.immunisation.schedule import Schedule
from kiosk.reports.exported import Exported

UNDATED = "given"

_CHILD_COLUMNS = ("id", "card_number", "name", "aliases", "sex", "born", "estimated", "birth_order", "place", "status")
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def from_text(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def write_csv(path: Path, schedule: Schedule, children: Iterable[Exported]) -> None:
    """The columns depend on every row, so the rows wait in memory, each as one string."""
    positions = {column: position for position, column in enumerate(_CHILD_COLUMNS)}
    packed = []
    for child in children:
        cells = _cells(child)
        for column in cells:
            positions.setdefault(column, len(positions))
        packed.append("\0".join(as_text(cells.get(column, "")) for column in positions))
    ranks = {vaccine.key: rank for rank, vaccine in enumerate(schedule.vaccines)}
    doses = [column for column in positions if column not in _CHILD_COLUMNS and not column.startswith("carer")]
    carers = [column for column in positions if column.startswith("carer")]
    doses.sort(key=lambda column: (ranks.get(column.split()[0], len(ranks)), "campaign" in column))
    columns = [*_CHILD_COLUMNS, *carers, *doses]
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark to read it as UTF-8
        writer = csv.writer(file)
        writer.writerow(column.replace(" ", "_") for column in columns)
        for row in packed:
            cells = dict(zip(positions, row.split("\0"), strict=False))
            writer.writerow(cells.get(column, "") for column in columns)


def _cells(child: Exported) -> dict[str, str]:
    details = child.details
    values = asdict(details) | {"id": child.id, "card_number": child.card_number}
    values |= {"aliases": "; ".join(details.aliases), "estimated": details.born_estimated and "yes"}
    cells = {column: str(values[column] or "") for column in _CHILD_COLUMNS}
    for number, carer in enumerate(details.carers, 1):
        column = "carer" if number == 1 else f"carer {number}"
        cells |= {column: carer.name, f"{column} relationship": carer.relationship, f"{column} phone": carer.phone}
    seen: Counter[str] = Counter()
    for dose in (given.dose for given in child.doses):
        seen[kind := dose.vaccine + " campaign" * dose.campaign] += 1
        column = f"{kind} dose {seen[kind]}"
        cells |= {column: str(dose.on or UNDATED), f"{column} lot": dose.lot}
    return cells
