"""A task in numbered steps, with Back and Next in its screen's footer."""

from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kiosk.errors import Refusal
from kiosk.ui.kit.layouts import add, boxed, column, refill, row
from kiosk.ui.kit.overlay import tab_stops
from kiosk.ui.kit.widgets import Action, Button, pill
from kiosk.ui.screen import Screen
from kiosk.ui.theme import Tone


@dataclass
class Step:
    title: str
    page: QWidget
    finish: Action  # what Next does: it calls `advance`, or raises a refusal
    begin: Action | None
    skipped: bool = False


class Steps(QWidget):
    """Put it and its `trail` on the screen, add the steps, then show the first."""

    shown = Signal()

    def __init__(self, screen: Screen, last_action: str) -> None:
        super().__init__()
        self._screen, self._last_action = screen, last_action
        self.all: list[Step] = []
        self.number = 0
        self._pages, self._pills = column(), row(spacing=6)
        self.trail = boxed(row(self._pills, None, spacing=0))
        self._previous, self.next = Button(self.tr("Previous"), self.retreat), Button("", self.finish, "primary")
        self.next.setMinimumWidth(170)
        self.setLayout(self._pages)
        add(screen.footer, self._previous, None, self.next)
        screen.default = self.next

    def add(self, title: str, page: QWidget, finish: Action, begin: Action | None = None) -> Step:
        self.all.append(Step(title, page, finish, begin))
        add(self._pages, (page, 1))
        page.hide()
        return self.all[-1]

    def finish(self) -> None:
        try:
            self.all[self.number].finish()
        except Refusal as refusal:
            self._screen.refuse(refusal)

    def advance(self) -> None:
        self.show_step(next(n for n in range(self.number + 1, len(self.all)) if not self.all[n].skipped))

    def retreat(self) -> None:
        self.show_step(next(n for n in reversed(range(self.number)) if not self.all[n].skipped))

    def show_step(self, number: int) -> None:
        self.all[self.number].page.hide()
        self.number, step = number, self.all[number]
        step.page.show()
        self._screen.say("")
        self._previous.setVisible(number > 0)
        self.next.setText(self._last_action if step is self.all[-1] else self.tr("Next"))
        pills = [pill(f"{n + 1}   {one.title}", Tone.GOOD if n < number else None) for n, one in enumerate(self.all)]
        pills[number].setObjectName("current")
        refill(self._pills, *pills)
        [*tab_stops(step.page), self._screen][0].setFocus()
        self.shown.emit()
        if step.begin:
            step.begin()
