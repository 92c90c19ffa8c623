"""Labels, buttons and surfaces. Text is always plain: nothing that a user typed is ever read as HTML."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QLayout, QPushButton, QSizePolicy

from kiosk.ui.kit.layouts import Item, column, row
from kiosk.ui.theme import Tone, icon, restyle

Action = Callable[[], object]

BANNER_ICONS = {Tone.INFO: "info", Tone.GOOD: "good", Tone.WARNING: "warning", Tone.DANGER: "stop"}


def label(text: str = "", kind: str = "", tone: Tone | None = None, *, wrap: bool = True) -> QLabel:
    """Kinds: display, title, heading, strong, large, muted, small, caption, code and pill."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("kind", kind)
    widget.setProperty("tone", str(tone))
    # Left to itself, a label puts an Arabic name on the right of an English screen.
    side = Qt.AlignmentFlag.AlignRight if QApplication.isRightToLeft() else Qt.AlignmentFlag.AlignLeft
    widget.setAlignment(side | Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter)
    if wrap:
        widget.setMinimumWidth(1)  # one endless word must not widen the window
    return widget


def pill(text: str, tone: Tone | None = None) -> QLabel:
    widget = label(text, "pill", tone, wrap=False)
    widget.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return widget


def picture(name: str, colour: str = "brand", size_px: int = 22) -> QLabel:
    widget = QLabel()
    widget.setPixmap(icon(name, colour, size_px))
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    widget.setFixedSize(size_px, size_px)
    return widget


class Button(QPushButton):
    """Kinds: primary (one to a screen), danger, quiet, or none. Enter presses it, as the space bar does."""

    def __init__(self, text: str, action: Action | None = None, kind: str = "", icon_name: str = "") -> None:
        super().__init__()
        self.setProperty("kind", kind)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if icon_name:
            self.setIcon(icon(icon_name, "paper" if kind in ("primary", "danger", "rail") else "brand"))
            self.setIconSize(QSize(22, 22))
        self.setText(text)
        if action:
            self.clicked.connect(lambda: action())

    def setText(self, text: str) -> None:
        gap = "  " if text and not self.icon().isNull() else ""
        super().setText(gap + text.replace("&", "&&"))
        self.setAccessibleName(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class Tile(Button):
    """A large button that holds other widgets. `name` is what a screen reader calls it."""

    def __init__(self, name: str, content: QLayout, action: Action | None = None, kind: str = "") -> None:
        super().__init__("", action, kind)
        self.setAccessibleName(name)
        self._content = content
        self.setLayout(content)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()


def action_tile(icon_name: str, title: str, text: str, action: Action) -> Tile:
    words = column(None, label(title, "heading"), label(text, "muted"), None, spacing=2)
    return Tile(title, row(picture(icon_name, size_px=36), (words, 1), spacing=16, margin=16), action)


class Card(QFrame):
    def __init__(self, *items: Item, spacing: int = 12, margin: int = 18) -> None:
        super().__init__()
        self.body = column(*items, spacing=spacing, margin=margin)
        self.setLayout(self.body)


class Banner(QFrame):
    """One sentence that must be noticed, with any buttons that answer it. Hidden while it has nothing to say."""

    def __init__(self, text: str = "", tone: Tone = Tone.INFO, *buttons: Item) -> None:
        super().__init__()
        self._icon, self._text = picture("info"), label(kind="strong")
        self.setLayout(row(self._icon, (self._text, 1), *buttons, margin=10))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.say(text, tone)

    def text(self) -> str:
        return self._text.text()

    def say(self, text: str, tone: Tone = Tone.INFO) -> None:
        self._text.setText(text)
        self._icon.setPixmap(icon(BANNER_ICONS[tone], tone))
        restyle(self, tone=tone)
        restyle(self._text, tone=tone)
        if self.parent() or not text:  # showing it before it has a parent would open a window
            self.setVisible(bool(text))
