"""A forgotten passphrase."""

from kiosk.desk import session
from kiosk.errors import Refusal
from kiosk.ui.entry.beginning import begin_work
from kiosk.ui.entry.page import EntryPage
from kiosk.ui.entry.parts import NewPassphrase
from kiosk.ui.kit.fields import field, line
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Button
from kiosk.ui.shell import Shell


class Recover(EntryPage):
    def __init__(self, shell: Shell, name: str) -> None:
        text = self.tr(
            "A supervisor can sign in and give you a new passphrase. "
            "If nobody can sign in, use the recovery key that was written down at set-up."
        )
        super().__init__(shell, self.tr("Forgotten passphrase"), text)
        self._key, self._name, self._passphrase = line(), line(name), NewPassphrase()
        self.default = Button(self.tr("Set the passphrase"), self._recover, "primary")
        add(self.body, field(self.tr("Recovery key"), self._key), field(self.tr("Your name"), self._name))
        add(self.body, self._passphrase)
        add(self.footer, None, self.default)

    def _recover(self) -> None:
        try:
            typed = self._key.text(), self._name.text(), self._passphrase.value()
        except Refusal as refusal:
            return self.refuse(refusal)
        self.run(lambda: session.recover(self.shell.folder, *typed), lambda desk: begin_work(self.shell, desk))
