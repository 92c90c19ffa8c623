"""Making a register in another desk's programme. Nothing is written before the last step."""

from kiosk.desk import exchange, session
from kiosk.register.operators import require_strong
from kiosk.register.programme import read_invitation
from kiosk.ui.entry.beginning import begin_work
from kiosk.ui.entry.page import EntryPage
from kiosk.ui.entry.parts import NewPassphrase, RecoveryKey
from kiosk.ui.kit.fields import field, line
from kiosk.ui.kit.layouts import add, boxed, column
from kiosk.ui.kit.steps import Steps
from kiosk.ui.kit.widgets import label
from kiosk.ui.office.file_field import FileField
from kiosk.ui.shell import Shell


class Join(EntryPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Join a programme"))
        self._file, self._code = FileField(self, self.tr("Choose the invitation")), line()
        self._site, self._name, self._passphrase, self._key = line(), line(), NewPassphrase(), RecoveryKey()
        how = label(self.tr("A supervisor at the other desk makes the file and its code, under Exchange."))
        site = field(self.tr("Name of this clinic or desk"), self._site)
        name = field(self.tr("Your name (you become the first supervisor)"), self._name)
        invitation = boxed(column(how, self._file, field(self.tr("Invitation code"), self._code)))
        self._steps = Steps(self, self.tr("Create the register"))
        self._steps.add(self.tr("Invitation"), invitation, self._check_invitation)
        self._steps.add(self.tr("Account"), boxed(column(site, name, self._passphrase)), self._check_account)
        self._steps.add(self.tr("Recovery key"), self._key, self._create)
        add(self.body, self._steps.trail, self._steps)
        self._steps.show_step(0)

    def _check_invitation(self) -> None:
        path, code = self._file.required(), self._code.text()
        self.run(lambda: read_invitation(path, code), lambda _: self._steps.advance())

    def _check_account(self) -> None:
        site, name, passphrase = self._site.text(), self._name.text(), self._passphrase.value()
        self.run(
            lambda: require_strong(passphrase, *map(session.required_name, (site, name))),
            lambda _: self._steps.advance(),
        )

    def _create(self) -> None:
        path, code, folder = self._file.required(), self._code.text(), self.shell.folder
        account = self._site.text(), self._name.text(), self._passphrase.value(), self._key.proven()
        self.run(
            lambda: exchange.join(path, code, folder, *account),
            lambda desk: begin_work(self.shell, desk, ask_date=True),
        )
