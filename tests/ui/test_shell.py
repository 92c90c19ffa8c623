import threading
from datetime import date, time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from kiosk.errors import Refusal
from kiosk.register.events import Carer, Details, Sex
from kiosk.ui.kit.details_form import DetailsForm
from kiosk.ui.kit.file_chooser import choose_save_path
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Button
from kiosk.ui.screen import Screen
from tests.conftest import add_child
from tests.ui.driving import fill, key, press, screenshot, settle, wait_until, words


@pytest.fixture
def screen(shell):
    shell.pile_on(screen := Screen(shell, "Trial"))
    return screen


def test_a_result_that_comes_after_its_screen_has_gone_is_dropped(shell, screen):
    release, delivered = threading.Event(), []
    screen.run_latest("slow", release.wait, delivered.append)
    shell.back()
    release.set()
    settle(shell)
    assert delivered == []


def test_only_the_newest_of_a_kind_is_delivered(shell, screen):
    release, delivered = threading.Event(), []
    screen.run_latest("search", lambda: release.wait() and "old", delivered.append)
    screen.run_latest("search", lambda: "new", delivered.append)
    wait_until(lambda: delivered)
    release.set()
    settle(shell)
    assert delivered == ["new"]


def test_a_double_tap_acts_once(shell, screen):
    release, runs = threading.Event(), []
    add(screen.body, button := Button("Save", lambda: screen.run(lambda: runs.append(release.wait()))))
    settle(shell)
    for _ in range(2):
        QTest.mouseClick(
            shell.windowHandle(), Qt.MouseButton.LeftButton, pos=button.mapTo(shell, button.rect().center())
        )
    QTest.keyClick(shell.windowHandle(), Qt.Key.Key_Return)
    release.set()
    settle(shell)
    assert runs == [True]


def test_a_long_job_shows_progress_and_is_cancelled(shell, screen):
    def endless(progress):
        while not threading.Event().wait(0.005):
            progress(1, 2)

    screen.run_long("Copying", endless, pytest.fail)
    wait_until(lambda: "Copying" in words(shell))
    press(shell, "Cancel")
    assert "Copying" not in words(shell)


def test_a_refusal_is_one_sentence_on_the_screen(shell, screen):
    def refuse():
        raise Refusal("{file} is not a file.", file="<b>{a}</b>")

    screen.run(refuse)
    settle(shell)
    assert screen.notice.text() == "<b>{a}</b> is not a file."


def test_saving_over_a_file_asks_first(shell, screen, tmp_path):
    chosen = []
    (tmp_path / "list.csv").touch()
    choose_save_path(screen, "Export", "export.csv", chosen.append)
    fill(shell, "File name", "list")
    key(shell, Qt.Key.Key_Return)
    assert not chosen
    press(shell, "Replace")
    assert chosen == [tmp_path / "list.csv"]


def test_the_details_form_gives_back_what_it_was_given(themed):
    carers = Carer("زينب", "mother", "0712"), Carer("Aunt")
    details = Details(
        name="Amani", aliases=("A", "B"), sex=Sex.MALE, born=date(2026, 3, 4), born_estimated=True,
        birth_time=time(4, 5), birth_order=2, carers=carers, place="Hill", protected=True, source_id="7",
    )  # fmt: skip
    assert DetailsForm(details, date(2026, 6, 1), correcting=True).details() == details


@pytest.mark.parametrize("language", ["en", "fr", "ar"])
def test_the_front_desk_fits_and_shows_a_hostile_name_as_text(shell, desk, language):
    long = "<img src=x> {0} & " + "W" * 150
    child = add_child(desk, name=long, carers=(Carer(long),), place=long, band=long, birth_order=2)
    for name, arguments in {
        "home": {}, "find": {}, "cameras": {}, "enrol": {"twin_of": child},
        "add_captures": {"child": child}, "swap_check": {"child": child},
    }.items():  # fmt: skip
        shell.start(name, **arguments)
        screenshot(shell, f"long-{name}")
        assert all(
            label.textFormat() == Qt.TextFormat.PlainText for label in shell.findChildren(QLabel) if label.text()
        )
