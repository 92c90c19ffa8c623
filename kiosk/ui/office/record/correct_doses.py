"""Every dose with its lot and site; undoing one, or moving it to the child who really had it."""

from dataclasses import dataclass
from datetime import date

from kiosk.desk import vaccinating
from kiosk.register.child import Child
from kiosk.reports.wording import day_in_words, reason_in_words, verdict_in_words
from kiosk.ui.kit.child_chip import listed
from kiosk.ui.kit.fields import field, line
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.office.changing import change
from kiosk.ui.office.record.child_screen import ChildScreen
from kiosk.ui.office.record.standing import Standing, read_standing
from kiosk.ui.office.table import Table
from kiosk.ui.office.wording import source_in_words
from kiosk.ui.screen import Sheet
from kiosk.ui.shell import Shell


@dataclass(frozen=True)
class Line:
    id: str
    cells: tuple[str, ...]
    given: bool


class CorrectDoses(ChildScreen):
    def __init__(self, shell: Shell, child: Child) -> None:
        super().__init__(shell, self.tr("Correct doses"), child)
        columns = {
            self.tr("Dose"): 2,
            self.tr("Date"): 2,
            self.tr("Lot number"): 2,
            self.tr("Site"): 2,
            self.tr("Notes"): 4,
        }
        self.table = Table[Line](columns, lambda one: one.cells, self.tr("No doses are recorded yet."), self._offer)
        add(self.body, label(self.tr("Choose the line that is wrong."), "muted"), (self.table, 1))

    def refresh(self) -> None:
        self.run_latest("doses", lambda: read_standing(self.desk, self.child), self._show)

    def _show(self, standing: Standing) -> None:
        dated = []
        for one in standing.timeline.given:
            notes = listed(verdict_in_words(one.verdict), source_in_words(one.dose.source))
            cells = one.label, day_in_words(one.dose.on), one.dose.lot, one.site, notes
            dated.append((one.dose.on or date.min, Line(one.id, cells, given=True)))
        for note in standing.child.not_given:
            notes = listed(self.tr("Not given"), reason_in_words(note.body.reason))
            cells = standing.schedule.vaccine(note.body.vaccine).name, day_in_words(note.body.on), "", note.site, notes
            dated.append((note.body.on, Line(note.id, cells, given=False)))
        self.table.show_rows([one for _, one in sorted(dated, key=lambda pair: pair[0], reverse=True)])

    def _offer(self, one: Line) -> None:
        sheet, reason = Sheet(self, listed(*one.cells[:2]), 680), line()

        def undo() -> None:
            why = reason.text()
            change(
                self,
                sheet,
                lambda: vaccinating.undo_doses(self.desk, self.child, [one.id], why),
                self.tr("Undone. The audit trail keeps both steps."),
            )

        def move() -> None:
            self.move_to_another(
                listed(*one.cells[:2]), lambda to: vaccinating.move_dose(self.desk, self.child, one.id, to)
            )

        add(sheet.body, field(self.tr("Reason for undoing it (optional)"), reason))
        moving = [Button(self.tr("Move to another child"), sheet.then(move))] if one.given else []
        sheet.open(*moving, Button(self.tr("Undo"), undo, "danger"))
