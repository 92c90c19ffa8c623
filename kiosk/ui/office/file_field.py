"""A form's choice of one file."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kiosk.errors import Refusal
from kiosk.ui.kit.file_chooser import choose_file
from kiosk.ui.kit.layouts import row
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.screen import Screen


class FileField(QWidget):
    changed = Signal()

    def __init__(self, screen: Screen, title: str, patterns: Sequence[str] = ()) -> None:
        super().__init__()
        self.path: Path | None = None
        self._name = label(self.tr("None chosen"), "muted")
        button = Button(title, lambda: choose_file(screen, title, patterns, self._chosen), icon_name="folder")
        self.setLayout(row(button, (self._name, 1)))

    def required(self) -> Path:
        if self.path is None:
            raise Refusal("Choose the file first.")
        return self.path

    def _chosen(self, path: Path) -> None:
        self.path = path
        self._name.setText(path.name)
        self.changed.emit()
