import pytest

from kiosk.desk import session
from kiosk.desk.schedules import confirmation
from kiosk.errors import Refusal
from kiosk.ui.entry.parts import RecoveryKey
from kiosk.ui.language import remembered_language
from tests.conftest import PASSPHRASE, RECOVERY_KEY
from tests.ui.driving import fill, front, press, screenshot, words
from tests.ui.office.steps import baby, cells, open_file, pick, save_as, tap_row, visit

FRESH = "meadow anchor violin pepper"


def type_passphrase(shell, passphrase):
    fill(shell, "New passphrase", passphrase)
    fill(shell, "Passphrase again", passphrase)
    press(shell, "Save")


def test_a_nurse_sees_none_of_the_supervisors_tools(shell, as_nurse):
    visit(shell, "office")
    assert "My passphrase" in words(shell) and "Audit trail" not in words(shell) and "Export" not in words(shell)
    visit(shell, "exchange")
    assert "Receive" in words(shell) and "Invite a desk" not in words(shell)


def test_the_next_nurse_switches_to_arabic_without_signing_out(shell, desk, as_nurse):
    visit(shell, "office")
    press(shell, "العربية")
    assert shell.isRightToLeft() and "الرئيسية" in words(shell) and "Find a child" not in words(shell)
    assert remembered_language(desk.register.folder) == "ar"


def test_a_nurse_is_hired_and_later_leaves(shell, desk):
    screen = visit(shell, "operators")
    press(shell, "Add an operator")
    fill(shell, "Name", "Omar")
    type_passphrase(shell, "password123")
    screenshot(shell, "new-operator")
    assert "too easy to guess" in words(shell)
    type_passphrase(shell, FRESH)
    assert ["Omar", "Nurse", "Active"] in cells(screen.table)
    tap_row(shell, screen.table, "Omar")
    press(shell, "Disable")
    assert ["Omar", "Nurse", "Disabled"] in cells(screen.table)
    with pytest.raises(Refusal):
        session.sign_in(desk.register.folder, "Omar", FRESH)
    tap_row(shell, screen.table, "Omar")
    press(shell, "Set a new passphrase")
    type_passphrase(shell, FRESH)
    assert ["Omar", "Nurse", "Active"] in cells(screen.table)


def test_changing_my_passphrase_needs_the_present_one(shell, desk):
    visit(shell, "office")
    press(shell, "My passphrase")
    type_passphrase(shell, FRESH)
    assert "The name or the passphrase is wrong." in words(shell)
    fill(shell, "Present passphrase", PASSPHRASE)
    type_passphrase(shell, FRESH)
    session.sign_in(desk.register.folder, "Amina", FRESH).close()


def test_a_new_recovery_key_counts_only_once_it_is_typed_back(shell, desk):
    visit(shell, "keys")
    press(shell, "Replace the recovery key")
    key = front(shell).findChild(RecoveryKey).key
    press(shell, "Save")
    screenshot(shell, "new-recovery-key")
    assert "then type it back" in words(shell)
    press(shell, "I have written it down")
    fill(shell, "Type the key from your paper", key)
    press(shell, "Save")
    shell.quit()
    desk.close()
    with pytest.raises(Refusal, match="recovery key"):
        session.recover(desk.register.folder, RECOVERY_KEY, "Amina", FRESH)
    session.recover(desk.register.folder, key, "Amina", FRESH).close()


def test_after_the_keys_are_rotated_children_are_still_found_and_it_is_in_the_trail(shell, desk):
    baby(desk)
    old_key = desk.register.vault.key
    visit(shell, "keys")
    press(shell, "Rotate the keys")
    press(shell, "Rotate")
    assert desk.register.vault.key is not old_key
    visit(shell, "search", text="neema")
    assert "Neema Okello" in words(shell)
    assert [row[3] for row in cells(visit(shell, "audit").table)][:2] == ["Rotated the keys", "Enrolled"]


def test_a_supervisor_changes_the_schedule(shell, desk):
    visit(shell, "schedule")
    press(shell, "India")
    press(shell, "Use this schedule")
    press(shell, "Confirm")
    assert "India" in confirmation(desk).schedule.name and "confirmed by Amina" in words(shell)


def test_a_copied_stick_gets_its_own_site_name(shell, desk):
    visit(shell, "office")
    press(shell, "Site name")
    fill(shell, "Site name", "North gate")
    press(shell, "Save")
    assert baby(desk).site == "North gate" and "North gate" in words(shell)


def test_a_line_list_is_previewed_before_it_is_imported(shell, desk, tmp_path):
    year = desk.today.year - 1
    rows = ["name;born;sex;mother;shoe", f"Hélène;03/04/{year};F;Aïsha;", f"Omar;05/06/{year + 9};M;Hawa;"]
    (tmp_path / "list.csv").write_text("\n".join(rows), encoding="cp1252")
    screen = visit(shell, "import")
    press(shell, "Choose the list")
    open_file(shell, tmp_path / "list.csv")
    assert "encoding" in screen.notice.text()
    pick(shell, screen.encoding, "Western (cp1252)")
    pick(shell, screen.order, "Day first")
    screenshot(shell, "import-preview")
    refused, added = cells(screen.table)
    assert "in the future" in refused[3] and added[3] == "Hélène" and "shoe" in words(shell)
    assert desk.register.count() == 0
    press(shell, "Import")
    assert [str(child.details.born) for child in desk.register.children()] == [f"{year}-04-03"]


@pytest.mark.parametrize(("format", "suffix"), [("Spreadsheet (CSV)", ".csv"), ("DHIS2", ".json")])
def test_an_export_is_written_and_logged(shell, desk, tmp_path, format, suffix):
    baby(desk)
    visit(shell, "export")
    press(shell, format)
    press(shell, "Export")
    save_as(shell, tmp_path / "out")
    screenshot(shell, "exported")
    assert (tmp_path / f"out{suffix}").stat().st_size and "Children: 1." in words(shell)
    assert ("stand-ins" in words(shell)) == (format == "DHIS2")
    assert cells(visit(shell, "audit").table)[0][3] == "Exported"
