"""A dose given here that is not on today's list: a campaign's, an early one, or one written down late."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox

from kiosk.desk import vaccinating
from kiosk.errors import Refusal
from kiosk.register.child import Child
from kiosk.register.events import Dose
from kiosk.ui.kit.fields import Menu, field, line
from kiosk.ui.kit.layouts import add, row
from kiosk.ui.kit.widgets import Button
from kiosk.ui.office.changing import refusing
from kiosk.ui.office.day_field import DayField
from kiosk.ui.office.record.early import warn_if_early
from kiosk.ui.office.record.standing import Standing
from kiosk.ui.screen import Sheet

if TYPE_CHECKING:
    from kiosk.ui.office.record.screen import Record


class OtherDose(Sheet):
    def __init__(self, record: "Record", standing: Standing) -> None:
        super().__init__(record, self.tr("Other dose"), 640)
        self._record, self._child = record, standing.child
        names = {
            vaccine.key: vaccine.name for vaccine in sorted(standing.schedule.vaccines, key=lambda v: v.name.lower())
        }
        self.vaccine, self.lot = Menu({"": self.tr("Choose…"), **names}), line()
        self.day = DayField(self.desk.today)
        self.campaign = QCheckBox(self.tr("Campaign dose, kept apart from the routine ones"))
        self.vaccine.currentIndexChanged.connect(self._recall_lot)
        what = row((field(self.tr("Vaccine"), self.vaccine), 1), (field(self.tr("Lot number"), self.lot), 1))
        add(self.body, what, field(self.tr("Given on"), self.day, self.day.echo), self.campaign)
        self.open(Button(self.tr("Save"), refusing(self, self._check), "primary"))

    def _recall_lot(self) -> None:
        self.lot.setText(vaccinating.session_lots(self.desk).get(self.vaccine.value(), ""))

    def _check(self) -> None:
        if not self.vaccine.value():
            raise Refusal("Choose the vaccine.")
        dose = Dose(self.vaccine.value(), self.day.day(), self.lot.text(), campaign=self.campaign.isChecked())
        warn_if_early(
            self._record, self, self._child, [dose], lambda: self._record.save_doses(lambda: self._write(dose), self)
        )

    def _write(self, dose: Dose) -> Child:
        if dose.on == self.desk.today:  # which remembers the lot
            return vaccinating.give(self.desk, self._child, [dose.vaccine], {dose.vaccine: dose.lot}, {}, dose.campaign)
        return vaccinating.record_doses(self.desk, self._child, [dose])
