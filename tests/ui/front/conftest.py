import pytest

from kiosk.capture import devices


@pytest.fixture(autouse=True)
def no_real_cameras(monkeypatch):
    monkeypatch.setattr(devices, "list_devices", list)
