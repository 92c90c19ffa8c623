"""Line charts, drawn as vectors. Lines differ in dash as well as colour, since clinics print in black."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen, QPolygonF

from kiosk.reports.pages import ACCENT, CENTRE, DOTS_PER_MM, GREY, RULE, Pages, Style

_STROKES = (
    (ACCENT, Qt.PenStyle.SolidLine),
    ("#c2410c", Qt.PenStyle.DashLine),
    ("#6d28d9", Qt.PenStyle.DashDotLine),
    (GREY, Qt.PenStyle.DotLine),
    ("#15803d", Qt.PenStyle.DashDotDotLine),
    ("#e0a800", Qt.PenStyle.SolidLine),  # pale enough to tell from the first in black and white
)
_LABEL = Style(7, colour=GREY, align=CENTRE)


@dataclass(frozen=True)
class Axis:
    """It runs from its lowest tick to its highest. For a logarithmic axis, pass logarithms and label them."""

    title: str
    ticks: Mapping[float, str]

    def share(self, value: float) -> float:
        low, high = min(self.ticks), max(self.ticks)
        return (min(max(value, low), high) - low) / (high - low)


@dataclass(frozen=True)
class Line:
    name: str
    points: Sequence[tuple[float, float]]


def count_axis(title: str, highest: float) -> Axis:
    """From zero, in about five round steps."""
    rough = max(highest / 5, 1)
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return Axis(title, {step * n: f"{step * n:,}" for n in range(max(math.ceil(highest / step), 1) + 1)})


def line_chart(pages: Pages, across: Axis, up: Axis, lines: Sequence[Line], height_mm: float = 75) -> None:
    area = pages.block(height_mm * DOTS_PER_MM)
    plot, painter = area.adjusted(130, 80, -70, -190), pages.painter

    def place(x: float, y: float) -> QPointF:
        return QPointF(plot.left() + across.share(x) * plot.width(), plot.bottom() - up.share(y) * plot.height())

    def rule(start: QPointF, end: QPointF) -> None:
        painter.setPen(QPen(QColor(RULE), 1))
        painter.drawLine(start, end)

    pages.write(QRectF(area.left(), area.top(), area.width(), 60), up.title, Style(8, colour=GREY))
    pages.write(QRectF(plot.left(), plot.bottom() + 70, plot.width(), 50), across.title, _LABEL)
    for value, label in up.ticks.items():
        rule(start := place(-math.inf, value), place(math.inf, value))
        pages.write(QRectF(area.left(), start.y() - 30, 120, 60), label, _LABEL)
    for value, label in across.ticks.items():
        rule(start := place(value, -math.inf), place(value, math.inf))
        pages.write(QRectF(start.x() - 75, start.y() + 5, 150, 70), label, _LABEL)
    for number, (line, (colour, dashes)) in enumerate(zip(lines, cycle(_STROKES))):
        key = QRectF(
            plot.left() + number * plot.width() / len(lines), area.bottom() - 70, plot.width() / len(lines), 70
        )
        painter.setPen(QPen(QColor(colour), 5, dashes))
        painter.drawPolyline(QPolygonF([place(x, y) for x, y in line.points]))
        painter.drawLine(QLineF(key.left(), key.center().y(), key.left() + 80, key.center().y()))
        beside = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
        pages.write(key.adjusted(95, 0, 0, 0), line.name, Style(8, align=beside))
