"""The lock. Anyone with an account may take the desk over, and a draft waits for them."""

from contextlib import suppress

from kiosk.desk import session
from kiosk.errors import Refusal
from kiosk.ui.entry.page import EntryPage
from kiosk.ui.kit.fields import field, line
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Button
from kiosk.ui.shell import Shell


class Locked(EntryPage):
    def __init__(self, shell: Shell) -> None:
        text = self.tr("Unsaved work is kept. To hand the desk to someone else, change the name.")
        super().__init__(shell, self.tr("Locked"), text)
        self._operator = self.desk.register.operator
        self._name, self._passphrase = line(self._operator.name), line(secret=True)
        self.default = Button(self.tr("Unlock"), self._unlock, "primary")
        add(self.body, field(self.tr("Your name"), self._name), field(self.tr("Passphrase"), self._passphrase))
        add(self.footer, self.default, None, Button(self.tr("Close the kiosk"), shell.quit, "quiet", "power"))

    def take_focus(self) -> None:
        self._passphrase.setFocus()

    def _unlock(self) -> None:
        name, passphrase = self._name.text().strip(), self._passphrase.text()
        self._passphrase.clear()
        self._passphrase.setFocus()

        def take_over() -> None:
            session.take_over(self.desk, name, passphrase)
            if self.desk.register.operator.id != self._operator.id:
                with suppress(Refusal):  # a full stick must not lock anyone out
                    session.begin_work(self.desk)

        if passphrase:
            self.run(take_over, lambda _: self._carry_on())

    def _carry_on(self) -> None:
        self.shell.refresh_frame()
        if self.desk.register.operator.id != self._operator.id:
            self.shell.hand_over()
        self.shell.guard.unlock()
