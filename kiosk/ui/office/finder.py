"""A search box that lists children as the nurse types."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from kiosk.desk.card_number import read_card_number
from kiosk.desk.searching import load_names, search
from kiosk.desk.spelling import ascii_digits
from kiosk.register.child import Child
from kiosk.reports.card_code import read_card_code
from kiosk.ui.kit.child_chip import ChildChip, name_of
from kiosk.ui.kit.fields import line
from kiosk.ui.kit.layouts import add, column, refill, row, scrolling
from kiosk.ui.kit.widgets import Button, Tile, label
from kiosk.ui.office.background import while_open
from kiosk.ui.screen import Panel, Screen, Sheet

PAUSE_MS = 120  # a card reader types a whole code within it
PAGE = 8  # a screenful and a little more; each takes about 4 ms to draw
MOST = 48


class Finder(QWidget):
    def __init__(self, panel: Panel, chosen: Callable[[Child], object], text: str = "") -> None:
        super().__init__()
        self._panel, self._chosen = panel, chosen
        self._unlisted: list[Child] = []
        self.box = line(text, self.tr("Child, carer, phone, place, band or card number"))
        self.box.setAccessibleName(self.tr("Search"))
        self.box.textChanged.connect(self._typed)
        self.box.returnPressed.connect(lambda: self.look(choosing=True))
        self.pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self.pause.timeout.connect(self.look)
        self._status, self._results = label(kind="muted"), column(spacing=6)
        self._more = Button(self.tr("Show more"), self._list_page, "quiet")
        self._area = scrolling(column(self._results, self._more, None, spacing=6))
        self.setLayout(column(self.box, self._status, (self._area, 1), spacing=8))
        self._more.hide()

    def look(self, *, choosing: bool = False) -> None:
        """With `choosing`, a card that names exactly one child opens them. A name never does: it may be a near miss."""
        self.pause.stop()
        desk, text = self._panel.desk, self.box.text()

        def find() -> list[Child]:
            if text.strip():
                load_names(desk, while_open(self._panel))
            return search(desk, text, MOST)

        def show(children: list[Child]) -> None:
            self._show(text, children)
            if choosing and len(children) == 1 and (read_card_number(text) or read_card_code(text)):
                self._chosen(children[0])

        self._panel.run_latest("search", find, show)

    def _typed(self) -> None:
        self._panel.drop("search")
        self._panel.say("")
        self._status.setText(self.tr("Searching…"))
        self.pause.start()

    def _show(self, text: str, children: list[Child]) -> None:
        self._status.setText(self._summary(text, len(children)))
        self._unlisted = list(children)
        refill(self._results)
        self._list_page()
        self._area.verticalScrollBar().setValue(0)

    def _summary(self, text: str, count: int) -> str:
        if not text.strip():
            return self.tr("Type any part, in any script. Add the mother's name or the village to narrow it down.")
        if count >= MOST:
            return self.tr("Many children fit. Add the carer's name or the place.")
        if count:
            return self.tr("Children found: {count}. Ask the carer before you choose.").format(count=count)
        if is_mistyped_card_number(text):
            return self.tr("No child fits. If that is a card number, one of its digits is wrong.")
        return self.tr("No child fits. Try fewer words, or the carer's name.")

    def _list_page(self) -> None:
        page, self._unlisted = self._unlisted[:PAGE], self._unlisted[PAGE:]
        add(self._results, *(child_tile(child, self._panel.desk.today, self._chosen) for child in page))
        self._more.setVisible(bool(self._unlisted))


def child_tile(child: Child, today: date, chosen: Callable[[Child], object]) -> Tile:
    return Tile(name_of(child.details), row((ChildChip(child, today), 1), margin=10), lambda: chosen(child))


def is_mistyped_card_number(text: str) -> bool:
    digits = "".join(ascii_digits(text).split())
    return len(digits) == 12 and digits.isdecimal() and not read_card_number(digits)


def choose_child(screen: Screen, title: str, then: Callable[[Child], object]) -> None:
    sheet = Sheet(screen, title, 820)
    finder = Finder(sheet, lambda child: sheet.then(lambda: then(child))())
    finder.setMinimumHeight(340)
    add(sheet.body, (finder, 1))
    sheet.open()
    finder.look()
