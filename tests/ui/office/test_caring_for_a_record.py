from datetime import timedelta

from msgspec.structs import replace
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QPdfWriter
from PySide6.QtWidgets import QCheckBox

from kiosk.desk import records, safekeeping
from kiosk.desk.card_number import card_number
from kiosk.positions import Position
from kiosk.register.events import Confirmed, Consent, Dose, Sample, Skipped, SkipReason
from kiosk.register.register import Entry
from kiosk.ui.office import drives, printing
from tests.ui.driving import fill, named, press, screenshot, words
from tests.ui.office.steps import baby, carry, cells, doses, save_as, tap_row, visit


def with_thumb(desk, child, visit=""):
    desk.register.record(Entry(child.id, Sample(Position.LEFT_THUMB, 0.8, visit), template=b"ridges"))
    return desk.register.child(child.id)


def test_a_wrong_birth_date_is_corrected_and_the_schedule_follows(shell, desk):
    visit(shell, "record", child=baby(desk, weeks=1))
    assert not named(shell, QCheckBox, "Penta 1")
    press(shell, "More")
    press(shell, "Correct details")
    fill(shell, "Date of birth", str(desk.today - timedelta(weeks=7)))
    press(shell, "Save")
    assert named(shell, QCheckBox, "Penta 1")


def test_a_protected_childs_whereabouts_leave_the_screen(shell, desk):
    visit(shell, "record", child=baby(desk))
    assert "Riverside" in words(shell)
    press(shell, "More")
    press(shell, "Correct details")
    press(shell, "Referred to child protection: hide the place and phones")
    press(shell, "Save")
    assert "no proof of custody" in words(shell) and "Riverside" not in words(shell)


def test_skipped_fingers_bring_a_reminder_but_a_refusal_does_not(shell, desk):
    visit(shell, "record", child=baby(desk, Consent(True), Skipped(SkipReason.UNSETTLED)))
    assert "Skipped last time" in words(shell)
    visit(shell, "record", child=baby(desk, Consent(False), Skipped(SkipReason.REFUSED)))
    assert "Take them now" not in words(shell)


def test_the_card_goes_to_the_printer_and_leaves_no_file(shell, desk, monkeypatch, tmp_path):
    paper = QBuffer()
    paper.open(QBuffer.OpenModeFlag.WriteOnly)
    monkeypatch.setattr(printing, "printers", lambda: ["Ward printer"])
    monkeypatch.setattr(printing, "open_printer", lambda name: QPdfWriter(paper))
    visit(shell, "record", child=baby(desk))
    press(shell, "Print card")
    screenshot(shell, "printing")
    press(shell, "Print")
    assert "Sent to the printer." in words(shell) and paper.size() > 5000 and not list(tmp_path.rglob("*.pdf"))


def test_with_no_printer_the_card_is_saved_as_a_pdf(shell, desk, tmp_path):
    visit(shell, "record", child=baby(desk))
    press(shell, "Print card")
    press(shell, "Save as PDF")
    save_as(shell, tmp_path / "card")
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF") and "The PDF is saved" in words(shell)


def test_a_card_with_a_name_is_not_saved_on_the_registers_stick(shell, desk, monkeypatch, tmp_path):
    monkeypatch.setattr(drives, "sticks", lambda: [tmp_path])
    visit(shell, "record", child=baby(desk))
    press(shell, "Print card")
    press(shell, "Save as PDF")
    save_as(shell, tmp_path / "card")
    assert "choose another drive" in words(shell) and not list(tmp_path.rglob("*.pdf"))


def test_a_stick_whose_top_folder_is_read_only_is_guarded_but_not_offered(shell, desk, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "on no drive"))
    monkeypatch.setattr(drives, "drives", lambda: {tmp_path: "Stick"})
    monkeypatch.setattr(drives.os, "access", lambda path, mode: path != tmp_path)
    assert drives.second_stick(tmp_path / "elsewhere") is None
    visit(shell, "record", child=baby(desk))
    press(shell, "Print card")
    press(shell, "Save as PDF")
    save_as(shell, tmp_path / "card")
    assert "choose another drive" in words(shell) and not list(tmp_path.rglob("*.pdf"))


