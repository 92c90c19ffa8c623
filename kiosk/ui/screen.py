"""What every screen and sheet has: a title, a place for one notice, and the one way to call the desk."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from kiosk.errors import Refusal
from kiosk.progress import Cancelled, Progress
from kiosk.register.faults import StickMissing
from kiosk.ui.jobs import Job
from kiosk.ui.kit.layouts import add, column, row
from kiosk.ui.kit.overlay import Overlay, tab_stops
from kiosk.ui.kit.widgets import Action, Banner, Button, Card, label
from kiosk.ui.language import in_words
from kiosk.ui.theme import Tone

if TYPE_CHECKING:
    from kiosk.desk.session import Desk
    from kiosk.ui.shell import Shell

Result = TypeVar("Result")
Done = Callable[[Result], object] | None
Failed = Callable[[Refusal], object] | None

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


@dataclass(frozen=True)
class Route:
    """How to make a screen: `screen(shell, **arguments)`. One with a title has a button in the rail."""

    screen: Callable[..., "Screen"]
    title: str = ""
    icon: str = ""
    supervisor: bool = False


class Panel:
    """`work` runs on another thread and must touch no widget. `done` runs on the window's, unless the panel has gone.

    A refusal goes to `failed`, or by default to the panel's notice.
    """

    shell: "Shell"
    notice: Banner

    def _begin(self, shell: "Shell") -> None:
        self.shell, self.notice = shell, Banner()
        self.gone = False
        self.default: Button | None = None  # pressed by Enter in a field
        self._latest: dict[str, Job] = {}

    @property
    def desk(self) -> "Desk":
        return self.shell.desk

    def run(self, work: Callable[[], Result], done: Done[Result] = None, failed: Failed = None) -> None:
        """For writes and short reads. The window takes no input meanwhile, so a double tap acts once."""
        self.run_long("", lambda _: work(), done, failed)

    def run_long(
        self, title: str, work: Callable[[Progress], Result], done: Done[Result] = None, failed: Failed = None
    ) -> None:
        """As `run`, with a progress bar and a Cancel button."""
        self.notice.say("")
        job = self.shell.jobs.start(Job(work, lambda job: self._end(job, done, failed, held=True)))
        self.shell.busy.hold(job, title)

    def run_latest(
        self, key: str, work: Callable[[], Result], done: Done[Result] = None, failed: Failed = None
    ) -> None:
        """For reads while the nurse carries on. Only the newest under each key is delivered."""
        self.drop(key)
        self._latest[key] = self.shell.jobs.start(Job(lambda _: work(), lambda job: self._end(job, done, failed)))

    def drop(self, key: str) -> None:
        if job := self._latest.pop(key, None):
            job.cancelled = True

    def say(self, text: str, tone: Tone = Tone.GOOD) -> None:
        self.notice.say(text, tone)

    def refuse(self, refusal: Refusal) -> None:
        self.say(in_words(refusal), Tone.DANGER)

    def leave(self) -> None:
        """Called once, as the panel goes for good."""
        self.gone = True
        for key in list(self._latest):
            self.drop(key)

    def _end(self, job: Job, done: Done[Any], failed: Failed, *, held: bool = False) -> None:
        self.shell.busy.release(job)
        if isinstance(job.error, Cancelled) or (job.cancelled and not held):
            return
        if isinstance(job.error, Refusal):
            (self.shell.screen_on_show().refuse if self.gone else failed or self.refuse)(job.error)
            if isinstance(job.error, StickMissing):
                self.shell.guard.stick_pulled(unsaved=held)
        elif job.error:
            raise job.error
        elif done and not self.gone:
            done(job.result)
        if held:
            self.shell.refresh_status()

    def _press_default(self, event: QKeyEvent) -> bool:
        pressed = event.key() in ENTER and not event.isAutoRepeat()
        if pressed and self.default and self.default.isVisible():
            self.default.click()
        return pressed


class Screen(QFrame, Panel):
    """Fill `body`; put buttons beside the title in `tools`, and along the bottom in `footer`."""

    def __init__(self, shell: "Shell", title: str = "") -> None:
        super().__init__()
        self._begin(shell)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.title, self.tools, self.body, self.footer = label(title, "title"), row(), column(), row()
        self.back_button = Button("", shell.back, "quiet", "back")
        self.back_button.setAccessibleName(self.tr("Back"))
        heading = row(self.back_button, (self.title, 1), self.tools, spacing=6)
        self.page = column(heading, self.notice, (self.body, 1), self.footer, spacing=10)
        self.page.setContentsMargins(22, 10, 22, 14)
        self.setLayout(self.page)

    @property
    def has_draft(self) -> bool:
        """Whether leaving would lose work, so that the window should ask first."""
        return False

    @property
    def task(self) -> str:
        """What is being done here, in words that name no child: it is shown when the records are hidden."""
        return ""

    def refresh(self) -> None:
        """Called when the screen opens, and each time that the nurse comes back to it."""

    def take_focus(self) -> None:
        """The place last used or, at first, the first one in the body."""
        first = (stop for stop in tab_stops(self) if stop is not self.back_button and self.tools.indexOf(stop) < 0)
        last = self.focusWidget()
        used = last and last is not self.back_button and last.isVisibleTo(self)
        (last if last and used else next(first, self)).setFocus()

    @property
    def has_sheet(self) -> bool:
        return any(not sheet.gone for sheet in self.findChildren(Sheet))

    def leave(self) -> None:
        super().leave()
        for sheet in self.findChildren(Sheet):
            sheet.leave()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.back_button.isVisible():
            self.back_button.click()
        elif not self._press_default(event):
            super().keyPressEvent(event)


class Sheet(Overlay, Panel):
    """A dialog drawn over its screen, so that locking hides it too. Fill `body`, then `open` it with its buttons."""

    def __init__(self, screen: Screen, title: str, width_px: int = 560) -> None:
        super().__init__(screen)
        self._begin(screen.shell)
        self.body, self.footer = column(), row()
        card = Card(label(title, "title"), self.notice, (self.body, 1), self.footer, spacing=14, margin=24)
        card.setFixedWidth(width_px)
        self.setProperty("shaded", "true")
        self.setLayout(column(None, row(None, card, None), None, margin=12))

    def open(self, *buttons: Button, cancel: str = "") -> None:
        """Cancel comes first, and a last button that is primary is the default."""
        add(self.footer, None, Button(cancel or self.tr("Cancel"), self.dismiss), *buttons)
        self.default = next((button for button in buttons[-1:] if button.property("kind") == "primary"), None)
        self.lay()
        tab_stops(self)[0].setFocus()

    def dismiss(self) -> None:
        self.leave()
        self.lift()
        self.deleteLater()

    def then(self, action: Action) -> Action:
        """An action that closes the sheet first."""

        def act() -> None:
            self.dismiss()
            action()

        return act

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        else:
            self._press_default(event)


def ask(screen: Screen, title: str, text: str, yes: str, action: Action, *, danger: bool = False) -> Sheet:
    sheet = Sheet(screen, title)
    add(sheet.body, label(text))
    sheet.open(Button(yes, sheet.then(action), "danger" if danger else "primary"))
    return sheet
