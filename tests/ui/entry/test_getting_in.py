import shutil
from datetime import timedelta

from PySide6.QtCore import Qt

from kiosk.capture.camera import Settings
from kiosk.capture.devices import Identity
from kiosk.capture.rig import SETTING
from kiosk.desk import staff
from kiosk.desk.schedules import confirmation
from kiosk.positions import Trait
from kiosk.register.events import Dose
from kiosk.register.operators import Role
from kiosk.ui.entry.parts import RecoveryKey
from kiosk.ui.entry.welcome import Welcome
from kiosk.ui.language import remembered_language
from tests.conftest import PASSPHRASE, RECOVERY_KEY, add_child
from tests.ui.driving import fill, key, press, screenshot, settle, wait_until, words
from tests.ui.front.babies import agree, see

ANOTHER = "pepper window gravel meadow"


def welcome(new_shell, folder):
    shell = new_shell(folder)
    shell.pile_on(Welcome(shell))
    return shell


def sign_in(shell, passphrase=PASSPHRASE):
    fill(shell, "Passphrase", passphrase)
    key(shell, Qt.Key.Key_Return)


def draft_a_child(shell):
    press(shell, "Enrol a child")
    agree(shell, biometrics=False)
    fill(shell, "Child's name", "Zawadi")
    press(shell, "Next")


def test_a_missing_register_is_said_and_made_only_when_set_up_is_finished(new_shell, tmp_path):
    shell = welcome(new_shell, folder := tmp_path / "data" / "register")
    screenshot(shell, "welcome")
    assert "There is no register here" in words(shell)
    press(shell, "Set up a new register")
    fill(shell, "Name of this clinic or desk", "Riverside")
    fill(shell, "Your name (you become the first supervisor)", "Amina")
    for passphrase, answer in ("password123", "too easy to guess"), (PASSPHRASE, "Write this key on paper"):
        fill(shell, "New passphrase", passphrase)
        fill(shell, "Passphrase again", passphrase)
        screenshot(shell, "set-up-account")
        press(shell, "Next")
        assert answer in words(shell)

    screenshot(shell, "set-up-key")
    shown = shell.findChild(RecoveryKey).key
    press(shell, "I have written it down")
    assert shown not in words(shell)
    for typed, answer in (RECOVERY_KEY, "not the key that was shown"), (shown.lower(), "national schedule"):
        fill(shell, "Type the key from your paper", typed)
        press(shell, "Next")
        assert answer in words(shell)

    press(shell, "India")
    press(shell, "Create the register")
    screenshot(shell, "set-up-schedule")
    assert not folder.parent.exists()
    press(shell, "I have checked this against our national schedule")
    press(shell, "Create the register")
    press(shell, "Yes, this is today")
    assert "Who is at the desk?" in words(shell) and "India" in confirmation(shell.desk).schedule.name


def test_a_wrong_passphrase_is_refused_and_the_recovery_key_sets_a_new_one(new_shell, desk):
    shell = welcome(new_shell, desk.register.folder)
    sign_in(shell, ANOTHER)
    screenshot(shell, "sign-in")
    assert "The name or the passphrase is wrong" in words(shell)
    press(shell, "Forgotten passphrase")
    typed = {"Recovery key": RECOVERY_KEY, "Your name": "Amina", "New passphrase": ANOTHER, "Passphrase again": ANOTHER}
    for caption, text in typed.items():
        fill(shell, caption, text)
    screenshot(shell, "recover")
    press(shell, "Set the passphrase")
    assert "Who is at the desk?" in words(shell)


def test_the_home_screen_misses_a_remembered_camera(new_shell, desk):
    desk.set_setting(SETTING, {Trait.IRIS: Settings(Identity("Infrared", "1:2", "usb-1"))})
    desk.close()
    sign_in(shell := welcome(new_shell, desk.register.folder))
    assert "No eye camera" in words(shell) and "No backup yet" in words(shell)


