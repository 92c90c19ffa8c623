"""Files of made-up children, as format version 1 wrote them. Never rewrite them: every release must open them."""

import shutil
from pathlib import Path

import pytest

FILES = Path(__file__).with_name("format-1")
RECOVERY_KEY = "06JQF-4GXSV-MBWGV-BXW1X-8YV0C-GXAFK"
NURSES_PASSPHRASE = "meadow anchor violin pepper"
ZAINABS_CARD, ARAVS_CARD = "0388 0909 5497", "4765 3057 3235"


@pytest.fixture(params=["as stored", "restored"])
def register(request, command, tmp_path, monkeypatch):
    monkeypatch.setenv("KIOSK_OPERATOR", "Amina")
    folder = tmp_path / "register"
    if request.param == "restored":
        command("restore", FILES / "desk-a.backup", folder)
    else:
        folder.mkdir()
        shutil.copy(FILES / "register.sqlite", folder)
    return folder


def named_by(command, register, photo):
    found = command("identify", register, f"--image={photo.split('-')[1]}={FILES / photo}.jpg")
    assert found["outcome"] == "likely"
    return command("show", register, found["candidates"][0]["child"])


def doses(child):
    return [(dose["vaccine"], dose["date"], dose["lot"]) for dose in child["doses"]]


def test_everything_stored_reads_back(command, register):
    assert command("check", register)["whole"] == 2
    assert [child["name"] for child in command("list", register)] == ["Zainab", "आरव"]  # a third was erased
    zainab, arav = (command("show", register, card) for card in (ZAINABS_CARD, ARAVS_CARD))
    assert (zainab["born"], zainab["sex"], zainab["place"]) == ("2026-09-01", "female", "Block 4")
    assert (zainab["carer"], zainab["carers"][0]["phone"]) == ("فاطمة يوسف", "0712 000 111")
    assert doses(zainab) == [("bcg", "2026-09-02", "B17"), ("penta", "2026-10-14", "")]  # a third was undone
    assert (doses(arav), arav["positions"]) == ([("bcg", "2026-11-21", "")], [])  # consent was withdrawn
    assert named_by(command, register, "zainab-left_thumb") == named_by(command, register, "zainab-left_eye") == zainab


def test_the_exchange_file_is_received(command, register):
    command("receive", register, FILES / "desk-b.exchange")
    tesfaye = named_by(command, register, "tesfaye-left_thumb")
    assert (tesfaye["name"], doses(tesfaye)) == ("Tesfaye", [("bcg", "2026-08-16", "")])


def test_the_other_passphrase_and_the_recovery_key_open_it(command, register, monkeypatch):
    monkeypatch.setenv("KIOSK_OPERATOR", "Omar")
    monkeypatch.setenv("KIOSK_PASSPHRASE", NURSES_PASSPHRASE)
    assert len(command("list", register)) == 2
    monkeypatch.setenv("KIOSK_RECOVERY_KEY", RECOVERY_KEY)
    monkeypatch.setenv("KIOSK_NEW_PASSPHRASE", NURSES_PASSPHRASE)
    assert command("recover", register, "Amina")["name"] == "Amina"
