"""The camera widget, the same for fingers, eyes and cards."""

import time
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from kiosk.capture.feed import Feed, State
from kiosk.capture.shutter import Shutter, Taken
from kiosk.identity.matching import repeated
from kiosk.identity.modalities import Capture, modality_of
from kiosk.modality import Template
from kiosk.positions import Position, Trait
from kiosk.reports.card_code import read_card_code
from kiosk.ui.front.source_bar import SourceBar
from kiosk.ui.front.viewfinder import Viewfinder
from kiosk.ui.front.wording import position_in_words
from kiosk.ui.kit.layouts import column, row
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.language import in_words, translate
from kiosk.ui.screen import Screen
from kiosk.ui.theme import Tone, restyle

TICK_MS = 40
READABLE_S = 0.7  # the least time that a hint stays up
REJECTION_S = 2.5
TAKEN_S = 0.8  # for which the frame that was taken stays up
PATIENCE_S = 20  # after which the nurse is offered a way round
COARSE_PX = 720  # across the frame's shorter side; docs/cameras.md gives the sum

Advice = tuple[str, Tone]


class CameraPanel(QWidget):
    """It looks only while it can be seen, and each time afresh: no frame outlives a lock, a sheet or a screen."""

    taken = Signal(object, object)  # a Capture and its thumbnail
    card_read = Signal(str)
    slow = Signal()

    def __init__(self, screen: Screen, baby: int, *, cards: bool = False) -> None:
        super().__init__()
        self._screen, self._cards = screen, cards
        self.position: Position | None = None
        self._others: list[Capture] = []
        self._shutter: Shutter | None = None
        self._feed: Feed | None = None
        self._state = State.OPENING
        self._last: Taken | None = None
        self._last_card, self._rejections = "", 0
        self._slow_at = self._advised_at = self._rejected_until = self._taken_until = 0.0
        self.sources, self._view, self._meter = SourceBar(screen, baby), Viewfinder(), QProgressBar()
        self.sources.changed.connect(self._stop)
        self._meter.setTextVisible(False)
        self._take = Button(self.tr("Take now (space)"), self._force, icon_name="camera")
        self._take.setShortcut(QKeySequence(Qt.Key.Key_Space))
        quality = row(label(self.tr("Quality"), "caption", wrap=False), (self._meter, 1))
        self.setLayout(column((self._view, 1), quality, row(self._take, (self.sources, 1), spacing=8), spacing=8))
        self.setAcceptDrops(True)
        self._timer = QTimer(self, interval=TICK_MS)
        self._timer.timeout.connect(self._tick)

    def begin(self, position: Position | None, others: Sequence[Capture] = ()) -> None:
        """Look for this finger or eye, which must differ from the `others`. With None, only cards are read."""
        self._stop()
        self.position = position
        self._others = [capture for capture in others if capture.position != position]
        self._slow_at = time.monotonic() + PATIENCE_S if position else 0.0
        if position:
            self.sources.aim(position)
        elif self._take.hasFocus():
            self._screen.setFocus()  # or a late press of the pedal would land on the next button
        self._take.setEnabled(position is not None)

    def forget_card(self) -> None:
        self._last_card = ""

    def release(self) -> None:
        self._stop()
        self.sources.release()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        self._stop()
        self.sources.rest()
        self._last = None
        self._view.show_frame(None, None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.sources.play([Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()])

    def _tick(self) -> None:
        feed = self.sources.feed()
        state, paused = feed.state(), self._screen.has_sheet or self._screen.shell.busy.isVisible()
        if paused or feed is not self._feed:
            self._stop()
        if state is not self._state:  # a camera may have come or gone
            self._state = state
            self.sources.list_sources()
        if self._shutter is None and not paused and (self.position or self._cards):
            self._feed, self._shutter = feed, self._new_shutter(feed)
        self._show(feed)
        self._advise(feed, state)
        if self._slow_at and time.monotonic() > self._slow_at:
            self._slow_at = 0.0
            self.slow.emit()
        if self._shutter:
            self._collect(self._shutter)

    def _show(self, feed: Feed) -> None:
        frame, sight = feed.latest(), self._shutter.sight if self._shutter else None
        lingering = time.monotonic() < self._taken_until
        self._view.ask_for(position_in_words(self.position) if self.position and not lingering else "")
        if self._last and (frame is self._last.frame or lingering):
            frame, sight = self._last.frame, self._last.sight
        self._view.show_frame(frame, sight)
        self._meter.setValue(round(100 * sight.assessment.quality) if sight else 0)
        if self._meter.property("tone") != (tone := Tone.GOOD if sight and not sight.assessment.hint else Tone.WARNING):
            restyle(self._meter, tone=tone)

    def _new_shutter(self, feed: Feed) -> Shutter:
        position, others, last_card = self.position, self._others, self._last_card

        def is_repeat(template: Template) -> bool:
            return position is not None and position in repeated([*others, Capture(position, template)])

        def is_card(text: str) -> bool:
            return text != last_card and read_card_code(text) is not None

        modality = (lambda: modality_of(position.trait)) if position else None
        return Shutter(feed, modality, is_repeat, is_card if self._cards else None)

    def _collect(self, shutter: Shutter) -> None:
        if shutter.fault:
            self.begin(None)
            self._cards = False
            raise shutter.fault
        if shutter.card:
            self._stop()
            self._last_card = shutter.card
            self._view.advise("")
            QApplication.beep()
            self.card_read.emit(shutter.card)
        elif shutter.taken and self.position:
            capture = Capture(self.position, shutter.taken.template)
            self._advised_at = time.monotonic()
            self._last, self._taken_until = shutter.taken, self._advised_at + TAKEN_S
            self._view.advise(self.tr("Taken: {position}").format(position=position_in_words(self.position)), Tone.GOOD)
            self.begin(None)
            QApplication.beep()
            self._screen.shell.guard.stay_awake()
            self.taken.emit(capture, shutter.taken.thumbnail)

    def _advise(self, feed: Feed, state: State) -> None:
        now, shutter = time.monotonic(), self._shutter
        if shutter and shutter.rejections > self._rejections:
            self._rejections, self._rejected_until = shutter.rejections, now + REJECTION_S
            same = self.tr("That one is already taken: show the next.")
            self._view.advise(translate("hints", shutter.rejected) if shutter.rejected else same, Tone.WARNING)
        elif state is State.ENDED and self._rejections and not feed.refusal:
            pass  # why the last photo would not do matters more than that it was the last
        elif now > max(self._advised_at + READABLE_S, self._rejected_until):
            text, tone = self._trouble(feed, state) or self._hint()
            if text != self._view.hint.text():
                self._advised_at = now
                self._view.advise(text, tone)

    def _trouble(self, feed: Feed, state: State) -> Advice | None:
        if feed.refusal:
            return in_words(feed.refusal), Tone.DANGER
        if self.position is None:
            return "", Tone.INFO
        missing = self.tr("The camera is not connected. Plug it in, or use files.")
        if self.position.trait is Trait.IRIS:
            missing = self.tr("Eyes need a near-infrared camera. Plug it in and choose it below.")
        return {
            State.OPENING: (self.tr("Starting the camera…"), Tone.INFO),
            State.MISSING: (missing, Tone.DANGER),
            State.LOST: (self.tr("The camera has stopped. Check its cable, and close other programs."), Tone.DANGER),
            State.ENDED: (self.tr("There are no more pictures in those files."), Tone.INFO),
        }.get(state)

    def _hint(self) -> Advice:
        sight = self._shutter.sight if self._shutter else None
        if sight is None:
            return "", Tone.INFO
        if sight.assessment.hint is None:
            return self.tr("Good: hold it there."), Tone.GOOD
        finger = self.position and self.position.trait is Trait.FINGER
        if finger and not self._slow_at and min(sight.shape[:2]) < COARSE_PX:
            return self.tr("This camera's picture may be too coarse for a baby's ridges."), Tone.WARNING
        return translate("hints", sight.assessment.hint), Tone.WARNING if sight.assessment.outlines else Tone.INFO

    def _force(self) -> None:
        if self._shutter:
            self._shutter.force()

    def _stop(self) -> None:
        if self._shutter:
            self._shutter.stop()
        self._shutter, self._rejections, self._rejected_until = None, 0, 0.0
