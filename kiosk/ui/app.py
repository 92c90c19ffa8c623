"""Starting the window."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kiosk.faults_log import log_fault
from kiosk.resources import default_register
from kiosk.ui.entry.beginning import warm_up
from kiosk.ui.entry.welcome import Welcome
from kiosk.ui.language import install_language, remembered_language, translate
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone, apply_theme

# The window's thread asks for the interpreter at every call to Qt, and by default waits 5 ms each time behind a job.
SWITCH_INTERVAL_S = 0.0005


def open_window(folder: Path | None, practice: bool) -> int:
    """Run until the window closes, and return the exit code."""
    shell = start_window(folder or default_register(), practice)
    sys.excepthook = lambda kind, error, trace: report_fault(shell, error)
    return QApplication.exec()


def start_window(folder: Path, practice: bool = False) -> Shell:
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    application = QApplication(["kiosk"])
    apply_theme(application)
    install_language(remembered_language(folder))
    shell = Shell(folder)
    welcome = Welcome(shell)
    shell.pile_on(welcome)
    shell.showMaximized()
    application.processEvents()  # paint first: loading the matchers slows everything for a moment
    warm_up(shell)
    if practice:
        welcome.practise()
    return shell


def report_fault(shell: Shell, error: BaseException) -> None:
    log_fault(error, shell.folder)
    if shell.isVisible():
        sentence = translate("app", "Something went wrong. Check that your last step was saved, then carry on.")
        shell.screen_on_show().say(sentence, Tone.DANGER)
