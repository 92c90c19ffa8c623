"""A PDF written from top to bottom. Text is drawn as it is, never parsed as markup; pages mirror for Arabic."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QCoreApplication, QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QGuiApplication,
    QPagedPaintDevice,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
    QTextLayout,
    QTextOption,
)

from kiosk.errors import Refusal
from kiosk.files import replacing
from kiosk.reports.fonts import bundled_font

Destination = Path | QPagedPaintDevice
"""A PDF file, or a printer set to use the full page."""

DOTS_PER_MM = 10
INK, GREY, RULE, SHADE, ACCENT = "#111111", "#555555", "#bbbbbb", "#edf2f4", "#0b5563"
START, CENTRE, END = Qt.AlignmentFlag.AlignLeading, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignTrailing

_MARGIN, _FOOTER, _PADDING = 120, 70, 10  # in dots
_DOTS_PER_INCH = DOTS_PER_MM * 25.4
_DOTS_PER_POINT = _DOTS_PER_INCH / 72
_LINE_EM, _BASELINE_EM = 1.55, 1.1


@dataclass(frozen=True)
class Style:
    points: float = 9
    bold: bool = False
    colour: str = INK
    align: Qt.AlignmentFlag = START


@dataclass(frozen=True)
class Column:
    title: str
    share: float = 1
    align: Qt.AlignmentFlag = START


@dataclass(frozen=True)
class _Paragraph:
    layout: QTextLayout
    height: float
    colour: str


BODY, NOTE, HEADING, TITLE = Style(), Style(7.5, colour=GREY), Style(11, True, ACCENT), Style(16, True, ACCENT)


@cache
def start_qt() -> QCoreApplication:
    """The window's application or, on the command line, one that needs no display."""
    return QGuiApplication.instance() or QGuiApplication(["kiosk", "-platform", "offscreen"])


@contextmanager
def pdf(to: Destination, footer: str, paper: QPageSize.PageSizeId = QPageSize.PageSizeId.A4) -> Iterator["Pages"]:
    """Pages to write on, from any thread. A file appears only if the block ends well."""
    start_qt()
    with _device(to) as device:
        device.setPageSize(QPageSize(paper))
        device.setPageMargins(QMarginsF())
        with QPainter(device) as painter:
            if not painter.isActive():
                raise Refusal("The printer did not take the document.")
            yield Pages(device, painter, footer)


@contextmanager
def _device(to: Destination) -> Iterator[QPagedPaintDevice]:
    if not isinstance(to, Path):
        yield to
        return
    buffer = QBuffer()  # Qt does not report a full disk, so the bytes are written from here
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("Infant ID Kiosk")
    with replacing(to) as draft:
        yield writer
        draft.write_bytes(buffer.data().data())


