"""Putting a document on paper. A PDF is the second choice: it is not encrypted."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from kiosk.progress import Progress
from kiosk.reports.pages import Destination
from kiosk.ui.kit.fields import Menu, field
from kiosk.ui.kit.file_chooser import choose_save_path
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Banner, Button, label
from kiosk.ui.office.drives import choose_path_for_names
from kiosk.ui.screen import Screen, Sheet
from kiosk.ui.theme import Tone

Write = Callable[[Destination, Progress], object]


def print_document(screen: Screen, title: str, file_name: str, write: Write, *, has_names: bool = False) -> None:
    screen.run(printers, lambda names: Printing(screen, title, file_name, write, names, has_names))


def printers() -> list[str]:
    """The computer's usual one first. Asking can take seconds."""
    usual = QPrinterInfo.defaultPrinterName()
    return sorted(QPrinterInfo.availablePrinterNames(), key=lambda name: name != usual)


def open_printer(name: str) -> QPrinter:
    printer = QPrinter(QPrinterInfo.printerInfo(name), QPrinter.PrinterMode.HighResolution)
    printer.setFullPage(True)
    return printer


class Printing(Sheet):
    def __init__(
        self, screen: Screen, title: str, file_name: str, write: Write, names: list[str], has_names: bool
    ) -> None:
        super().__init__(screen, title, 600)
        self._screen, self._title, self._write = screen, title, write
        self._printer = Menu({name: name for name in names})
        if names:
            add(self.body, field(self.tr("Printer"), self._printer))
        else:
            add(self.body, label(self.tr("This computer has no printer. Save a PDF, and print it elsewhere.")))
        if has_names:
            warning = self.tr("A PDF is not encrypted. Delete it once it is printed.")
            add(self.body, Banner(warning, Tone.WARNING))
        chooser = choose_path_for_names if has_names else choose_save_path
        choose = self.then(lambda: chooser(screen, title, file_name, self._save))
        save = Button(self.tr("Save as PDF"), choose, "" if names else "primary")
        self.open(save, *([Button(self.tr("Print"), self._print, "primary", "printer")] if names else []))

    def _print(self) -> None:
        screen, name, sent = self._screen, self._printer.value(), self.tr("Sent to the printer.")
        self.dismiss()
        screen.run_long(
            self._title, lambda progress: self._write(open_printer(name), progress), lambda _: screen.say(sent)
        )

    def _save(self, path: Path) -> None:
        screen = self._screen
        screen.run_long(self._title, lambda progress: self._write(path, progress), lambda _: Saved(screen, path))


class Saved(Sheet):
    def __init__(self, screen: Screen, path: Path) -> None:
        super().__init__(screen, self.tr("The PDF is saved"))
        add(self.body, label(str(path)))
        show = self.then(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(str(path))))
        self.open(Button(self.tr("Open it"), show), cancel=self.tr("Close"))
