import pytest
from msgspec.structs import replace

from kiosk.register.operators import Role
from kiosk.ui.office import printing


@pytest.fixture(autouse=True)
def no_printers(monkeypatch):
    """Asking for the computer's printers would talk to its print server."""
    monkeypatch.setattr(printing, "printers", list)


@pytest.fixture
def as_nurse(shell, desk):
    desk.register.operator = replace(desk.register.operator, role=Role.NURSE)
    shell.refresh_frame()


@pytest.fixture
def other_desk(new_desk):
    """Another desk of the same programme."""
    with new_desk() as other:
        other.register.site = "Desk B"
        yield other
