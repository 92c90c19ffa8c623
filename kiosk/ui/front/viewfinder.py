"""The live picture, with the outline that was found, what to show, and one hint."""

import cv2
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from kiosk.capture.feed import Frame
from kiosk.capture.shutter import Sight
from kiosk.images import Image
from kiosk.ui.kit.layouts import column, row
from kiosk.ui.kit.widgets import label
from kiosk.ui.theme import Tone, icon, restyle

BACKGROUND, READY, NOT_READY = QColor("#10262b"), QColor("#3ddc84"), QColor("#ffd666")
CORNER_PX = 12


def as_qimage(image: Image) -> QImage:
    pixels = cv2.cvtColor(image, cv2.COLOR_GRAY2BGRA if image.ndim == 2 else cv2.COLOR_BGR2BGRA)
    return QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGB32).copy()


class Viewfinder(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._frame: Frame | None = None
        self._picture: QImage | None = None
        self._sight: Sight | None = None
        self._wanted, self.hint = label(wrap=False), label()
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(row(self._wanted, None), None, self.hint, margin=12))
        self.setMinimumSize(340, 170)
        self._wanted.hide()
        self.hint.hide()

    def ask_for(self, text: str) -> None:
        self._wanted.setText(text)
        self._wanted.setVisible(bool(text))

    def advise(self, text: str, tone: Tone = Tone.INFO) -> None:
        if text != self.hint.text():
            self.hint.setText(text)
            self.hint.setVisible(bool(text))
            restyle(self.hint, tone=tone)

    def show_frame(self, frame: Frame | None, sight: Sight | None) -> None:
        if frame is not self._frame or sight is not self._sight:
            if frame is not self._frame:
                self._picture = as_qimage(frame.preview) if frame else None
            self._frame, self._sight = frame, sight
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            rounded = QPainterPath()
            rounded.addRoundedRect(QRectF(self.rect()), CORNER_PX, CORNER_PX)
            painter.fillPath(rounded, BACKGROUND)
            if self._picture is None:
                painter.drawPixmap(self.width() // 2 - 48, self.height() // 2 - 48, icon("camera", "muted", 96))
                return
            size = QSizeF(self._picture.size()).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)
            area = QRectF(QPointF(), size)
            area.moveCenter(QRectF(self.rect()).center())
            painter.setClipPath(rounded)
            painter.drawImage(area, self._picture)
            if self._sight:
                self._outline(painter, area, self._sight)

    def _outline(self, painter: QPainter, area: QRectF, sight: Sight) -> None:
        zoom = area.width() / sight.shape[1]
        painter.setPen(QPen(NOT_READY if sight.assessment.hint else READY, 3))
        for outline in sight.assessment.outlines:
            painter.drawPolygon([area.topLeft() + QPointF(x, y) * zoom for x, y in outline.tolist()])
