import sqlite3
from contextlib import closing

from kiosk.desk import safekeeping, session
from kiosk.ui.office.restore import Restore
from tests.conftest import PASSPHRASE, RECOVERY_KEY
from tests.ui.driving import fill, press, screenshot, settle, words
from tests.ui.office.steps import baby, open_file, save_as, visit


def test_closing_the_window_offers_a_backup_first(shell, desk, tmp_path):
    baby(desk)
    shell.close()
    settle(shell)
    assert shell.isVisible() and "Close without a backup" in words(shell) and "safe to remove" in words(shell)
    press(shell, "Back up now")
    save_as(shell, tmp_path / "tonight")
    screenshot(shell, "backed-up")
    assert (tmp_path / "tonight.backup").exists()
    assert "Everything is backed up" in words(shell) and "same drive as the register" in words(shell)
    press(shell, "Close the kiosk")
    assert not shell.isVisible()


def test_a_check_says_what_is_damaged_and_what_is_whole(shell, desk):
    baby(desk)
    hurt = baby(desk)
    visit(shell, "backup")
    press(shell, "Check the register")
    assert "No damage was found." in words(shell)
    with closing(sqlite3.connect(desk.register.vault.store.path)) as file, file:
        file.execute("update events set sealed = zeroblob(60) where child = ?", [hurt.id])
    press(shell, "Check the register")
    screenshot(shell, "damage")
    assert "read back whole: 1" in words(shell) and "can be read but not changed: 1" in words(shell)
    visit(shell, "record", child=hurt)
    assert "Neema Okello" in words(shell) and "Penta 1" in words(shell)


def start_restoring(new_shell, desk, tmp_path):
    safekeeping.back_up(desk, tmp_path / "last.backup")
    shell = new_shell(tmp_path / "new stick")
    shell.pile_on(Restore(shell))
    press(shell, "Choose the backup")
    open_file(shell, tmp_path / "last.backup")
    fill(shell, "Your name", "Amina")
    return shell


def test_a_stolen_sticks_backup_is_restored_on_a_new_one(new_shell, desk, tmp_path):
    child = baby(desk)
    shell = start_restoring(new_shell, desk, tmp_path)
    fill(shell, "Passphrase", "not the right one")
    press(shell, "Restore")
    assert "The name or the passphrase is wrong." in words(shell) and not list(shell.folder.glob("*.sqlite"))
    fill(shell, "Passphrase", PASSPHRASE)
    press(shell, "Restore")
    with session.sign_in(shell.folder, "Amina", PASSPHRASE) as restored:
        assert restored.register.find(child.id)


def test_a_backup_is_restored_with_the_recovery_key(new_shell, desk, tmp_path):
    child, fresh = baby(desk), "meadow anchor violin pepper"
    shell = start_restoring(new_shell, desk, tmp_path)
    press(shell, "With the recovery key")
    for caption, text in ("Recovery key", RECOVERY_KEY), ("New passphrase", fresh), ("Passphrase again", fresh):
        fill(shell, caption, text)
    screenshot(shell, "restore-by-key")
    press(shell, "Restore")
    with session.sign_in(shell.folder, "Amina", fresh) as restored:
        assert restored.register.find(child.id)
