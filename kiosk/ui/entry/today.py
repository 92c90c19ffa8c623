"""Asking for today's date, on which every dose and every forecast depends."""

from contextlib import suppress
from datetime import date

from kiosk.desk import session
from kiosk.desk.dates import DateOrder, read_date
from kiosk.desk.session import Desk
from kiosk.errors import Refusal
from kiosk.reports.wording import day_in_words
from kiosk.ui.entry.page import EntryPage
from kiosk.ui.kit.fields import field, line
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Action, Button, Card, label
from kiosk.ui.shell import Shell

IN_FULL = "dddd d MMMM yyyy"


class Today(EntryPage):
    def __init__(self, shell: Shell, desk: Desk, last_day: date | None, then: Action) -> None:
        text = self.tr("Doses are recorded under this date. The computer's clock is not changed.")
        super().__init__(shell, self.tr("Is this today's date?"), text)
        self._desk, self._then = desk, then
        self._typed, self._in_words = line(placeholder=self.tr("Day/month/year")), label(kind="display")
        self._typed.textChanged.connect(self._echo)
        last = self.tr("The last record was made on {date}.").format(date=day_in_words(last_day, IN_FULL))
        self.default = Button(self.tr("Yes, this is today"), self._accept, "primary", "tick")
        add(self.body, Card(self._in_words, *([label(last, "muted")] if last_day else []), spacing=4))
        add(self.body, field(self.tr("If it is not, type today's date"), self._typed))
        add(self.footer, None, self.default)
        self._echo()

    def _day(self) -> date:
        return read_date(self._typed.text(), DateOrder.DAY_FIRST) if self._typed.text().strip() else self._desk.today

    def _echo(self) -> None:
        self._in_words.setText("…")
        with suppress(Refusal):
            self._in_words.setText(day_in_words(self._day(), IN_FULL))

    def _accept(self) -> None:
        try:
            session.set_working_date(self._desk, self._day())
        except Refusal as refusal:
            return self.refuse(refusal)
        self._then()
