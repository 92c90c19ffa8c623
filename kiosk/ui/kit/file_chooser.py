"""Choosing files. Qt's own dialog and the system's both leave recent folders on the host computer; this does not."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, QStorageInfo
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from kiosk.ui.kit.fields import Menu, field, line
from kiosk.ui.kit.layouts import add, row
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.screen import ENTER, Screen, Sheet, ask
from kiosk.ui.theme import Tone, icon

MOST_LISTED = 5000
REMOVABLE_ROOTS = ("/media/", "/run/media/", "/mnt/", "/Volumes/")


def choose_file(screen: Screen, title: str, patterns: Sequence[str], then: Callable[[Path], object]) -> None:
    """`patterns` are like "*.csv"; none shows every file."""
    _choose_one(screen, title, patterns, then)


def choose_photos(screen: Screen, title: str, patterns: Sequence[str], then: Callable[[list[Path]], object]) -> None:
    """Their folder is remembered apart, so that no card or backup is later offered to somebody's phone."""

    def chosen(paths: list[Path]) -> None:
        screen.shell.photo_folder = paths[0].parent
        then(paths)

    chooser = FileChooser(screen, title, patterns, screen.shell.photo_folder, chosen)
    chooser.files.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)


def choose_save_path(screen: Screen, title: str, name: str, then: Callable[[Path], object]) -> None:
    """`name` is a suggestion, whose suffix is kept. Replacing a file is confirmed first."""
    _choose_one(screen, title, [f"*{Path(name).suffix}"], then, name)


def _choose_one(
    screen: Screen, title: str, patterns: Sequence[str], then: Callable[[Path], object], save_as: str = ""
) -> None:
    def chosen(paths: list[Path]) -> None:
        screen.shell.last_folder = paths[0].parent
        then(paths[0])

    FileChooser(screen, title, patterns, screen.shell.last_folder, chosen, save_as)


def drives() -> dict[Path, str]:
    volumes = [
        v for v in QStorageInfo.mountedVolumes() if v.rootPath().startswith(REMOVABLE_ROOTS) or ":" in v.rootPath()
    ]
    return {Path(v.rootPath()): f"{v.name()} {QDir.toNativeSeparators(v.rootPath())}".strip() for v in volumes}


def list_folder(folder: Path, patterns: Sequence[str]) -> list[tuple[str, bool]]:
    """Names, and whether each is a folder: those come first. A folder that cannot be read is empty."""
    with suppress(OSError), os.scandir(folder) as entries:
        found = [(entry.name, entry.is_dir()) for entry in entries if not entry.name.startswith(".")]
        wanted = [one for one in found if one[1] or any(fnmatch(one[0].lower(), p) for p in patterns or ["*"])]
        return sorted(wanted, key=lambda one: (not one[1], one[0].casefold()))
    return []


class FileChooser(Sheet):
    def __init__(
        self,
        screen: Screen,
        title: str,
        patterns: Sequence[str],
        start: Path | None,
        then: Callable[[list[Path]], object],
        save_as: str = "",
    ) -> None:
        super().__init__(screen, title, 760)
        self._screen, self._patterns, self._then, self._save_as = screen, patterns, then, save_as
        self._entries: list[tuple[str, bool]] = []
        self.files, self.name, self._where = QListWidget(), line(save_as), label(kind="muted")
        self.files.setUniformItemSizes(True)
        self.files.setMinimumHeight(260)
        self.files.itemDoubleClicked.connect(self._activate)
        self.files.itemSelectionChanged.connect(self._name_selection)
        beside = self.shell.folder.absolute().parent
        self._known = {beside: self.tr("Beside the register"), Path.home(): self.tr("This computer")}
        self.places = places = Menu(self._known)
        places.setSizeAdjustPolicy(Menu.SizeAdjustPolicy.AdjustToContents)
        places.activated.connect(lambda: self._show(places.value()))
        self.run_latest("drives", drives, self._offer_drives)
        up = Button(self.tr("Up"), lambda: self._show(self._folder.parent), icon_name="up")
        add(self.body, row(places, up, (self._where, 1)), (self.files, 1), field(self.tr("File name"), self.name))
        self._show(start or beside)
        self.open(Button(self.tr("Save") if save_as else self.tr("Open"), self.accept, "primary"))
        self.name.setFocus()

    def accept(self) -> None:
        selected = self._selected_files()
        paths = [self._folder / name for name in (selected if len(selected) > 1 else [self.name.text().strip()])]
        try:
            if paths[0].is_dir():
                self.name.setText(self._save_as)
                self._show(paths[0])
            elif self._save_as:
                self._save(paths[0])
            elif all(path.is_file() for path in paths):
                self._finish(paths)
            else:
                self.say(self.tr("There is no such file."), Tone.DANGER)
        except (OSError, ValueError):
            self.say(self.tr("That name cannot be used."), Tone.DANGER)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.files.hasFocus() and self.files.currentRow() >= 0:
            self._activate()
        else:
            super().keyPressEvent(event)

    def _save(self, path: Path) -> None:
        suffix = Path(self._save_as).suffix
        path = path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)
        if path.exists():
            question = self.tr("Replace this file?")
            ask(self._screen, question, path.name, self.tr("Replace"), lambda: self._finish([path]), danger=True)
        else:
            self._finish([path])

    def _finish(self, paths: list[Path]) -> None:
        self.dismiss()
        self._then(paths)

    def _show(self, folder: Path) -> None:
        self._folder = next((one for one in (folder, *folder.parents) if QDir(str(one)).exists()), Path.home())
        self._where.setText(str(self._folder))
        self._name_place()
        self._list([])
        self.run_latest("listing", partial(list_folder, self._folder, self._patterns), self._list)

    def _offer_drives(self, found: dict[Path, str]) -> None:
        self._known |= found
        self.places.offer(self._known)
        self._name_place()

    def _name_place(self) -> None:
        around = (one for one in (self._folder, *self._folder.parents) if one in self._known)
        self.places.choose(next(around, Path.home()))

    def _list(self, entries: list[tuple[str, bool]]) -> None:
        self.files.clear()
        self._entries = entries[:MOST_LISTED]
        icons = {True: QIcon(icon("folder")), False: QIcon(icon("file", "muted"))}
        for name, is_folder in self._entries:
            self.files.addItem(QListWidgetItem(icons[is_folder], name))
        if len(entries) > MOST_LISTED:
            self.say(self.tr("This folder holds more than can be listed; type the file's name."), Tone.INFO)

    def _activate(self) -> None:
        name, is_folder = self._entries[self.files.currentRow()]
        if is_folder:
            self._show(self._folder / name)
        else:
            self.name.setText(name)
            self.accept()

    def _selected_files(self) -> list[str]:
        entries = (self._entries[index.row()] for index in self.files.selectedIndexes())
        return [name for name, is_folder in entries if not is_folder]

    def _name_selection(self) -> None:
        if names := self._selected_files():
            self.name.setText(names[-1])