def test_a_wrong_confirmation_is_undone_with_the_fingers_that_came_with_it(shell, desk):
    child = baby(desk, Consent(True), Confirmed("biometrics"))
    visit(shell, "record", child=with_thumb(desk, child, child.last_confirmed.id))
    press(shell, "Not this child")
    press(shell, "Undo")
    child = desk.register.child(child.id)
    assert not child.last_confirmed and not child.samples and "Neema" not in words(shell)


def test_a_finger_stored_on_the_wrong_child_is_removed(shell, desk):
    child = with_thumb(desk, baby(desk, Consent(True)))
    tap_row(shell, visit(shell, "biometrics", child=child).samples, "Left thumb")
    press(shell, "Remove")
    assert not desk.register.child(child.id).samples


def test_a_carer_changes_her_mind_about_sharing_and_the_fingers_stay(shell, desk):
    child = with_thumb(desk, baby(desk, Consent(True, sharing=True)))
    visit(shell, "biometrics", child=child)
    press(shell, "Change sharing")
    screenshot(shell, "sharing")
    press(shell, "No")
    child = desk.register.child(child.id)
    assert child.samples and child.consent.biometrics and not child.consent.sharing


def test_withdrawal_keeps_the_doses_and_names_the_backups(shell, desk, tmp_path, as_nurse):
    safekeeping.back_up(desk, tmp_path / "before.backup")
    child = with_thumb(desk, baby(desk, Consent(True), Dose("bcg", desk.today)))
    safekeeping.back_up(desk, tmp_path / "after.backup")
    visit(shell, "biometrics", child=child)
    press(shell, "Withdraw consent")
    screenshot(shell, "withdraw")
    press(shell, "Erase fingers and eyes")
    screenshot(shell, "still-held")
    assert not desk.register.child(child.id).samples and "bcg" in doses(desk, child)
    assert "after.backup" in words(shell) and "before.backup" not in words(shell)


def test_a_supervisor_erases_a_child_by_typing_the_card_number(shell, desk):
    child = baby(desk)
    visit(shell, "record", child=child)
    press(shell, "Penta 1")
    press(shell, "More")
    press(shell, "Erase this child")
    press(shell, "Erase for good")
    screenshot(shell, "erase")
    assert desk.register.find(child.id)
    fill(shell, "Type the card number to confirm", card_number(child.id))
    press(shell, "Erase for good")
    assert not desk.register.find(child.id)
    assert "The child is erased" in words(shell) and "Neema" not in words(shell)


def test_add_twin_opens_an_enrolment_for_the_same_household(shell, desk):
    visit(shell, "record", child=baby(desk))
    press(shell, "More")
    press(shell, "Add twin")
    assert "Twin of Neema Okello" in words(shell)


def test_a_nurse_is_not_offered_erasure(shell, desk, as_nurse):
    visit(shell, "record", child=baby(desk))
    press(shell, "More")
    assert "Add twin" in words(shell) and "Erase" not in words(shell)


def test_a_conflict_between_desks_is_listed_until_someone_chooses(shell, desk, other_desk, tmp_path):
    child = baby(desk)
    carry(desk, other_desk, tmp_path)
    records.correct_details(desk, child, replace(child.details, name="Naima", place="Hilltop"))
    records.correct_details(other_desk, child, replace(child.details, name="Neemah", place="Block C"))
    carry(other_desk, desk, tmp_path)
    screen = visit(shell, "conflicts")
    screenshot(shell, "conflicts")
    tap_row(shell, screen.table, "Child's name")
    press(shell, "Neemah")
    press(shell, "Save")
    screenshot(shell, "conflict")
    assert "Choose one answer for each detail." in words(shell)
    press(shell, "Hilltop")
    press(shell, "Save")
    details = desk.register.child(child.id).details
    assert (details.name, details.place) == ("Neemah", "Hilltop") and not cells(screen.table)
