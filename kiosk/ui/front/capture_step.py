"""Enrolling's camera step: fingers one after another, then the eyes if there is a camera for them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kiosk.identity.modalities import Capture
from kiosk.images import Image
from kiosk.positions import FINGERS, Position, Trait
from kiosk.register.events import SkipReason
from kiosk.ui.front.camera_panel import CameraPanel
from kiosk.ui.front.slots import Slots
from kiosk.ui.front.wording import skip_reasons
from kiosk.ui.kit.layouts import add, column, row
from kiosk.ui.kit.widgets import Banner, Button, label
from kiosk.ui.screen import Screen, Sheet
from kiosk.ui.theme import Tone


class CaptureStep(QWidget):
    finished = Signal()  # with some captures, or a reason for having none

    def __init__(
        self, screen: Screen, baby: int, captures: Sequence[Capture] = (), held: Sequence[Position] = ()
    ) -> None:
        super().__init__()
        self._screen, self._held = screen, held
        self.captures = {capture.position: capture for capture in captures}
        self.thumbnails: dict[Position, Image] = {}
        self.skipped: SkipReason | None = None
        self.camera, self._slots, self._advice = CameraPanel(screen, baby), Slots(self.look_for), Banner()
        self.camera.taken.connect(self._keep)
        self.camera.slow.connect(self._offer_way_round)
        eyes = label(self.tr("Take an eye only while it is open by itself. Never hold an eyelid."), "small")
        skip = Button(self.tr("Skip fingers and eyes…"), self._ask_why, "quiet")
        side = column(self._slots, eyes, self._advice, None, row(skip, None), spacing=8)
        self.setLayout(row((self.camera, 3), (side, 2), spacing=18))

    def begin(self) -> None:
        self.look_for(self._next())
        self._screen.setFocus()

    def finish(self) -> None:
        if self.captures:
            self.skipped = None
            self.finished.emit()
        else:
            self._ask_why()

    def look_for(self, position: Position | None) -> None:
        self.camera.begin(position, list(self.captures.values()))
        self._slots.show_captures(self.captures, self.thumbnails, position)
        if position:
            self._advice.say("")
        else:
            self._advice.say(self.tr("All taken. Tap one to take it again."), Tone.GOOD)

    def _next(self) -> Position | None:
        shell = self._screen.shell
        eyes = shell.practice or shell.cameras.settings[Trait.IRIS].camera
        wanted = [position for position in (Position if eyes else FINGERS) if position not in self.captures]
        return next((position for position in wanted if position not in self._held), None)

    def _keep(self, capture: Capture, thumbnail: Image) -> None:
        self.captures[capture.position], self.thumbnails[capture.position] = capture, thumbnail
        self.look_for(self._next())

    def _offer_way_round(self) -> None:
        if self.captures:
            self._advice.say(self.tr("Try another finger, or go on: what you have is enough to save."))
        else:
            self._advice.say(self.tr("Try another finger, or skip: care does not wait for this."), Tone.WARNING)

    def _ask_why(self) -> None:
        sheet = Sheet(self._screen, self.tr("Why are fingers and eyes skipped?"), 480)
        add(
            sheet.body,
            label(self.tr("The record is saved without them, and the next visit brings a reminder."), "muted"),
        )
        for reason, text in skip_reasons().items():
            add(sheet.body, Button(text, sheet.then(partial(self._skip, reason))))
        sheet.body.setSpacing(6)
        sheet.open()

    def _skip(self, reason: SkipReason) -> None:
        self.captures.clear()
        self.skipped = reason
        self.finished.emit()