def test_the_language_is_chosen_first_and_kept_beside_the_register(new_shell, desk):
    shell = welcome(new_shell, desk.register.folder)
    press(shell, "العربية")
    assert shell.layoutDirection() == Qt.LayoutDirection.RightToLeft
    shell.screen_on_show()._passphrase.setText(PASSPHRASE)
    key(shell, Qt.Key.Key_Return)
    assert (
        shell.signed_in
        and (desk.register.folder / "language.txt").read_text() == remembered_language(shell.folder) == "ar"
    )


def test_a_clock_behind_the_last_record_asks_for_the_date(new_shell, desk):
    desk.register.set_today(later := desk.today + timedelta(400))
    add_child(desk)
    desk.close()
    shell = welcome(new_shell, desk.register.folder)
    sign_in(shell)
    screenshot(shell, "today")
    fill(shell, "If it is not, type today's date", f"{later:%d/%m/%Y}")
    press(shell, "Yes, this is today")
    assert shell.desk.today == later


def test_the_idle_lock_hides_a_draft_and_keeps_it_for_the_next_operator(shell, desk):
    staff.add_operator(desk, "Joseph", Role.NURSE, ANOTHER)
    draft_a_child(shell)
    shell.guard.idle.start(1)
    see(shell, "Locked")
    shell.guard.stop()
    screenshot(shell, "locked")
    assert "Zawadi" not in words(shell)
    fill(shell, "Your name", "Joseph")
    sign_in(shell, ANOTHER)
    press(shell, "Save")
    assert next(event for event in desk.register.trail(5) if event.child).operator == "Joseph"


def test_a_pulled_stick_hides_the_records_says_what_was_not_saved_and_resumes(shell, desk, tmp_path):
    draft_a_child(shell)
    away = desk.register.folder.rename(tmp_path / "pocket")
    press(shell, "Save")
    screenshot(shell, "pulled")
    assert "Not saved: enrolling this child" in words(shell) and "Zawadi" not in words(shell)
    away.rename(desk.register.folder)
    shell.guard.check_stick()
    settle(shell)
    sign_in(shell)
    press(shell, "Save")
    assert desk.register.count() == 1


def test_after_a_power_cut_the_last_save_is_named_and_the_draft_offered(new_shell, desk, tmp_path):
    add_child(desk, Dose("bcg", desk.today), name="Amani")
    desk.close()
    shell = welcome(new_shell, desk.register.folder)
    sign_in(shell)
    draft_a_child(shell)
    as_it_was_cut = shutil.copytree(desk.register.folder, tmp_path / "cut")
    assert b"Zawadi" not in (as_it_was_cut / "register.sqlite").read_bytes()
    shell.quit()

    shell = welcome(new_shell, desk.register.folder)
    sign_in(shell)
    assert "not closed properly" not in words(shell)

    shell = welcome(new_shell, as_it_was_cut)
    sign_in(shell)
    screenshot(shell, "power-cut")
    assert "Last saved: doses for Amani" in words(shell)
    for button in "Carry on", "Next", "Next", "Save":
        press(shell, button)
    assert "Zawadi" in words(shell) and shell.desk.register.count() == 2


def test_practice_needs_no_camera_and_leaves_nothing(new_shell, tmp_path):
    shell = welcome(new_shell, tmp_path / "register")
    press(shell, "Practise")
    assert "PRACTICE" in words(shell)
    press(shell, "Enrol a child")
    agree(shell)
    fill(shell, "Child's name", "Zawadi")
    press(shell, "Next")
    wait_until(lambda: shell.screen_on_show().captures())
    for button in "Next", "Save", "Find":
        press(shell, button)
    see(shell, "Likely match")
    press(shell, "Show the names")
    screenshot(shell, "practice-found")
    assert "Zawadi" in words(shell)
    press(shell, "Home")
    press(shell, "Leave practice")
    assert "There is no register here" in words(shell) and not any(tmp_path.iterdir())
