"""Bringing in a site's line list: new children are added, known ones gain the doses they lack, nothing is changed."""

import secrets
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from pathlib import Path

from kiosk.desk.dates import DateOrder
from kiosk.desk.details import described, label
from kiosk.desk.line_list.columns import read_columns
from kiosk.desk.line_list.matching import Matcher, require_identifiable
from kiosk.desk.line_list.rows import Listed, Reader, date_order
from kiosk.desk.line_list.sheets import Sheet, read_sheets
from kiosk.desk.schedules import schedule_of
from kiosk.desk.session import Desk
from kiosk.desk.vaccinating import validated_dose
from kiosk.errors import Refusal
from kiosk.immunisation.schedule import Schedule
from kiosk.progress import Progress, silent
from kiosk.register.child import facts
from kiosk.register.events import Details, Dose, DoseSource
from kiosk.register.register import Entry

SALT_SETTING = "import_salt"  # without it, an id in clear could be tested against guessed names


class Outcome(StrEnum):
    ADDED = "added"
    UPDATED = "updated"  # a known child gained doses
    KNOWN = "known"
    REFUSED = "refused"


@dataclass(frozen=True)
class RowResult:
    sheet: str
    row: int
    outcome: Outcome
    child: str | None = None  # in a preview, a new child's id is provisional
    label: str = ""
    doses: int = 0  # added
    reason: Refusal | None = None


@dataclass
class ImportReport:
    rows: list[RowResult] = field(default_factory=list)
    ignored_columns: list[str] = field(default_factory=list)

    def count(self, outcome: Outcome) -> int:
        return sum(row.outcome is outcome for row in self.rows)

    @property
    def doses(self) -> int:
        return sum(row.doses for row in self.rows)


@dataclass
class _Target:
    """A child that the list names, and what to add to them."""

    details: Details
    is_new: bool
    held: list[Dose]  # ever, so that an undone dose does not come back
    added: list[Dose] = field(default_factory=list)
    listed: Counter[tuple[str, bool]] = field(default_factory=Counter)

    def add(self, row: Listed, schedule: Schedule, today: date) -> int:
        """Take the doses that the child lacks. Where a list has left dates out, only their number can tell."""
        listed = self.listed + Counter((dose.vaccine, dose.campaign) for dose in row.doses)
        new: list[Dose] = []
        for dose in sorted(row.doses, key=lambda dose: dose.on is None):
            kind = dose.vaccine, dose.campaign
            alike = [other for other in (*self.held, *new) if (other.vaccine, other.campaign) == kind]
            by_count = dose.on is None or any(not other.on and other.source is DoseSource.IMPORT for other in alike)
            held = dose.on and any(other.on == dose.on for other in alike)
            if not held and (not by_count or len(alike) < listed[kind]):
                new.append(validated_dose(schedule, self.details, dose, today))
        self.held += new
        self.added += new
        self.listed = listed if row.one_dose_a_row else Counter()
        return len(new)


def preview_import(
    desk: Desk, path: Path, encoding: str | None = None, order: DateOrder | None = None, progress: Progress = silent
) -> ImportReport:
    """What `import_line_list` would do. Writes nothing."""
    return _plan(desk, path, encoding, order, progress)[0]


def import_line_list(
    desk: Desk, path: Path, encoding: str | None = None, order: DateOrder | None = None, progress: Progress = silent
) -> ImportReport:
    """Every row that is not refused, in one write. `encoding` and `order` are needed only where a refusal asks."""
    with desk.register.vault.writing():
        if desk.setting(SALT_SETTING, bytes) is None:
            desk.set_setting(SALT_SETTING, secrets.token_bytes(32))
        report, targets = _plan(desk, path, encoding, order, progress)
        for done, (id, target) in enumerate(targets.items()):
            progress(done, len(targets))
            opening = [Entry(id, described(target.details))] if target.is_new else []
            desk.register.record(*opening, *(Entry(id, dose) for dose in target.added))
        desk.register.note("imported", f"{path.name}: {report.count(Outcome.ADDED)} children, {report.doses} doses")
    return report


def _plan(
    desk: Desk, path: Path, encoding: str | None, order: DateOrder | None, progress: Progress
) -> tuple[ImportReport, dict[str, _Target]]:
    desk.register.require_supervisor()
    schedule, report = schedule_of(desk), ImportReport()
    sheets = list(_readers(desk, schedule, path, encoding, order))
    total = sum(1 for sheet, _ in sheets for _ in sheet.rows())
    matcher = Matcher(desk.register, desk.register.children(progress), desk.setting(SALT_SETTING, bytes) or b"")
    targets: dict[str, _Target] = {}
    for sheet, reader in sheets:
        ignored = (*reader.columns.ignored, *sheet.untitled())
        report.ignored_columns += [title for title in ignored if title not in report.ignored_columns]
        for number, cells in sheet.rows():
            progress(len(report.rows), total)
            try:
                row = reader.read(cells)
                require_identifiable(row.details)
                id = matcher.child_for(row)
                target = targets.get(id) or _target(desk, id, row)
                doses = target.add(row, schedule, desk.today)
            except Refusal as reason:
                report.rows.append(RowResult(sheet.name, number, Outcome.REFUSED, reason=reason.with_traceback(None)))
                continue
            outcome = (
                Outcome.ADDED if target.is_new and id not in targets else Outcome.UPDATED if doses else Outcome.KNOWN
            )
            targets[id] = target
            report.rows.append(RowResult(sheet.name, number, outcome, id, label(row.details), doses))
    return report, targets


def _readers(
    desk: Desk, schedule: Schedule, path: Path, encoding: str | None, order: DateOrder | None
) -> Iterator[tuple[Sheet, Reader]]:
    for sheet in read_sheets(path, encoding, lambda row: read_columns(schedule, row).rating):
        columns = read_columns(schedule, sheet.header)
        if "vaccine" in columns.fields and "date" not in columns.fields:
            raise Refusal("The list has a column of vaccines, but none titled date for the day that each was given.")
        yield sheet, Reader(schedule, desk.today, sheet.header, columns, order or date_order(sheet, columns))


def _target(desk: Desk, id: str, row: Listed) -> _Target:
    if (summary := desk.register.vault.summary(id)) is None:
        return _Target(row.details, is_new=True, held=[])
    if summary.erased:
        raise Refusal("This child was erased from the register, and is not brought back.")
    child = desk.register.whole(summary)
    ever = facts(desk.register.history(child), Dose) if row.doses else ()
    return _Target(child.details, is_new=False, held=[fact.body for fact in ever])
