"""Redraws the README's and the guide's pictures from the practice clinic: `python -m docs.take_screenshots`."""

import os
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from kiosk.ui.entry.welcome import Welcome
from kiosk.ui.language import install_language
from kiosk.ui.shell import Shell
from kiosk.ui.theme import apply_theme
from tests.ui.driving import fill, press, settle, wait_until, words

DOCS = Path(__file__).parent
GUIDE_WIDTH_PX = 820


def save(shell: Shell, name: str, width_px: int = GUIDE_WIDTH_PX) -> None:
    settle(shell)
    picture = shell.grab().toImage().scaledToWidth(width_px, Qt.TransformationMode.SmoothTransformation)
    (DOCS / name).parent.mkdir(exist_ok=True)
    picture.convertToFormat(QImage.Format.Format_RGB888).save(str(DOCS / name), quality=0)


def find_a_child(shell: Shell) -> None:
    press(shell, "Find a child")
    wait_until(lambda: "Likely match" in words(shell))
    press(shell, "Show the names")
    save(shell, "screenshot.png", shell.width())
    press(shell, "Yes, this is the child")
    save(shell, "pictures/record.png")


def enrol_a_child(shell: Shell) -> None:
    press(shell, "Enrol")
    press(shell, "Yes", 0)
    press(shell, "No", 1)
    fill(shell, "Who answered", "Neema Juma")
    save(shell, "pictures/consent.png")
    press(shell, "Next")
    press(shell, "Next")
    wait_until(lambda: "Taken: Right index finger" in words(shell))
    save(shell, "pictures/fingers.png")


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    apply_theme(QApplication([]))
    install_language("en")
    shell = Shell(DOCS / "no register")
    shell.pile_on(Welcome(shell))
    shell.show()
    try:
        press(shell, "Practise")
        find_a_child(shell)
        enrol_a_child(shell)
    finally:
        shell.quit()


if __name__ == "__main__":
    main()
