"""The six things that can be captured, and what each holds so far."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QGridLayout, QWidget

from kiosk.identity.modalities import Capture
from kiosk.images import Image
from kiosk.positions import Position, Trait
from kiosk.ui.front.viewfinder import as_qimage
from kiosk.ui.front.wording import position_in_words
from kiosk.ui.kit.layouts import column, row
from kiosk.ui.kit.widgets import Tile, label, picture
from kiosk.ui.theme import Tone, icon, restyle

THUMBNAIL_PX = 52
FAINT_QUALITY = 0.5  # half of the meter; it only colours the slot, and decides nothing


class Slots(QWidget):
    """Tapping one takes it, or takes it again."""

    def __init__(self, choose: Callable[[Position], object]) -> None:
        super().__init__()
        self._slots = {position: _Slot(position, choose) for position in Position}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(8)
        for number, slot in enumerate(self._slots.values()):
            grid.addWidget(slot, *divmod(number, 2))
            grid.setColumnStretch(number % 2, 1)

    def show_captures(
        self, captures: Mapping[Position, Capture], thumbnails: Mapping[Position, Image], current: Position | None
    ) -> None:
        for position, slot in self._slots.items():
            slot.setChecked(position is current)
            if position is current:
                slot.show_state(self.tr("Looking…"), Tone.INFO, None)
            elif position not in captures:
                slot.show_state(
                    self.tr("Optional") if position.trait is Trait.IRIS else self.tr("Not taken"), None, None
                )
            elif captures[position].template.quality >= FAINT_QUALITY:
                slot.show_state(self.tr("Good"), Tone.GOOD, thumbnails.get(position))
            else:
                slot.show_state(self.tr("Faint"), Tone.WARNING, thumbnails.get(position))


class _Slot(Tile):
    def __init__(self, position: Position, choose: Callable[[Position], object]) -> None:
        drawing, state = picture("finger", size_px=THUMBNAIL_PX), label(kind="caption")
        words = column(None, label(position_in_words(position), "strong"), state, None, spacing=0)
        content = row(drawing, (words, 1), spacing=10, margin=10)
        super().__init__(position_in_words(position), content, lambda: choose(position))
        self._drawing, self._state, self._icon = drawing, state, "eye" if position.trait is Trait.IRIS else "finger"
        self.setCheckable(True)

    def show_state(self, text: str, tone: Tone | None, thumbnail: Image | None) -> None:
        self._state.setText(text)
        restyle(self._state, tone=tone)
        self._drawing.setPixmap(icon(self._icon, tone or "edge", 34) if thumbnail is None else rounded(thumbnail))


def rounded(thumbnail: Image) -> QPixmap:
    side_px = 2 * THUMBNAIL_PX
    pixmap, corners, area = QPixmap(side_px, side_px), QPainterPath(), QRectF(0, 0, side_px, side_px)
    pixmap.fill(Qt.GlobalColor.transparent)
    corners.addRoundedRect(area, 16, 16)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.setClipPath(corners)
        painter.drawImage(area, as_qimage(thumbnail))
    pixmap.setDevicePixelRatio(2)
    return pixmap
