"""Tiles of equal size, and figures to put among them."""

from collections.abc import Sequence

from PySide6.QtWidgets import QVBoxLayout, QWidget

from kiosk.ui.kit.layouts import column, row
from kiosk.ui.kit.widgets import Card, label
from kiosk.ui.theme import Tone


def in_columns(tiles: Sequence[QWidget], across: int) -> QVBoxLayout:
    padded = [*tiles, *(QWidget() for _ in range(-len(tiles) % across))]
    return column(*(row(*((tile, 1) for tile in padded[at : at + across])) for at in range(0, len(padded), across)))


def figure(number: str, caption: str) -> Card:
    return Card(label(number, "title", Tone.INFO), label(caption, "small"), None, spacing=0, margin=12)
