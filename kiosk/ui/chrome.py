"""What surrounds every screen: the header, the rail of destinations and the status line."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame

from kiosk.ui.kit.layouts import column, refill, row
from kiosk.ui.kit.widgets import Action, Button, label, picture
from kiosk.ui.screen import Route
from kiosk.ui.theme import Tone

MAX_NAME_PX = 240
FIRST_IN_RAIL = ("home", "find", "search", "enrol", "swap_check", "reports", "exchange", "backup", "cameras")


class Header(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._row = row()
        self._row.setContentsMargins(18, 3, 12, 3)
        self.setLayout(self._row)

    def show_desk(self, site: str, today: str, operator: str, lock: Action | None) -> None:
        """A desk that cannot be locked is the practice desk."""
        site, operator = (
            self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, MAX_NAME_PX) for name in (site, operator)
        )
        brand = picture("finger", size_px=28), label("Infant ID Kiosk", "heading", wrap=False)
        day = picture("calendar", "muted", 18), label(today, "muted", wrap=False)
        if lock:
            person = picture("person", "muted", 18), label(operator, "muted", wrap=False)
            button = Button(self.tr("Lock"), lock, "quiet", "lock")
            button.setShortcut(QKeySequence("Ctrl+L"))
            refill(self._row, *brand, label(site, "muted", wrap=False), None, *day, *person, button)
        else:
            banner = label(self.tr("PRACTICE: these children are made up, and nothing is kept"), wrap=False)
            banner.setObjectName("practice")
            self._row.setContentsMargins(18, 9, 18, 9)
            refill(self._row, *brand, None, banner, None, *day)


class Rail(QFrame):
    """F1, F2 and so on press its buttons, from the top."""

    def __init__(self, start: Callable[[str], None]) -> None:
        super().__init__()
        self._start, self._column = start, column(spacing=3, margin=10)
        self._buttons: dict[str, Button] = {}
        self.setLayout(self._column)
        self.setMinimumWidth(190)

    def offer(self, routes: Mapping[str, Route], supervisor: bool) -> None:
        ordered = {name: routes[name] for name in (*FIRST_IN_RAIL, *routes)}
        offered = {name: r for name, r in ordered.items() if r.title and (supervisor or not r.supervisor)}
        self._buttons = {name: self._button(name, route) for name, route in offered.items()}
        for number, button in enumerate(self._buttons.values(), 1):
            button.setShortcut(QKeySequence(f"F{number}"))
        refill(self._column, *self._buttons.values(), None)

    def mark(self, current: str) -> None:
        for name, button in self._buttons.items():
            button.setChecked(name == current)

    def _button(self, name: str, route: Route) -> Button:
        def start() -> None:
            button.toggle()  # the window marks it, if it does go there
            self._start(name)

        button = Button(route.title, start, "rail", route.icon)
        button.setCheckable(True)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button


class StatusLine(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._warning, self._counts = label(kind="caption", tone=Tone.DANGER), label(kind="small", wrap=False)
        layout = row((self._warning, 1), self._counts)
        layout.setContentsMargins(18, 3, 18, 3)
        self.setLayout(layout)

    def show_counts(self, children: int, unsaved: int | None, warning: str) -> None:
        parts = [self.tr("Children: {count}").format(count=f"{children:,}")]
        if unsaved is not None:
            parts.append(self.tr("Changes since the last backup: {count}").format(count=f"{unsaved:,}"))
        self._counts.setText("   ·   ".join(parts))
        self._warning.setText(warning)
