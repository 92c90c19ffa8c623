"""Making a register from a backup, where there is none."""

from kiosk.desk import safekeeping, session
from kiosk.desk.session import Desk
from kiosk.progress import Progress
from kiosk.ui.entry.beginning import begin_work
from kiosk.ui.entry.page import EntryPage
from kiosk.ui.entry.parts import NewPassphrase
from kiosk.ui.kit.fields import Choice, field, line
from kiosk.ui.kit.layouts import add, boxed, column
from kiosk.ui.kit.widgets import Button
from kiosk.ui.office.changing import refusing
from kiosk.ui.office.file_field import FileField
from kiosk.ui.shell import Shell


class Restore(EntryPage):
    def __init__(self, shell: Shell) -> None:
        text = self.tr(
            "A backup opens with the passphrases of its day. Afterwards, receive the other desks' files to catch up."
        )
        super().__init__(shell, self.tr("Restore a backup"), text)
        self._file, self._name = FileField(self, self.tr("Choose the backup")), line()
        self._passphrase, self._key, self._new = line(secret=True), line(), NewPassphrase()
        self._by_key = Choice({False: self.tr("With my passphrase"), True: self.tr("With the recovery key")}, False)
        self._usual = field(self.tr("Passphrase"), self._passphrase)
        self._recovering = boxed(column(field(self.tr("Recovery key"), self._key), self._new))
        self.default = Button(self.tr("Restore"), refusing(self, self._restore), "primary")
        add(self.body, self._file, field(self.tr("Your name"), self._name), self._by_key, self._usual, self._recovering)
        add(self.footer, None, self.default)
        self._by_key.changed.connect(self._show_way)
        self._show_way()

    def _show_way(self) -> None:
        self._usual.setVisible(not self._by_key.value())
        self._recovering.setVisible(bool(self._by_key.value()))

    def _restore(self) -> None:
        path, folder, name = self._file.required(), self.shell.folder, self._name.text().strip()
        key, passphrase = (
            (self._key.text(), self._new.value()) if self._by_key.value() else ("", self._passphrase.text())
        )

        def work(progress: Progress) -> Desk:
            safekeeping.restore(path, folder, name, passphrase, key, progress)
            return session.sign_in(folder, name, passphrase)

        self.run_long(
            self.tr("Restoring, and reading it back…"), work, lambda desk: begin_work(self.shell, desk, ask_date=True)
        )
