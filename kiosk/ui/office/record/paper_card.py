"""Copying the doses of a paper card, or of the carer's memory, in one grid."""

from PySide6.QtWidgets import QCheckBox, QWidget

from kiosk.desk import vaccinating
from kiosk.desk.schedules import schedule_of
from kiosk.errors import Refusal
from kiosk.immunisation.schedule import Schedule
from kiosk.register.child import Child
from kiosk.register.events import Dose, DoseSource
from kiosk.reports.timeline import PlannedDose
from kiosk.ui.kit.fields import Choice
from kiosk.ui.kit.layouts import add, column, refill, row, scrolling
from kiosk.ui.kit.widgets import Button, Card, label
from kiosk.ui.language import in_words
from kiosk.ui.office.day_field import DayField
from kiosk.ui.office.record.child_screen import ChildScreen
from kiosk.ui.office.record.early import warn_if_early
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone


class CardRow(QWidget):
    def __init__(self, planned: PlannedDose) -> None:
        super().__init__()
        self.planned, self.tick, self.day = planned, QCheckBox(planned.label.replace("&", "&&")), DayField()
        self.day.setAccessibleName(self.tr("Date of {dose}").format(dose=planned.label))
        self.day.textChanged.connect(lambda text: self.tick.setChecked(bool(text)))
        self.day.setFixedWidth(170)
        self.day.echo.setFixedWidth(110)
        self.setLayout(row((self.tick, 1), self.day, self.day.echo, spacing=8))


class PaperCard(ChildScreen):
    def __init__(self, shell: Shell, child: Child) -> None:
        super().__init__(shell, self.tr("Copy a paper card"), child)
        self._rows: list[CardRow] = []
        sources = {
            DoseSource.CARD: self.tr("From a card"),
            DoseSource.RECALL: self.tr("From the carer's memory"),
            DoseSource.HERE: self.tr("Given here"),
        }
        self.source, self._grid = Choice(sources, DoseSource.CARD), row(spacing=28)
        hint = label(self.tr("Type each date. If a date is unknown, only tick the dose."), "muted")
        add(self.body, hint, (Card(scrolling(self._grid), margin=12), 1))
        add(self.footer, self.source, None, Button(self.tr("Save these doses"), self._check, "primary"))
        self.run_latest(
            "rows", lambda: (schedule_of(self.desk), vaccinating.paper_card_rows(self.desk, child)), self._show
        )

    @property
    def has_draft(self) -> bool:
        return not self.saved and any(one.tick.isChecked() for one in self._rows)

    def _show(self, read: tuple[Schedule, list[PlannedDose]]) -> None:
        self._schedule, planned = read
        self._rows, half = [CardRow(dose) for dose in planned], (len(planned) + 1) // 2
        if not planned:
            return refill(self._grid, label(self.tr("The record already holds every dose for this age."), "large"))
        refill(self._grid, *((column(*part, None, spacing=4), 1) for part in (self._rows[:half], self._rows[half:])))
        self._rows[0].day.setFocus()

    def _check(self) -> None:
        doses = []
        for one in (one for one in self._rows if one.tick.isChecked()):
            try:
                dose = Dose(one.planned.vaccine, one.day.day(), source=self.source.value() or DoseSource.CARD)
                doses.append(vaccinating.validated_dose(self._schedule, self.child.details, dose, self.desk.today))
                if dose.on and doses.count(dose) > 1:
                    raise Refusal("Two doses of one vaccine cannot have the same date.")
            except Refusal as refusal:
                one.day.setFocus()
                return self.say(f"{one.planned.label}: {in_words(refusal)}", Tone.DANGER)
        if not doses:
            return self.say(self.tr("Tick at least one dose."), Tone.WARNING)
        warn_if_early(self, self, self.child, doses, lambda: self._save(doses))

    def _save(self, doses: list[Dose]) -> None:
        def done(child: Child) -> None:
            self.finish(self.tr("Doses copied: {count}").format(count=len(child.doses) - len(self.child.doses)))

        self.run(lambda: vaccinating.record_doses(self.desk, self.child, doses), done)
