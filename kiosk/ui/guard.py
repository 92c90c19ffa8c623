"""Hides the records when the desk is left alone or its stick is pulled. Whatever was on the screen waits behind."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer

from kiosk.desk.session import claim
from kiosk.errors import Refusal
from kiosk.register.faults import StickMissing
from kiosk.ui.jobs import Job

if TYPE_CHECKING:
    from kiosk.ui.shell import Shell

IDLE_MS = 5 * 60 * 1000  # longer than it takes to vaccinate one child
STICK_CHECK_MS = 2000

SIGNS_OF_LIFE = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Wheel, QEvent.Type.TouchBegin)


class Guard(QObject):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self._shell = shell
        self._checking = self._pulled = self.locked = False
        self.idle, self._patrol = QTimer(self, interval=IDLE_MS), QTimer(self, interval=STICK_CHECK_MS)
        self.idle.timeout.connect(self.lock)
        self._patrol.timeout.connect(self.check_stick)

    def start(self) -> None:
        if window := self._shell.windowHandle():
            window.installEventFilter(self)
        self.idle.start()
        self._patrol.start()

    def stop(self) -> None:
        self.idle.stop()
        self._patrol.stop()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in SIGNS_OF_LIFE:
            self.stay_awake()
        return False

    def stay_awake(self) -> None:
        if self.idle.isActive():
            self.idle.start()

    def lock(self) -> None:
        from kiosk.ui.entry.locked import Locked

        if not self.locked:
            self.locked = True
            if not self._pulled:
                self._shell.cover(Locked(self._shell))

    def unlock(self) -> None:
        self.locked = False
        self._shell.cover(None)

    def stick_pulled(self, *, unsaved: bool) -> None:
        from kiosk.ui.entry.pulled import Pulled

        if self._shell.signed_in and (unsaved or not self._pulled):
            self._pulled = True
            self._shell.cover(Pulled(self._shell, unsaved=unsaved))

    def check_stick(self) -> None:
        def look(progress: object) -> None:
            self._shell.desk.register.count()  # only this register's key can read it
            if self._pulled:
                with suppress(Refusal):
                    claim(self._shell.desk)

        if not self._checking:
            self._checking = True
            self._shell.jobs.start(Job(look, self._stick_checked))

    def _stick_checked(self, job: Job) -> None:
        self._checking = False
        if isinstance(job.error, StickMissing):
            self.stick_pulled(unsaved=False)
        elif self._pulled and not job.error:
            self._pulled = self.locked = False
            self.lock()  # whoever put it back may not be who was working
