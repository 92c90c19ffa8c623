"""One of today's doses: ticked with its lot, or unticked with the reason."""

from PySide6.QtWidgets import QCheckBox, QWidget

from kiosk.desk.vaccinating import NotGivenReason
from kiosk.immunisation.forecast import Status
from kiosk.reports.timeline import PlannedDose
from kiosk.reports.wording import reason_in_words
from kiosk.ui.kit.fields import Menu, line
from kiosk.ui.kit.layouts import row
from kiosk.ui.kit.widgets import pill
from kiosk.ui.theme import Tone

FIELD_PX = 190


class DueRow(QWidget):
    def __init__(self, dose: PlannedDose, lot: str, *, ticked: bool) -> None:
        super().__init__()
        self.dose, self.tick = dose, QCheckBox(dose.label.replace("&", "&&"))
        self.lot = line(lot, self.tr("Lot number"))
        self.lot.setAccessibleName(self.tr("Lot of {dose}").format(dose=dose.label))
        reasons: dict[NotGivenReason | None, str] = {reason: reason_in_words(reason) for reason in NotGivenReason}
        self.reason = Menu({None: self.tr("Why not?"), **reasons})
        self.reason.setAccessibleName(self.tr("Why {dose} is not given").format(dose=dose.label))
        flags = []
        if dose.put_off:
            severe = dose.put_off == NotGivenReason.CONTRAINDICATED
            flags = [pill(reason_in_words(dose.put_off), Tone.DANGER if severe else None)]
        elif dose.status is Status.OVERDUE:
            flags = [pill(self.tr("Overdue"), Tone.WARNING)]
        self.setLayout(row(self.tick, *flags, None, self.lot, self.reason, spacing=8))
        for widget in self.lot, self.reason:
            widget.setFixedWidth(FIELD_PX)
        self.tick.setChecked(ticked)
        self.tick.toggled.connect(self._offer)
        self._offer()

    def _offer(self) -> None:
        self.lot.setVisible(self.tick.isChecked())
        self.reason.setVisible(not self.tick.isChecked())