class Pages:
    """Lengths are in dots, ten to the millimetre on any device. `top` is where the next thing goes."""

    def __init__(self, device: QPagedPaintDevice, painter: QPainter, footer: str) -> None:
        self.painter, self._device, self._footer = painter, device, footer
        across, down = device.logicalDpiX() / _DOTS_PER_INCH, device.logicalDpiY() / _DOTS_PER_INCH
        painter.scale(across, down)
        self.width = device.width() / across - 2 * _MARGIN
        self._bottom = device.height() / down - _MARGIN - _FOOTER
        self.top: float = _MARGIN
        self._number = 1
        self._fonts: dict[Style, QFont] = {}
        self._mirrored = QGuiApplication.isRightToLeft()
        painter.setLayoutDirection(QGuiApplication.layoutDirection())
        self._write_footer()

    def new_page(self) -> None:
        self._device.newPage()
        self.top, self._number = _MARGIN, self._number + 1
        self._write_footer()

    def keep(self, height: float) -> bool:
        """Turn the page unless this much room is left. True if it turned."""
        if turning := self.top + height > self._bottom and self.top > _MARGIN:
            self.new_page()
        return turning

    def box(self, start: float, width: float, height: float) -> QRectF:
        """A rectangle at `top`, `start` dots from the margin where lines begin."""
        return QRectF(_MARGIN + (self.width - start - width if self._mirrored else start), self.top, width, height)

    def block(self, height: float) -> QRectF:
        """The next stretch of the page, to paint on."""
        self.keep(height)
        box = self.box(0, self.width, height)
        self.top += height
        return box

    def text(self, text: str, style: Style = BODY, width: float | None = None) -> None:
        paragraph = self._lay_out(text, style, width or self.width)
        self.keep(paragraph.height)
        self._draw(self.box(0, width or self.width, paragraph.height), paragraph)
        self.top += paragraph.height

    def heading(self, text: str) -> None:
        self.top += 3 * DOTS_PER_MM
        self.keep(30 * DOTS_PER_MM)
        self.text(text, HEADING)

    def table(self, columns: Sequence[Column], rows: Iterable[Sequence[str]], points: float = BODY.points) -> None:
        """Long cells wrap, and the titles repeat on each page."""
        widths = [self.width * column.share / sum(column.share for column in columns) for column in columns]

        def laid_out(cells: Iterable[str], bold: bool = False) -> tuple[list[_Paragraph], float]:
            paragraphs = [
                self._lay_out(cell, Style(points, bold, align=column.align), width - 2 * _PADDING)
                for cell, column, width in zip(cells, columns, widths, strict=True)
            ]
            return paragraphs, max(paragraph.height for paragraph in paragraphs) + _PADDING / 2

        titles, title_height = laid_out((column.title for column in columns), bold=True)
        for number, (cells, height) in enumerate(map(laid_out, rows)):
            if self.keep(height + (0 if number else title_height)) or not number:
                self.painter.fillRect(self.box(0, self.width, title_height), QColor(SHADE))
                self._row(titles, widths, title_height)
            self._row(cells, widths, height)

    def write(self, box: QRectF, text: str, style: Style) -> None:
        """Text in a place of the caller's choosing, centred from top to bottom."""
        self._draw(box, self._lay_out(text, style, box.width()))

    def _lay_out(self, text: str, style: Style, width: float) -> _Paragraph:
        """Lines are spaced alike in every script: the Arabic font's own spacing would double a card's length."""
        if style not in self._fonts:
            self._fonts[style] = bundled_font()
            self._fonts[style].setPixelSize(round(style.points * _DOTS_PER_POINT))
            self._fonts[style].setHintingPreference(QFont.HintingPreference.PreferNoHinting)
            self._fonts[style].setBold(style.bold)
        option = QTextOption({START: END, END: START}.get(style.align, style.align) if self._mirrored else style.align)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(self.painter.layoutDirection())
        layout = QTextLayout(text.replace("\n", "\N{LINE SEPARATOR}"), self._fonts[style])
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        em, height = style.points * _DOTS_PER_POINT, 0.0
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, height + _BASELINE_EM * em - line.ascent()))
            height += _LINE_EM * em
        layout.endLayout()
        return _Paragraph(layout, height, style.colour)

    def _draw(self, box: QRectF, paragraph: _Paragraph) -> None:
        self.painter.setPen(QColor(paragraph.colour))
        paragraph.layout.draw(self.painter, QPointF(box.left(), box.center().y() - paragraph.height / 2))

    def _row(self, cells: Sequence[_Paragraph], widths: Sequence[float], height: float) -> None:
        start = 0.0
        for cell, width in zip(cells, widths, strict=True):
            self._draw(self.box(start + _PADDING, width - 2 * _PADDING, height), cell)
            start += width
        self.top += height
        self.painter.setPen(QPen(QColor(RULE), 1.5))
        self.painter.drawLine(QLineF(_MARGIN, self.top, _MARGIN + self.width, self.top))

    def _write_footer(self) -> None:
        line = QRectF(_MARGIN, self._bottom + _PADDING, self.width, _FOOTER)
        self.write(line, self._footer, NOTE)
        self.write(line, str(self._number), Style(NOTE.points, colour=GREY, align=END))
