from kiosk.desk.records import history
from kiosk.register.events import SwapChecked
from tests.conftest import add_child
from tests.ui.driving import fill, press, screenshot, words
from tests.ui.front.babies import THUMBS, drop, enrolled, photo_file, see


def last_check(desk, child):
    return [event.body for event in history(desk, child) if isinstance(event.body, SwapChecked)][-1]


def test_the_right_baby_is_confirmed_once_the_carer_is_checked_too(shell, desk, tmp_path):
    child = enrolled(desk, 0, "Amani", band="4471")
    shell.go("swap_check", child=child)
    drop(shell, photo_file(tmp_path, 0, THUMBS[0]))
    see(shell, "This is the baby on this record")
    screenshot(shell, "swap-confirmed")
    press(shell, "Finish")
    assert "Say whether the carer" in words(shell)
    press(shell, "Yes")
    press(shell, "Finish")
    assert last_check(desk, child) == SwapChecked("confirmed", "hand-back", True)


def test_a_mismatch_names_the_other_baby_and_needs_a_second_person(shell, desk, tmp_path):
    child, _ = enrolled(desk, 0, "Amani"), enrolled(desk, 1, "Baraka")
    shell.go("swap_check", child=child)
    drop(shell, *(photo_file(tmp_path, 1, position) for position in THUMBS))
    see(shell, "Mismatch")
    screenshot(shell, "swap-mismatch")
    assert "Baraka" in words(shell)
    press(shell, "Yes")
    press(shell, "Finish")
    fill(shell, "Second person's name", "Joseph")
    press(shell, "Log the check")
    assert last_check(desk, child) == SwapChecked("mismatch", "hand-back", True, "Joseph")


def test_a_record_without_fingers_accuses_nobody(shell, desk):
    shell.go("swap_check", child=add_child(desk, name="Amani"))
    assert "Cannot tell" in words(shell) and "Mismatch" not in words(shell)
