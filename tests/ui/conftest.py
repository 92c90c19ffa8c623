import pytest

from kiosk.capture import devices
from kiosk.ui.kit import file_chooser
from kiosk.ui.language import install_language
from kiosk.ui.shell import Shell
from kiosk.ui.theme import apply_theme
from tests.ui.driving import settle


@pytest.fixture(autouse=True)
def no_real_cameras(monkeypatch):
    monkeypatch.setattr(devices, "list_devices", list)


@pytest.fixture(autouse=True)
def no_real_drives(monkeypatch):
    monkeypatch.setattr(file_chooser, "REMOVABLE_ROOTS", ())


@pytest.fixture(scope="session")
def themed(qapp):
    apply_theme(qapp)


@pytest.fixture
def new_shell(themed, qtbot):
    """Makes a window, of the size that a 1366x768 screen leaves, that nobody has signed in to."""
    shells = []

    def make(folder, language="en"):
        install_language(language)
        shells.append(shell := Shell(folder))
        shell.show()
        shell.activateWindow()
        return shell

    yield make
    for shell in shells:
        shell.quit()
        shell.deleteLater()
    install_language("en")


@pytest.fixture
def language():
    """Parametrise a test on this to run its window in another language."""
    return "en"


@pytest.fixture
def shell(new_shell, desk, language):
    """The window, signed in to `desk` as a supervisor, on the home screen."""
    shell = new_shell(desk.register.folder, language)
    shell.enter(desk)
    settle(shell)
    return shell
