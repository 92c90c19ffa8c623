"""A typed date, echoed in words so that a slip is seen before it is saved."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from kiosk.desk.dates import DateOrder, read_date
from kiosk.errors import Refusal
from kiosk.reports.wording import day_in_words
from kiosk.ui.kit.widgets import label
from kiosk.ui.theme import Tone, restyle


class DayField(QLineEdit):
    """Lay `echo` out beside or below it."""

    def __init__(self, day: date | None = None) -> None:
        super().__init__()
        self.echo = label(kind="small")
        self.setPlaceholderText(self.tr("Day/month/year"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.textChanged.connect(self._echo)
        if day:
            self.setText(f"{day:%d/%m/%Y}")

    def day(self) -> date | None:
        """None while it is empty, or a refusal."""
        return read_date(self.text(), DateOrder.DAY_FIRST) if self.text().strip() else None

    def _echo(self) -> None:
        try:
            words, tone = day_in_words(day) if (day := self.day()) else "", Tone.INFO
        except Refusal:
            words, tone = self.tr("Not a date"), Tone.DANGER
        self.echo.setText(words)
        restyle(self.echo, tone=tone)
