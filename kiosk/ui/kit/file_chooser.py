"""Choosing files. Qt's own dialog and the system's both leave recent folders on the host computer; this does not."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QDir, QModelIndex, QStorageInfo
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFileSystemModel, QListView

from kiosk.ui.kit.fields import Menu, field, line
from kiosk.ui.kit.layouts import add, row
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.screen import ENTER, Screen, Sheet, ask
from kiosk.ui.theme import Tone

REMOVABLE_ROOTS = ("/media/", "/run/media/", "/mnt/", "/Volumes/")


def choose_file(screen: Screen, title: str, patterns: Sequence[str], then: Callable[[Path], object]) -> None:
    """`patterns` are like "*.csv"; none shows every file."""
    FileChooser(screen, title, patterns, lambda paths: then(paths[0]))


def choose_files(screen: Screen, title: str, patterns: Sequence[str], then: Callable[[list[Path]], object]) -> None:
    FileChooser(screen, title, patterns, then).files.setSelectionMode(QListView.SelectionMode.ExtendedSelection)


def choose_save_path(screen: Screen, title: str, name: str, then: Callable[[Path], object]) -> None:
    """`name` is a suggestion, whose suffix is kept. Replacing a file is confirmed first."""
    FileChooser(screen, title, [f"*{Path(name).suffix}"], lambda paths: then(paths[0]), save_as=name)


def drives() -> dict[Path, str]:
    volumes = [
        v for v in QStorageInfo.mountedVolumes() if v.rootPath().startswith(REMOVABLE_ROOTS) or ":" in v.rootPath()
    ]
    return {Path(v.rootPath()): f"{v.name()} {QDir.toNativeSeparators(v.rootPath())}".strip() for v in volumes}


class FileChooser(Sheet):
    def __init__(
        self,
        screen: Screen,
        title: str,
        patterns: Sequence[str],
        then: Callable[[list[Path]], object],
        save_as: str = "",
    ) -> None:
        super().__init__(screen, title, 760)
        self._screen, self._then, self._save_as = screen, then, save_as
        self._model, self.files, self.name = QFileSystemModel(self), QListView(), line(save_as)
        self._model.setOption(QFileSystemModel.Option.DontUseCustomDirectoryIcons)
        self._model.setNameFilters(list(patterns))
        self._model.setNameFilterDisables(False)
        self.files.setModel(self._model)
        self.files.setUniformItemSizes(True)
        self.files.doubleClicked.connect(self._activate)
        self.files.selectionModel().selectionChanged.connect(self._name_selection)
        self._where = label(kind="muted")
        beside = self.shell.folder.absolute().parent
        places = Menu({beside: self.tr("Beside the register"), Path.home(): self.tr("This computer"), **drives()})
        places.activated.connect(lambda: self._show(places.value()))
        up = Button(self.tr("Up"), lambda: self._show(self._folder.parent), icon_name="up")
        add(self.body, row(places, up, (self._where, 1)), (self.files, 1), field(self.tr("File name"), self.name))
        self._show(self.shell.last_folder or beside)
        self.open(Button(self.tr("Save") if save_as else self.tr("Open"), self.accept, "primary"))
        self.name.setFocus()

    def accept(self) -> None:
        selected = [Path(self._model.filePath(index)) for index in self.files.selectedIndexes()]
        paths = selected if len(selected) > 1 else [self._folder / self.name.text().strip()]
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
        if event.key() in ENTER and self.files.hasFocus() and self.files.currentIndex().isValid():
            self._activate(self.files.currentIndex())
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
        self.shell.last_folder = paths[0].parent
        self.dismiss()
        self._then(paths)

    def _show(self, folder: Path) -> None:
        self._folder = next((one for one in (folder, *folder.parents) if QDir(str(one)).exists()), Path.home())
        self.files.clearSelection()
        self.files.setRootIndex(self._model.setRootPath(str(self._folder)))
        self._where.setText(str(self._folder))

    def _activate(self, index: QModelIndex) -> None:
        if self._model.isDir(index):
            self._show(Path(self._model.filePath(index)))
        else:
            self.name.setText(self._model.fileName(index))
            self.accept()

    def _name_selection(self) -> None:
        if files := [index for index in self.files.selectedIndexes() if not self._model.isDir(index)]:
            self.name.setText(self._model.fileName(files[-1]))
