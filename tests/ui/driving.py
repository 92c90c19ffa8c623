"""Using the window as a nurse does: by what is written on it."""

import os
import time
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit

from kiosk.ui.language import current_language
from kiosk.ui.screen import Sheet

PATIENCE_S = 60  # the first capture may have to compile the matchers


def wait_until(condition, explain=lambda: ""):
    deadline = time.monotonic() + PATIENCE_S
    while True:
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if condition():
            return
        assert time.monotonic() < deadline, f"the window never got there: {explain()}"
        time.sleep(0.005)


def settle(shell):
    """Wait until every job has reported back."""
    wait_until(lambda: not shell.jobs.running)
    QCoreApplication.processEvents()


def front(shell):
    """The open sheet, or else the screen."""
    screen = shell.screen_on_show()
    return ([screen] + [sheet for sheet in screen.findChildren(Sheet) if sheet.isVisible()])[-1]


def named(shell, kind, name):
    """The visible widgets with this caption: on the sheet or screen if there are any, or else in the frame."""
    for root in front(shell), shell:
        widgets = [widget for widget in root.findChildren(kind) if widget.isVisible()]
        if found := [w for w in widgets if name in (w.accessibleName(), w.property("text"))]:
            return found
    return []


def press(shell, name, nth=0):
    buttons = named(shell, QAbstractButton, name)
    assert buttons, f"no button {name!r} among: {words(shell)}"
    assert buttons[nth].isEnabled(), f"{name!r} is disabled"
    buttons[nth].click()
    settle(shell)


def fill(shell, caption, text, nth=0):
    edits = named(shell, QLineEdit, caption)
    assert edits, f"no field {caption!r} among: {words(shell)}"
    edits[nth].setText(text)
    settle(shell)


def key(shell, code, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(shell.focusWidget() or shell, code, modifier)
    settle(shell)


def words(shell):
    """Everything that can be read on labels and buttons."""
    widgets = [*shell.findChildren(QLabel), *shell.findChildren(QAbstractButton)]
    text = "\n".join(widget.text().strip() for widget in widgets if widget.isVisible() and widget.text())
    return text.replace("\xa0", " ").translate(dict.fromkeys(map(ord, "\u200e\u200f\u2066\u2068\u2069")))


def screenshot(shell, name):
    """Check that the screen fits the window, and save its picture if KIOSK_SCREENSHOTS names a folder."""
    for _ in range(3):  # nested layouts take a turn of the event loop each
        settle(shell)
    if folder := os.environ.get("KIOSK_SCREENSHOTS"):
        Path(folder).mkdir(parents=True, exist_ok=True)
        shell.grab().save(str(Path(folder) / f"{name}-{current_language()}.png"))
    screen = shell.screen_on_show()
    assert screen.minimumSizeHint().boundedTo(screen.size()) == screen.minimumSizeHint(), f"{name} does not fit"
