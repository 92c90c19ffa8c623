"""Making a register in another desk's programme. Nothing is written before the last step."""

from kiosk.desk import exchange
from kiosk.register.programme import read_invitation
from kiosk.ui.entry.beginning import begin_work
from kiosk.ui.entry.page import EntryPage
from kiosk.ui.entry.parts import NewAccount, RecoveryKey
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
        self._account, self._key = NewAccount(), RecoveryKey()
        how = label(self.tr("A supervisor at the other desk makes the file and its code, under Exchange."))
        invitation = boxed(column(how, self._file, field(self.tr("Invitation code"), self._code)))
        self._steps = Steps(self, self.tr("Create the register"))
        self._steps.add(self.tr("Invitation"), invitation, self._check_invitation)
        self._steps.add(self.tr("Account"), self._account, lambda: self._account.check(self, self._steps.advance))
        self._steps.add(self.tr("Recovery key"), self._key, self._create)
        add(self.body, self._steps.trail, self._steps)
        self._steps.show_step(0)

    def _check_invitation(self) -> None:
        path, code = self._file.required(), self._code.text()
        self.run(lambda: read_invitation(path, code), lambda _: self._steps.advance())

    def _create(self) -> None:
        path, code, folder = self._file.required(), self._code.text(), self.shell.folder
        account = *self._account.value(), self._key.proven()
        self.run(
            lambda: exchange.join(path, code, folder, *account),
            lambda desk: begin_work(self.shell, desk, ask_date=True),
        )
