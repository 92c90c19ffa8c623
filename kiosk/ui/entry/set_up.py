"""Making a register: who and where, the recovery key, and the schedule. Nothing is written before the last step."""

from PySide6.QtWidgets import QCheckBox

from kiosk.desk import session
from kiosk.desk.schedules import confirm_schedule
from kiosk.desk.session import Desk
from kiosk.errors import Refusal
from kiosk.ui.entry.beginning import begin_work
from kiosk.ui.entry.page import EntryPage
from kiosk.ui.entry.parts import NewAccount, RecoveryKey, ScheduleChooser
from kiosk.ui.kit.layouts import add, boxed, column
from kiosk.ui.kit.steps import Steps
from kiosk.ui.shell import Shell


class SetUp(EntryPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Set up a new register"))
        self._account = NewAccount()
        self._key, self._schedule = RecoveryKey(), ScheduleChooser(self)
        self._checked = QCheckBox(self.tr("I have checked this against our national schedule"))
        self._steps = Steps(self, self.tr("Create the register"))
        self._steps.add(self.tr("Account"), self._account, lambda: self._account.check(self, self._steps.advance))
        self._steps.add(self.tr("Recovery key"), self._key, self._check_key)
        self._steps.add(self.tr("Schedule"), boxed(column(self._schedule, self._checked, spacing=4)), self._create)
        add(self.body, self._steps.trail, self._steps)
        self._steps.show_step(0)

    def _check_key(self) -> None:
        self._key.proven()
        self._steps.advance()

    def _create(self) -> None:
        if not self._checked.isChecked():
            raise Refusal("Check the schedule, then tick the box.")
        account = *self._account.value(), self._key.proven()
        folder, schedule = self.shell.folder, self._schedule.schedule

        def create() -> Desk:
            desk = session.set_up(folder, *account)
            confirm_schedule(desk, schedule)
            return desk

        self.run(create, lambda desk: begin_work(self.shell, desk, ask_date=True))
