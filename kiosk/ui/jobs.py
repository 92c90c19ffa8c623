"""Work that runs off the window's thread, and reports back on it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from kiosk.progress import Cancelled, Progress

THREADS = 6  # indexes load on some for a while, and a tap must not queue behind them


@dataclass(eq=False)
class Job:
    work: Callable[[Progress], Any]
    ended: Callable[["Job"], None]
    cancelled: bool = False
    steps: tuple[int, int] = (0, 0)
    result: Any = None
    error: Exception | None = None

    def report(self, done: int, total: int) -> None:
        self.steps = done, total
        if self.cancelled:
            raise Cancelled


class Jobs(QObject):
    _ended = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running: set[Job] = set()
        self._threads = ThreadPoolExecutor(THREADS, "job")
        self._closed = False
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(self, job: Job) -> Job:
        if not self._closed:
            self.running.add(job)
            self._threads.submit(self._work, job)
        return job

    def close(self) -> None:
        """Cancel what can be cancelled and wait for the rest, so that no write is cut short."""
        self._closed = True
        for job in self.running:
            job.cancelled = True
        self._threads.shutdown(cancel_futures=True)
        self.running.clear()

    def _work(self, job: Job) -> None:
        try:
            job.report(0, 0)
            job.result = job.work(job.report)
        except Exception as error:
            job.error = error
        self._ended.emit(job)

    def _deliver(self, job: Job) -> None:
        if job in self.running:
            self.running.remove(job)
            job.ended(job)
