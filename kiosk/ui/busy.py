"""What lies over the window while a job must not be interrupted: nothing visible at first, then its progress."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from kiosk.ui.jobs import Job
from kiosk.ui.kit.layouts import column, row
from kiosk.ui.kit.overlay import Overlay
from kiosk.ui.kit.widgets import Button, Card, label
from kiosk.ui.theme import restyle

TICK_MS = 400  # quicker jobs end before anything is drawn, so the window does not flicker


class Busy(Overlay):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._jobs: dict[Job, str] = {}
        self._title, self._bar, self._cancel = label(kind="heading"), QProgressBar(), Button("", self._stop)
        self._bar.setTextVisible(False)
        self._card = Card(self._title, self._bar, row(None, self._cancel), spacing=18, margin=24)
        self._card.setFixedWidth(460)
        self.setLayout(column(None, row(None, self._card, None), None))
        self._timer = QTimer(self, interval=TICK_MS)
        self._timer.timeout.connect(self._show_progress)

    def hold(self, job: Job, title: str) -> None:
        """A job with a title can be cancelled."""
        if not self._jobs:
            self._card.hide()
            restyle(self, shaded="false")
            self.lay()
            self._timer.start()
        self._jobs[job] = title

    def release(self, job: Job) -> None:
        if self._jobs.pop(job, None) is not None and not self._jobs:
            self._timer.stop()
            self.lift()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._stop()

    def _show_progress(self) -> None:
        job, title = next(iter(self._jobs.items()))
        done, total = job.steps
        self._title.setText(title or self.tr("One moment…"))
        self._bar.setRange(0, 1000 if total else 0)
        self._bar.setValue(1000 * done // max(total, 1))
        self._cancel.setText(self.tr("Cancel"))
        self._cancel.setVisible(bool(title))
        self._cancel.setEnabled(not job.cancelled)
        if self._card.isHidden():
            restyle(self, shaded="true")
            self._card.show()

    def _stop(self) -> None:
        for job, title in self._jobs.items():
            job.cancelled |= bool(title)
