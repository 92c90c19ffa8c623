"""Colours, icons and the stylesheet."""

from enum import StrEnum
from functools import cache
from string import Template

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QWidget

from kiosk.reports.fonts import bundled_font
from kiosk.resources import ASSETS

TEXT_PX = 15

COLOURS = {
    "ink": "#14282e",
    "muted": "#51666c",
    "page": "#f2f6f7",
    "paper": "#ffffff",
    "line": "#dae3e5",
    "edge": "#b9c8cc",
    "brand": "#0b7078",
    "deep": "#0d3b43",
    "focus": "#f29d0b",
    "info": "#0a5f66",
    "info_wash": "#e2f1f2",
    "good": "#17693a",
    "warning": "#7d5200",
    "danger": "#b3261e",
}


class Tone(StrEnum):
    INFO = "info"
    GOOD = "good"
    WARNING = "warning"
    DANGER = "danger"


def apply_theme(application: QApplication) -> None:
    """The same look on every computer, whatever its own theme and fonts."""
    font = bundled_font()
    font.setPixelSize(TEXT_PX)
    application.setStyle("Fusion")
    application.setPalette(QPalette(QColor(COLOURS["paper"]), QColor(COLOURS["page"])))
    application.setFont(font)
    QDir.setSearchPaths("icons", [str(ASSETS / "icons")])
    application.setStyleSheet(Template((ASSETS / "style.qss").read_text(encoding="utf-8")).safe_substitute(COLOURS))


def restyle(widget: QWidget, **properties: object) -> None:
    """Change the properties that the stylesheet selects on."""
    for name, value in properties.items():
        widget.setProperty(name, str(value))
    widget.style().unpolish(widget)
    widget.style().polish(widget)


def icon(name: str, colour: str = "brand", size_px: int = 22) -> QPixmap:
    """`assets/icons/NAME.svg` in one of `COLOURS`. Arrows turn round in a right-to-left language."""
    if QApplication.isRightToLeft():
        name = {"back": "forward", "forward": "back"}.get(name, name)
    return _drawn(name, COLOURS[colour], size_px)


@cache
def _drawn(name: str, colour: str, size_px: int) -> QPixmap:
    drawing = (ASSETS / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    pixmap = QPixmap(size_px * 2, size_px * 2)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(drawing).render(painter)
    pixmap.setDevicePixelRatio(2)
    return pixmap
