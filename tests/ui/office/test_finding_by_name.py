from PySide6.QtCore import Qt

from kiosk.desk.card_number import card_number
from tests.ui.driving import fill, key, press, words
from tests.ui.office.steps import baby, carry, look_for, visit


def test_children_are_listed_as_the_nurse_types_and_a_tap_opens_one(shell, desk):
    baby(desk), baby(desk, name="محمد خالد", carers=())
    visit(shell, "search")
    look_for(shell, "Mohammed")
    assert "محمد خالد" in words(shell) and "Neema" not in words(shell)
    press(shell, "محمد خالد")
    assert "Save as given" in words(shell)


def test_enter_opens_a_card_number_but_never_a_name(shell, desk):
    child = baby(desk)
    visit(shell, "search")
    fill(shell, "Search", "neema")
    key(shell, Qt.Key.Key_Return)
    assert "Neema Okello" in words(shell) and "Save as given" not in words(shell)
    fill(shell, "Search", card_number(child.id))
    key(shell, Qt.Key.Key_Return)
    assert "Save as given" in words(shell)


def test_a_mistyped_card_number_is_pointed_out(shell, desk):
    number = card_number(baby(desk).id)
    visit(shell, "search")
    look_for(shell, number[:-1] + str((int(number[-1]) + 1) % 10))
    assert "one of its digits is wrong" in words(shell)


def test_a_long_list_is_shown_a_page_at_a_time(shell, desk):
    for _ in range(10):
        baby(desk)
    visit(shell, "search", text="okello")
    assert words(shell).count("Neema Okello") < 10
    press(shell, "Show more")
    assert words(shell).count("Neema Okello") == 10


def test_not_found_says_which_sites_were_searched(shell, desk, other_desk, tmp_path):
    carry(other_desk, desk, tmp_path)
    visit(shell, "search", text="nobody")
    assert "No child fits" in words(shell) and "Desk B (to " in words(shell) and "Enrol a new child" in words(shell)
