import numpy as np
from PySide6.QtCore import Qt

from kiosk.capture.camera import Settings
from kiosk.capture.rig import SETTING
from kiosk.positions import Position, Trait
from kiosk.ui.kit.fields import Menu
from tests.capture.fakes import FakeCamera, plug, scene
from tests.ui.driving import key, named, press, screenshot, wait_until, words
from tests.ui.front.babies import enrolled, photo, see

EMPTY = np.full((360, 640, 3), 128, np.uint8) + scene(20, (360, 640, 3))


def test_a_frozen_picture_of_the_last_baby_finds_nobody(shell, desk, monkeypatch):
    enrolled(desk, 0, "Amani")
    plug(monkeypatch, camera := FakeCamera("Macro", photo(0, Position.LEFT_THUMB, 1)))
    press(shell, "Find a child")
    see(shell, "Likely match")
    camera.fault = "freeze"
    press(shell, "Find")
    key(shell, Qt.Key.Key_Space)
    see(shell, "The camera has stopped")
    screenshot(shell, "find-lost")
    assert "Likely match" not in words(shell) and not shell.screen_on_show().captures
    camera.fault = ""
    see(shell, "Likely match")


def test_an_abandoned_search_does_not_lend_its_finger_to_the_next_baby(shell, desk, monkeypatch):
    plug(monkeypatch, camera := FakeCamera("Macro", photo(0, Position.LEFT_THUMB, 1)))
    press(shell, "Find a child")
    see(shell, "No match yet")
    camera.fault = "fail"
    shell.screen_on_show().abandoned.start(1)
    see(shell, "Show a finger to the camera")
    assert not shell.screen_on_show().captures


def test_cameras_are_assigned_by_name_tested_and_kept_in_the_register(shell, desk, monkeypatch):
    macro = FakeCamera("Macro", photo(0, Position.LEFT_THUMB, 1))
    plug(monkeypatch, macro, FakeCamera("Laptop", EMPTY))
    press(shell, "Cameras")
    (menu,) = named(shell, Menu, "Camera")
    menu.choose(macro.identity)
    menu.activated.emit(menu.currentIndex())
    press(shell, "Flip the picture (if writing reads backwards)")
    wait_until(lambda: "1280 × 720" in words(shell))
    press(shell, "Test the optics")
    screenshot(shell, "cameras")
    assert "for a newborn: about" in words(shell)
    press(shell, "Save")
    assert desk.setting(SETTING, dict[Trait, Settings])[Trait.FINGER] == Settings(macro.identity, mirrored=True)
