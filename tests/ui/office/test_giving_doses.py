from datetime import timedelta

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from kiosk.desk import vaccinating
from kiosk.register.events import Confirmed, Dose, DoseSource, Status, SwapChecked
from tests.conftest import PASSPHRASE
from tests.ui.driving import fill, key, named, press, screenshot, settle, words
from tests.ui.front.babies import THUMBS, drop, enrolled, photo_file, see
from tests.ui.office.steps import baby, cells, doses, look_for, pick, tap_row, visit


def give_button(desk, child, less=0):
    return f"Save as given ({len(vaccinating.timeline(desk, child).due) - less})"


def test_one_tap_gives_all_that_is_due_and_names_the_next_visit(shell, desk):
    child = baby(desk)
    due = {dose.vaccine for dose in vaccinating.timeline(desk, child).due}
    visit(shell, "record", child=child)
    press(shell, give_button(desk, child))
    assert doses(desk, child).keys() == due and "penta" in due
    assert "Come back on" in words(shell) and f"{desk.today + timedelta(weeks=4):%-d %B %Y}" in words(shell)


def test_the_enter_that_opened_the_record_gives_nothing_if_pressed_twice(shell, desk):
    child = baby(desk)
    visit(shell, "record", child=child)
    key(shell, Qt.Key.Key_Return)
    key(shell, Qt.Key.Key_Space)
    assert not doses(desk, child)


def test_a_second_enter_after_saving_leaves_the_next_visit_on_show(shell, desk):
    child = baby(desk)
    visit(shell, "record", child=child)
    named(shell, QAbstractButton, give_button(desk, child))[0].setFocus()
    for _ in range(2):
        key(shell, Qt.Key.Key_Return)
    screenshot(shell, "after-a-second-enter")
    assert "penta" in doses(desk, child) and "Come back on" in words(shell)


def test_a_nurse_unticks_a_vaccine_that_is_out_of_stock(shell, desk):
    child = baby(desk)
    visit(shell, "record", child=child)
    press(shell, "Penta 1")
    pick(shell, "Why Penta 1 is not given", "Out of stock")
    press(shell, give_button(desk, child, less=1))
    assert "penta" not in doses(desk, child) and "bcg" in doses(desk, child)
    assert [note.body.reason for note in desk.register.child(child.id).not_given] == ["stock_out"]
    assert "Out of stock" in words(shell) and "Save as given" not in words(shell)


