import pytest

from kiosk.desk.card_number import card_number
from kiosk.register.events import Consent, Dose
from tests.conftest import PASSPHRASE, RECOVERY_KEY, add_child

NEW_PASSPHRASE = "violet anchor timber sparrow"


@pytest.fixture
def clinic(desk):
    """A closed register's folder, and the id of its one child."""
    child = add_child(desk, Consent(True), Dose("bcg", desk.today), name="Zainab")
    desk.close()
    return desk.register.folder, child.id


def test_init_refuses_a_weak_passphrase_and_never_overwrites(command, clinic, tmp_path, monkeypatch):
    assert "already a register" in command("init", clinic[0], "--site", "A", "--operator", "B", refused=True)
    monkeypatch.setenv("KIOSK_PASSPHRASE", "password1234")
    assert "too easy" in command("init", tmp_path / "new", "--site", "A", "--operator", "B", refused=True)
    assert not (tmp_path / "new").exists()


def test_a_missing_register_or_wrong_passphrase_changes_nothing(command, clinic, tmp_path, monkeypatch):
    assert "no register" in command("list", tmp_path / "missing", refused=True)
    assert not (tmp_path / "missing").exists()
    before = (clinic[0] / "register.sqlite").read_bytes()
    monkeypatch.setenv("KIOSK_PASSPHRASE", NEW_PASSPHRASE)
    assert "wrong" in command("erase", *clinic, "--yes", refused=True)
    monkeypatch.delenv("KIOSK_PASSPHRASE")
    assert "KIOSK_PASSPHRASE" in command("list", clinic[0], refused=True)
    assert (clinic[0] / "register.sqlite").read_bytes() == before


def test_edit_and_show_by_card_number(command, clinic):
    folder, child = clinic
    command("edit", folder, child, "--name", "Zeinab", "--born", "March 2026", "--sex", "F")
    shown = command("show", folder, card_number(child))
    assert (shown["name"], shown["other_names"], shown["born_estimated"]) == ("Zeinab", ["Zainab"], True)
    assert [dose["vaccine"] for dose in shown["doses"]] == ["bcg"]


def test_a_child_and_their_erasure_travel_to_an_invited_desk(command, clinic, tmp_path):
    (first, child), second = clinic, tmp_path / "second"
    code = command("invite", first, tmp_path / "invitation")["code"]
    joining = "join", tmp_path / "invitation", second, "--site", "B", "--operator", "Omar", "--code"
    assert "code" in command(*joining, "AAAAA-AAAAA-AAAAA-AAAAA", refused=True)
    command(*joining, code.lower().replace("-", " "))
    command("send", first, tmp_path / "old")
    assert command("receive", second, tmp_path / "old")["changed"] == 1

    assert "--yes" in command("erase", second, child, refused=True)
    command("erase", second, child, "--yes")
    command("send", second, tmp_path / "new")
    command("receive", first, tmp_path / "new")
    command("receive", first, tmp_path / "old")
    assert command("list", first) == []


def test_foreign_and_wrong_files_are_refused_and_nothing_else_is_written_over(command, clinic, tmp_path):
    folder, foreign = clinic[0], tmp_path / "foreign"
    command("init", foreign, "--site", "X", "--operator", "Y")
    command("send", foreign, file := tmp_path / "file")
    assert "another programme" in command("receive", folder, file, refused=True)
    assert "right kind" in command("restore", file, tmp_path / "restored", refused=True)
    assert "something else" in command("backup", folder, file, refused=True)
    assert "something else" in command("send", folder, foreign / "register.sqlite", refused=True)
    assert "something else" in command("export", folder, folder / "register.sqlite", "--format", "csv", refused=True)


def test_a_backup_restores_by_recovery_key_and_is_named_at_erasure(command, clinic, tmp_path, monkeypatch):
    folder, child = clinic
    command("backup", folder, file := tmp_path / "monday")
    command("backup", folder, file)
    assert "never overwritten" in command("restore", file, folder, refused=True)
    assert command("erase", folder, child, "--yes")["backups"] == ["monday"]

    monkeypatch.setenv("KIOSK_RECOVERY_KEY", RECOVERY_KEY.lower().replace("0", "o"))
    monkeypatch.setenv("KIOSK_NEW_PASSPHRASE", NEW_PASSPHRASE)
    command("restore", file, tmp_path / "restored", "--recover", "Amina")
    monkeypatch.setenv("KIOSK_PASSPHRASE", NEW_PASSPHRASE)
    assert command("check", tmp_path / "restored")["whole"] == 1


def test_a_nurse_works_through_a_rotation_but_not_as_supervisor_or_once_disabled(command, clinic, monkeypatch):
    folder, child = clinic
    monkeypatch.setenv("KIOSK_NEW_PASSPHRASE", NEW_PASSPHRASE)
    command("add-operator", folder, "Omar")
    command("rotate-keys", folder)

    monkeypatch.setenv("KIOSK_PASSPHRASE", NEW_PASSPHRASE)
    assert command("withdraw", folder, child)["child"] == child
    assert "supervisor" in command("erase", folder, child, "--yes", refused=True)
    assert "supervisor" in command("set-passphrase", folder, "Amina", refused=True)

    monkeypatch.setenv("KIOSK_PASSPHRASE", PASSPHRASE)
    command("disable-operator", folder, "omar")
    assert [event["operator"] for event in command("audit", folder, "--last", 2)] == ["Amina", "Omar"]
    assert command("check", folder)["sound"]
    monkeypatch.setenv("KIOSK_PASSPHRASE", NEW_PASSPHRASE)
    assert "wrong" in command("list", folder, refused=True)
