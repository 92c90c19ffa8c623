"""The main window: a pile of screens, of which the top one shows."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QFrame, QStackedLayout

from kiosk.errors import Refusal
from kiosk.reports.wording import day_in_words
from kiosk.ui.busy import Busy
from kiosk.ui.chrome import Header, Rail, StatusLine
from kiosk.ui.guard import Guard
from kiosk.ui.jobs import Job, Jobs
from kiosk.ui.kit.layouts import column, row
from kiosk.ui.kit.overlay import move_focus
from kiosk.ui.kit.widgets import Action
from kiosk.ui.language import in_words, translate
from kiosk.ui.screen import Route, Screen, ask
from kiosk.ui.theme import icon

if TYPE_CHECKING:
    from kiosk.capture.rig import Rig
    from kiosk.desk.session import Desk

CLOSING = "close_day"  # the screen that offers a backup before the window closes
SHARED_DRAFTS = ("enrol", "add_captures")


def all_routes() -> dict[str, Route]:
    """Imported late, so that signing in does not wait for the cameras and matchers."""
    from kiosk.ui.front import routes as front
    from kiosk.ui.office import routes as office

    return front.routes() | office.routes()


class Shell(QFrame):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder, self.practice = folder, False
        self.signed_in = False
        self.desk: Desk
        self.cameras: Rig
        self.problems: list[Refusal] = []  # found by the checks at start
        self.on_close: list[Action] = []
        self.last_folder: Path | None = None  # where a file was last chosen
        self.photo_folder: Path | None = None
        self._pile: list[tuple[str, Screen]] = []
        self._cover: Screen | None = None
        self._quitting = False

        self._header, self._rail, self._status = Header(), Rail(self.start), StatusLine()
        self._stack = QStackedLayout()
        self.setLayout(column(self._header, (row(self._rail, (self._stack, 1), spacing=0), 1), self._status, spacing=0))
        self.jobs, self.busy, self.guard = Jobs(self), Busy(self), Guard(self)
        self.setWindowTitle("Infant ID Kiosk")
        self.setWindowIcon(QIcon(icon("finger", size_px=64)))
        self.setMinimumSize(1024, 600)
        self.resize(1366, 700)

    def enter(self, desk: "Desk", *, practice: bool = False, **for_home: object) -> None:
        """Start work at a desk, on the home screen."""
        from kiosk.capture.rig import Rig

        self.desk, self.practice, self.signed_in, self.cameras = desk, practice, True, Rig()
        self.on_close.append(self.cameras.close)
        self.refresh_frame()
        self._open("home", for_home, keep=0)

    def sign_out(self, first: Screen) -> None:
        """Close the desk, and begin again from this screen."""
        self.guard.stop()
        self.signed_in = self.practice = False
        self.pile_on(first, alone=True)
        self._put_away()

    def hand_over(self) -> None:
        """Another operator has the desk: nothing stays open but a child who was being enrolled."""
        if not (self._pile[-1][0] in SHARED_DRAFTS and self.has_draft):
            self._open("home", {}, keep=0)
        for _, screen in self._pile[1:-1]:
            self._discard(screen)
        del self._pile[1:-1]

    def go(self, name: str, **arguments: object) -> None:
        """Open a screen on top of this one. Back returns here."""
        self._open(name, arguments, keep=len(self._pile))

    def swap(self, name: str, **arguments: object) -> None:
        """Open a screen in place of this one."""
        self._open(name, arguments, keep=len(self._pile) - 1)

    def start(self, name: str, **arguments: object) -> None:
        """Begin afresh: close every screen but home, and open this one."""
        keep = int(name != "home")
        self._unless_drafting(keep, lambda: self._open(name, arguments, keep))

    def back(self) -> None:
        def go_back() -> None:
            self._close_above(len(self._pile) - 1)
            self._show_top()
            self.screen_on_show().refresh()

        if len(self._pile) > 1:
            self._unless_drafting(len(self._pile) - 1, go_back)

    def pile_on(self, screen: Screen, *, alone: bool = False, name: str = "") -> None:
        if alone:
            self._close_above(0)
        self._pile.append((name, screen))
        self._stack.addWidget(screen)
        screen.back_button.setVisible(len(self._pile) > 1)
        self._show_top()
        screen.refresh()

    def cover(self, screen: Screen | None) -> None:
        """Hide everything behind one screen, or with None show it all again as it was."""
        old, self._cover = self._cover, screen
        if screen:
            self._stack.addWidget(screen)
            screen.back_button.hide()
        self._show_top()
        if old:
            self._discard(old)

    def screen_on_show(self) -> Screen:
        return self._cover or self.screen_behind()

    def screen_behind(self) -> Screen:
        return self._pile[-1][1]

    @property
    def beneath(self) -> str:
        """The name of the screen that Back would return to."""
        return self._pile[-2][0] if len(self._pile) > 1 else ""

    @property
    def has_draft(self) -> bool:
        return any(screen.has_draft for _, screen in self._pile)

    def refresh_frame(self) -> None:
        """After a change of operator, site, date or language."""
        register, lock = self.desk.register, None if self.practice else self.guard.lock
        self._header.show_desk(
            register.site, day_in_words(register.today, "dddd d MMMM yyyy"), register.operator.name, lock
        )
        self._rail.offer(all_routes(), self.desk.is_supervisor)
        self._mark_rail()
        self.refresh_status()

    def refresh_status(self) -> None:
        def read(progress: object) -> tuple[int, int | None, Refusal | None]:
            from kiosk.desk import safekeeping

            register = self.desk.register
            if self.practice:
                return register.count(), None, None
            unsaved = safekeeping.changes_since_backup(self.desk)
            return register.count(), unsaved, safekeeping.storage_warning(register.folder)

        def show(job: Job) -> None:
            if not job.error and self.signed_in:
                children, unsaved, warning = job.result
                problem = next(iter(self.problems), warning)
                self._status.show_counts(children, unsaved, in_words(problem) if problem else "")

        if self.signed_in:
            self.jobs.start(Job(read, show))

    def quit(self) -> None:
        """Close without asking."""
        self._quitting = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._quitting and self.signed_in and not self.practice and not self._cover:
            if self.busy.isVisible():
                return event.ignore()
            if self._pile[-1][0] != CLOSING and CLOSING in all_routes():
                self.start(CLOSING)
                return event.ignore()
        # The window stays until the register is closed: its going is the sign that the stick may be pulled.
        self.guard.stop()
        self.cover(Screen(self, translate("Busy", "One moment…")))
        self.repaint()
        self._close_above(0)
        self.jobs.close()
        self._put_away()

    def _put_away(self) -> None:
        while self.on_close:
            self.on_close.pop()()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt also calls this when the focused button goes away, and a second Enter must not land on another."""
        focus, screen = self.focusWidget(), self._stack.currentWidget()
        if focus and screen and screen.isAncestorOf(focus) and not (focus.isVisible() and focus.isEnabled()):
            screen.setFocus()
        else:
            move_focus(self, forward)
        return True

    def _open(self, name: str, arguments: dict[str, object], keep: int) -> None:
        screen = all_routes()[name].screen(self, **arguments)
        self._close_above(keep)
        self.pile_on(screen, name=name)

    def _unless_drafting(self, keep: int, leave: Action) -> None:
        if any(screen.has_draft for _, screen in self._pile[keep:]):
            title, text = self.tr("Leave without saving?"), self.tr("What you have entered here will be lost.")
            ask(self.screen_on_show(), title, text, self.tr("Leave"), leave, danger=True)
        else:
            leave()

    def _close_above(self, keep: int) -> None:
        while len(self._pile) > keep:
            self._discard(self._pile.pop()[1])

    def _discard(self, screen: Screen) -> None:
        screen.leave()
        screen.hide()
        self._stack.removeWidget(screen)
        screen.deleteLater()

    def _show_top(self) -> None:
        for part in self._header, self._rail, self._status:
            part.setVisible(self.signed_in and not self._cover)
        screen = self.screen_on_show()
        self._stack.setCurrentWidget(screen)
        screen.show()
        screen.take_focus()
        if self.busy.isVisible():
            self.busy.lay()
        self._mark_rail()

    def _mark_rail(self) -> None:
        self._rail.mark(self._pile[:2][-1][0] if self._pile else "")