def test_a_double_tap_neither_gives_the_unticked_dose_nor_undoes_the_rest(shell, desk):
    child = baby(desk)
    visit(shell, "record", child=child)
    press(shell, "Penta 1")
    [button] = named(shell, QAbstractButton, give_button(desk, child, less=1))
    places = [button.mapTo(shell, corner) for corner in (QPoint(9, 9), button.rect().center())]
    for place in *places, *places:
        QTest.mouseClick(shell.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
        settle(shell)
    assert "penta" not in doses(desk, child) and "bcg" in doses(desk, child) and "Saved: " in words(shell)


def test_a_lot_is_typed_once_for_the_session(shell, desk):
    first, second = baby(desk), baby(desk, name="Amani")
    visit(shell, "record", child=first)
    fill(shell, "Lot of Penta 1", "AB-123")
    press(shell, give_button(desk, first))
    visit(shell, "record", child=second)
    press(shell, give_button(desk, second))
    assert doses(desk, second)["penta"].lot == "AB-123" and doses(desk, second)["bcg"].lot == ""


def test_undo_takes_back_only_what_was_just_saved(shell, desk):
    child = baby(desk, Dose("bcg", desk.today - timedelta(weeks=6)))
    visit(shell, "record", child=child)
    press(shell, give_button(desk, child))
    press(shell, "Undo")
    assert list(doses(desk, child)) == ["bcg"] and give_button(desk, child) in words(shell)


def test_ticks_survive_a_look_at_another_screen(shell, desk):
    child = baby(desk)
    visit(shell, "record", child=child)
    press(shell, "Penta 1")
    press(shell, "Correct doses")
    press(shell, "Back")
    assert give_button(desk, child, less=1) in words(shell)


def test_a_twin_gets_no_dose_until_the_nurse_is_sure(shell, desk):
    twin = baby(desk, birth_order=2)
    visit(shell, "record", child=twin)
    press(shell, give_button(desk, twin))
    assert "Is this the right child?" in words(shell) and not doses(desk, twin)
    press(shell, "Yes, I am sure")
    assert doses(desk, twin)


def test_a_twin_is_checked_by_finger_and_the_ticks_are_waiting_afterwards(shell, desk, tmp_path):
    twin = enrolled(desk, 0, "Amani", birth_order=1)
    visit(shell, "record", child=twin)
    press(shell, "Penta 1")
    press(shell, "Check the baby")
    drop(shell, photo_file(tmp_path, 0, THUMBS[0]))
    see(shell, "This is the baby on this record")
    press(shell, "Yes")
    press(shell, "Finish")
    assert "Confirmed today by finger or eye." in words(shell)
    press(shell, give_button(desk, twin, less=1))
    assert "bcg" in doses(desk, twin) and "penta" not in doses(desk, twin)


def test_doses_that_a_pulled_stick_missed_are_named_and_can_be_saved_again(shell, desk, tmp_path):
    child = baby(desk)
    save = give_button(desk, child)
    visit(shell, "record", child=child)
    away = desk.register.folder.rename(tmp_path / "pocket")
    press(shell, save)
    assert "Not saved: these doses" in words(shell) and "Neema" not in words(shell)
    away.rename(desk.register.folder)
    shell.guard.check_stick()
    settle(shell)
    fill(shell, "Passphrase", PASSPHRASE)
    press(shell, "Unlock")
    press(shell, save)
    assert "penta" in doses(desk, child)


def test_a_twin_just_found_by_finger_is_not_queried_again(shell, desk):
    twin = baby(desk, Confirmed("biometrics"), birth_order=2)
    visit(shell, "record", child=twin)
    press(shell, give_button(desk, twin))
    assert doses(desk, twin)


def test_a_mismatch_today_stops_the_one_tap(shell, desk):
    child = baby(desk, Confirmed("biometrics"), SwapChecked("mismatch"), SwapChecked("inconclusive"))
    visit(shell, "record", child=child)
    press(shell, give_button(desk, child))
    assert "did not match this record" in words(shell) and not doses(desk, child)


def test_nothing_is_offered_to_a_child_who_has_died(shell, desk):
    visit(shell, "record", child=baby(desk, status=Status.DECEASED))
    assert "recorded as deceased" in words(shell) and "Save as given" not in words(shell)


def test_an_estimated_age_brings_up_the_catch_up_doses(shell, desk):
    visit(shell, "record", child=baby(desk, born=None))
    press(shell, "Enter the age")
    fill(shell, "Date of birth", "2 years")
    press(shell, "Save")
    assert "(estimated)" in words(shell) and "Save as given" in words(shell)


def test_an_early_dose_is_warned_of_then_recorded_as_not_counting(shell, desk):
    child = baby(desk, weeks=2)
    visit(shell, "record", child=child)
    press(shell, "Other dose")
    pick(shell, "Vaccine", "Penta")
    screenshot(shell, "other-dose")
    press(shell, "Save")
    screenshot(shell, "early-dose")
    assert "too early" in words(shell) and not doses(desk, child)
    press(shell, "It was given: save it")
    assert doses(desk, child)["penta"].on == desk.today and "does not count" in words(shell)


def test_a_campaign_dose_leaves_the_routine_one_due(shell, desk):
    child = baby(desk)
    visit(shell, "record", child=child)
    press(shell, "Other dose")
    pick(shell, "Vaccine", "Penta")
    press(shell, "Campaign dose, kept apart from the routine ones")
    press(shell, "Save")
    assert doses(desk, child)["penta"].campaign and give_button(desk, child) in words(shell)


def test_a_paper_card_is_copied_with_one_date_unknown(shell, desk):
    child = baby(desk, weeks=20)
    given = desk.today - timedelta(weeks=13)
    visit(shell, "record", child=child)
    press(shell, "Paper card")
    press(shell, "BCG")
    fill(shell, "Date of Penta 1", "1/1/2001")
    press(shell, "Save these doses")
    assert "Penta 1: A dose cannot be dated before the child's birth" in words(shell) and not doses(desk, child)
    fill(shell, "Date of Penta 1", f"{given:%d/%m/%Y}")
    press(shell, "Save these doses")
    assert doses(desk, child) == {
        "bcg": Dose("bcg", None, source=DoseSource.CARD),
        "penta": Dose("penta", given, source=DoseSource.CARD),
    }
    assert "Doses copied: 2" in words(shell) and "Penta 2" in words(shell)


def test_a_dose_on_the_wrong_child_is_moved_to_the_right_one(shell, desk):
    wrong, right = baby(desk, Dose("penta", desk.today, "L1")), baby(desk, name="Amani Juma")
    screen = visit(shell, "correct_doses", child=wrong)
    tap_row(shell, screen.table, "Penta 1")
    press(shell, "Move to another child")
    look_for(shell, "amani")
    screenshot(shell, "choose-child")
    press(shell, "Amani Juma")
    press(shell, "Move")
    assert not doses(desk, wrong) and doses(desk, right)["penta"].lot == "L1" and not cells(screen.table)


def test_an_undone_dose_stays_in_the_history_with_its_reason(shell, desk):
    child = baby(desk, Dose("penta", desk.today))
    tap_row(shell, visit(shell, "correct_doses", child=child).table, "Penta 1")
    fill(shell, "Reason for undoing it (optional)", "vial was frozen")
    press(shell, "Undo")
    latest = cells(visit(shell, "history", child=child).table)[0]
    assert not doses(desk, child)
    assert latest[1:4] == ["Amina", "Desk A", "Undone"] and "Penta" in latest[4] and "vial was frozen" in latest[4]
