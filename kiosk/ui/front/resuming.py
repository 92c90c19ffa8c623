"""Carrying on after a power cut: whether there was one, what was last saved, and the enrolment that was under way."""

import threading
from contextlib import suppress
from dataclasses import dataclass

from msgspec import Struct

from kiosk.desk.session import Desk
from kiosk.errors import Refusal
from kiosk.register.child import Child
from kiosk.register.events import Consent, Details, Event
from kiosk.ui.jobs import Job
from kiosk.ui.shell import Shell

OPEN, DRAFT = "window open", "draft"
RECENT_EVENTS = 50


class Draft(Struct, frozen=True):
    """It is sealed like any record. It holds no template, since the consent is not on record until the child is."""

    details: Details
    consent: Consent
    twin_of: str = ""


@dataclass(frozen=True)
class Interruption:
    last: Event | None
    child: Child | None  # whom that event was about
    draft: Draft | None
    twin_of: Child | None


def mark_open(desk: Desk, is_open: bool) -> None:
    with desk.register.vault.writing():
        desk.set_setting(OPEN, is_open)
        if not is_open:
            desk.set_setting(DRAFT, [])


def interruption(desk: Desk) -> Interruption | None:
    """None if the window was closed properly last time."""
    if not desk.setting(OPEN, bool):
        return None
    last = next((event for event in desk.register.trail(RECENT_EVENTS) if event.child), None)
    draft = next(iter(desk.setting(DRAFT, list[Draft]) or []), None)
    twin = desk.register.find(draft.twin_of) if draft and draft.twin_of else None
    return Interruption(last, desk.register.find(last.child) if last else None, draft, twin)


class DraftKeeper:
    """Writes behind the nurse's back. Failing to keep a draft must not stop her, so it never complains."""

    def __init__(self, shell: Shell, kept: Draft | None) -> None:
        self._shell, self._desk, self._draft = shell, shell.desk, kept
        self._turn = threading.Lock()

    def keep(self, draft: Draft | None) -> None:
        if draft != self._draft:
            self._draft = draft
            self._shell.jobs.start(Job(lambda _: self._write(), lambda _: None))

    def discard(self) -> None:
        self.keep(None)

    def _write(self) -> None:
        with self._turn, suppress(Refusal):  # whichever write comes last holds the latest draft
            self._desk.set_setting(DRAFT, [self._draft] if self._draft else [])
