"""Changing one's own passphrase, and a supervisor's setting of someone else's."""

from functools import partial

from kiosk.desk import session, staff
from kiosk.ui.entry.parts import NewPassphrase
from kiosk.ui.kit.fields import field, line
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.language import isolated
from kiosk.ui.office.changing import change, refusing
from kiosk.ui.screen import Screen, Sheet


class OwnPassphrase(Sheet):
    """The old one is asked for, so that a passer-by at an unlocked desk cannot take the account."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen, self.tr("My passphrase"), 640)
        self._screen, self._old, self._new = screen, line(secret=True), NewPassphrase()
        add(self.body, field(self.tr("Present passphrase"), self._old), self._new)
        self.open(Button(self.tr("Save"), refusing(self, self._save), "primary"))

    def _save(self) -> None:
        name, old, new = self.desk.register.operator.name, self._old.text(), self._new.value()

        def write() -> None:
            session.take_over(self.desk, name, old)
            staff.set_passphrase(self.desk, name, new)

        change(self._screen, self, write, self.tr("The passphrase is changed."))


class ResetPassphrase(Sheet):
    def __init__(self, screen: Screen, name: str) -> None:
        super().__init__(screen, self.tr("Set a new passphrase"), 640)
        self._screen, self._name, self._new = screen, name, NewPassphrase()
        add(self.body, label(self.tr("Let {name} type it, out of your sight.").format(name=isolated(name))), self._new)
        self.open(Button(self.tr("Save"), refusing(self, self._save), "primary"))

    def _save(self) -> None:
        write = partial(staff.set_passphrase, self.desk, self._name, self._new.value())
        change(self._screen, self, write, self.tr("The passphrase is changed."))
