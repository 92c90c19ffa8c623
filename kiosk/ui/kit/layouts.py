"""Rows and columns, which Qt mirrors for right-to-left languages."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or a layout, alone or with its share of the spare room. None is a gap that takes up spare room."""

Box = TypeVar("Box", bound=QBoxLayout)


def row(*items: Item, spacing: int = 12, margin: int = 0) -> QHBoxLayout:
    return _spaced(add(QHBoxLayout(), *items), spacing, margin)


def column(*items: Item, spacing: int = 12, margin: int = 0) -> QVBoxLayout:
    return _spaced(add(QVBoxLayout(), *items), spacing, margin)


def add(box: Box, *items: Item) -> Box:
    for item in items:
        part, share = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, share)
        else:
            box.addWidget(part, share)
    return box


def refill(box: QBoxLayout, *items: Item) -> None:
    """Put these in place of what the box held, which is destroyed."""
    _empty(box)
    add(box, *items)


def boxed(layout: QLayout) -> QWidget:
    """A layout as a widget, which can be hidden or given a size."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout) -> QScrollArea:
    content, area = boxed(layout), QScrollArea()
    content.setObjectName("scrolled")
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


def _spaced(box: Box, spacing: int, margin: int) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    return box


def _empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            _empty(inner)
            inner.deleteLater()
