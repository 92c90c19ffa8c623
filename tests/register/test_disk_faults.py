"""Power cuts, pulled sticks and full disks. KIOSK_KILLS makes the run of kills longer."""

import os
import random
import shutil
import subprocess
import sys
import time

import pytest

from kiosk.desk import safekeeping, session
from kiosk.errors import Refusal
from kiosk.register import store
from kiosk.register.events import Dose
from kiosk.register.faults import StickMissing
from tests.conftest import PASSPHRASE, add_child

KILLS = int(os.environ.get("KIOSK_KILLS", 4))

WRITER = """
import os, pathlib, sys
from kiosk.positions import Position
from kiosk.register.cipher import Key, new_id
from kiosk.register.events import *
from kiosk.register.operators import operators
from kiosk.register.register import Entry, Register
from kiosk.register.store import Store
from kiosk.register.vault import Vault

vault = Vault(Store(pathlib.Path(sys.argv[1])), Key(bytes.fromhex(input())))
register = Register(vault, operators(vault)[0])
while True:
    child = new_id()
    sample = Entry(child, Sample(Position.LEFT_THUMB, 1.0), template=os.urandom(20_000))
    register.record(Entry(child, Described({})), Entry(child, Consent(True)), sample, Entry(child, Dose("bcg", None)))
    print(child, flush=True)
"""


def test_killing_a_writer_loses_nothing_that_was_saved(new_desk):
    rng, mid_write = random.Random(1), 0
    for _ in range(KILLS):
        with new_desk() as desk:
            path, key = desk.register.vault.store.path, desk.register.vault.key
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            with subprocess.Popen([sys.executable, "-c", WRITER, path], **pipes) as writer:
                print(key.secret.hex(), file=writer.stdin, flush=True)
                saved = [writer.stdout.readline().strip()]
                time.sleep(rng.uniform(0, 0.05))
                writer.kill()
                saved += writer.stdout.read().split()
            mid_write += path.with_name(f"{path.name}-journal").exists()
            children = {child.id: child for child in desk.register.children()}
            assert children.keys() >= set(saved)
            assert all(child.doses and child.samples for child in children.values())
            assert safekeeping.check_register(desk).sound
    print(f"{mid_write} of {KILLS} kills left a journal")


def test_writes_are_synced_and_journalled(desk):
    rows = desk.register.vault.store.rows
    assert (rows("pragma synchronous"), rows("pragma journal_mode")) == ([(3,)], [("delete",)])


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot move a folder whose file is open")
def test_a_pulled_stick_stops_the_write_and_resumes_only_on_the_same_register(desk, new_desk, tmp_path):
    folder, away = desk.register.folder, tmp_path / "away"
    clone = shutil.copytree(folder, tmp_path / "clone")
    first = add_child(desk)
    folder.rename(away)
    with pytest.raises(StickMissing):
        add_child(desk)
    assert not folder.exists()

    clone.rename(folder)
    with pytest.raises(Refusal, match="not the register as it was left"):
        add_child(desk)
    folder.rename(clone)
    with pytest.raises(StickMissing):
        desk.register.count()

    away.rename(folder)
    second = add_child(desk)
    assert list(desk.register.children()) == [first, second]


@pytest.mark.parametrize(("fault", "said"), [("max_page_count = 1", "full"), ("query_only = on", "read-only")])
def test_a_disk_that_refuses_says_so_and_the_next_write_works(desk, fault, said):
    first = add_child(desk)
    desk.register.vault.store.rows(f"pragma {fault}")
    with pytest.raises(Refusal, match=f"{said}.*not saved"):
        add_child(desk, *[Dose("bcg", None)] * 200)
    second = add_child(desk)
    assert list(desk.register.children()) == [first, second]
    assert safekeeping.check_register(desk).sound


def test_the_size_limit_of_fat32_is_named(desk, monkeypatch):
    monkeypatch.setattr(store, "FAT32_LIMIT_BYTES", desk.register.vault.store.path.stat().st_size)
    desk.register.vault.store.rows("pragma max_page_count = 1")
    with pytest.raises(Refusal, match="exFAT"):
        add_child(desk, *[Dose("bcg", None)] * 200)


def test_one_program_at_a_time_writes_but_others_may_read(desk, monkeypatch):
    monkeypatch.setattr(store, "CLAIM_WAIT_S", 0)
    child = add_child(desk)
    with session.sign_in(desk.register.folder, None, PASSPHRASE) as second:
        assert second.register.child(child.id) == child
        with pytest.raises(Refusal, match="Another program"):
            add_child(second)
        desk.close()
        add_child(second)
