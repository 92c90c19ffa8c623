"""Things to type in and choose from."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QStyledItemDelegate, QWidget

from kiosk.ui.kit.layouts import boxed, column, row
from kiosk.ui.kit.widgets import Button, label

Value = TypeVar("Value")


def line(text: str = "", placeholder: str = "", *, secret: bool = False) -> QLineEdit:
    edit = QLineEdit(text)
    edit.setPlaceholderText(placeholder)
    edit.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
    if secret:
        edit.setEchoMode(QLineEdit.EchoMode.Password)
    return edit


def field(caption: str, widget: QWidget, *below: QWidget) -> QWidget:
    """An input under its caption."""
    widget.setAccessibleName(caption)
    layout = column(label(caption, "caption"), widget, *below, spacing=3)
    layout.setAlignment(Qt.AlignmentFlag.AlignTop)
    return boxed(layout)


class Choice(QWidget, Generic[Value]):
    """A few large buttons, of which at most one is down. Nothing is chosen until someone chooses."""

    changed = Signal()

    def __init__(self, options: Mapping[Value, str], chosen: Value | None = None, *, upright: bool = False) -> None:
        super().__init__()
        self.buttons = {value: self._button(value, text) for value, text in options.items()}
        self.setLayout((column if upright else row)(*self.buttons.values(), spacing=6))
        self.choose(chosen)

    def value(self) -> Value | None:
        return next((value for value, button in self.buttons.items() if button.isChecked()), None)

    def choose(self, chosen: Value | None) -> None:
        for value, button in self.buttons.items():
            button.setChecked(value == chosen)
        self.changed.emit()

    def _button(self, value: Value, text: str) -> Button:
        button = Button(text, lambda: self.choose(value), "choice")
        button.setCheckable(True)
        return button


class Menu(QComboBox, Generic[Value]):
    """A drop-down list of values."""

    def __init__(self, options: Mapping[Value, str], chosen: Value | None = None) -> None:
        super().__init__()
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the stylesheet's row height
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.offer(options, chosen)

    def offer(self, options: Mapping[Value, str], chosen: Value | None = None) -> None:
        self._values = list(options)
        self.clear()
        self.addItems(list(options.values()))
        self.choose(chosen)

    def value(self) -> Value:
        return self._values[self.currentIndex()]

    def choose(self, chosen: Value | None) -> None:
        self.setCurrentIndex(next((index for index, value in enumerate(self._values) if value == chosen), 0))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a form must not change an answer
