"""The few children of whom something is true, without reading everyone each time."""

import threading
from collections.abc import Callable

from kiosk.desk.session import Desk
from kiosk.progress import Progress, silent
from kiosk.register.child import Child
from kiosk.register.derived import Derivation, Feed
from kiosk.register.register import Register


class Flagged:
    def __init__(self, register: Register, kind: str, test: Callable[[Child], object]) -> None:
        self._feed = Feed(register, Derivation(kind, "1", lambda child: b"1" if test(child) else b"0"))
        self._lock = threading.Lock()
        self._ids: dict[str, None] = {}

    def ids(self, progress: Progress) -> list[str]:
        with self._lock:
            for id, value in self._feed.updates(progress):
                if value == b"1":
                    self._ids[id] = None
                else:
                    self._ids.pop(id, None)
            return list(self._ids)


def in_conflict(desk: Desk, progress: Progress = silent) -> list[Child]:
    """The children for whom two desks changed the same detail."""
    return list(filter(None, map(desk.register.find, desk.shared(_conflicted).ids(progress))))


def _conflicted(register: Register) -> Flagged:
    return Flagged(register, "conflicted", lambda child: child.conflicts)
