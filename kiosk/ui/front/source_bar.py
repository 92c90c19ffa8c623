"""Where the pictures come from: a camera, files or, in practice, a drawn baby."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kiosk.capture import devices
from kiosk.capture.devices import Identity
from kiosk.capture.feed import Feed, Live, Replay, State
from kiosk.capture.rig import SETTING
from kiosk.capture.sources import PHOTO_SUFFIXES, VIDEO_SUFFIXES, Simulated, open_files
from kiosk.desk import practice
from kiosk.positions import Position
from kiosk.ui.kit.child_chip import name_of
from kiosk.ui.kit.fields import Menu
from kiosk.ui.kit.file_chooser import choose_photos
from kiosk.ui.kit.layouts import row
from kiosk.ui.kit.widgets import Button
from kiosk.ui.screen import Screen

_visits = count(1)  # so that no two practice captures show the same pose


def new_baby(screen: Screen) -> int:
    """The number of a drawn baby whom nobody has enrolled."""
    return max([practice.FIRST_STRANGER - 1, *screen.shell.cameras.babies]) + 1


def latest_baby(screen: Screen) -> int:
    """The drawn baby whom the trainee enrolled last, or else the first of the practice clinic's own."""
    return max((baby for baby in screen.shell.cameras.babies if baby >= practice.FIRST_STRANGER), default=0)


def baby_of(screen: Screen, child: str) -> int:
    babies = screen.shell.cameras.babies
    return next((baby for baby, id in babies.items() if id == child), new_baby(screen))


class SourceBar(QWidget):
    changed = Signal()
    baby_changed = Signal()

    def __init__(self, screen: Screen, baby: int) -> None:
        super().__init__()
        self._screen, self._rig, self.baby = screen, screen.shell.cameras, baby
        self._position = Position.LEFT_THUMB
        self._files: Replay | None = None
        self._simulated: Live | None = None
        self._menu: Menu[Identity | int | None] = Menu({None: ""})
        self._menu.setAccessibleName(self.tr("Camera"))
        self._menu.setSizeAdjustPolicy(Menu.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._menu.activated.connect(self._chosen)
        files = Button(self.tr("Files…"), self._choose_files, icon_name="photo")
        self.setLayout(row((self._menu, 1), files, spacing=8))

    def feed(self) -> Feed:
        if self._files:
            return self._files
        if not self._screen.shell.practice:
            return self._rig.feed(self._position.trait)
        if self._simulated is None:
            drawing = self.baby, self._position, next(_visits)
            self._simulated = Live(lambda: Simulated(practice.draw(*drawing)))
        return self._simulated

    def aim(self, position: Position) -> None:
        self._position = position
        self.rest()
        if self._files and self._files.state() is State.ENDED:
            self._close_files()
        self.list_sources()

    def play(self, paths: Sequence[Path]) -> None:
        self._close_files()
        self._files = Replay(lambda: open_files(paths))
        self.list_sources()
        self.changed.emit()

    def rest(self) -> None:
        if self._simulated:
            self._simulated.close()
        self._simulated = None

    def release(self) -> None:
        self.rest()
        self._close_files()

    def list_sources(self) -> None:
        if self._screen.shell.practice:
            register, babies = self._screen.desk.register, dict(self._rig.babies)
            self._screen.run_latest(
                "sources",
                lambda: {baby: name_of(child.details) for baby, id in babies.items() if (child := register.find(id))},
                self._offer_babies,
            )
        else:
            self._screen.run_latest("sources", devices.list_devices, self._offer_cameras)

    def _offer_babies(self, names: dict[int, str]) -> None:
        names = {new_baby(self._screen): self.tr("not enrolled"), **names}
        self._offer({baby: self.tr("Drawn baby: {name}").format(name=name) for baby, name in names.items()}, self.baby)

    def _offer_cameras(self, found: list[devices.Device]) -> None:
        in_use = self._rig.device(self._position.trait, found)
        names: dict[Identity | int | None, str] = {device.identity: device.identity.name for device in found}
        none = self.tr("Choose a camera") if found else self.tr("No camera is connected")
        self._offer(names if in_use else {None: none, **names}, in_use.identity if in_use else None)

    def _offer(self, options: dict[Identity | int | None, str], chosen: Identity | int | None) -> None:
        if self._files:
            options, chosen = {**options, None: self.tr("From files")}, None
        self._menu.offer(options, chosen)

    def _chosen(self) -> None:
        if (source := self._menu.value()) is None:
            return
        self.release()
        if isinstance(source, int):
            self.baby = source
            self.baby_changed.emit()
        else:
            trait, desk = self._position.trait, self._screen.desk
            self._rig.adjust({trait: replace(self._rig.settings[trait], camera=source)})
            self._screen.run(lambda: desk.set_setting(SETTING, self._rig.settings))
        self.changed.emit()

    def _choose_files(self) -> None:
        patterns = [f"*{suffix}" for suffix in (*PHOTO_SUFFIXES, *VIDEO_SUFFIXES)]
        choose_photos(self._screen, self.tr("Choose photos or a video"), patterns, self.play)

    def _close_files(self) -> None:
        if self._files:
            self._files.close()
        self._files = None
