"""Cut and bit-flipped files are refused, reported or harmless. KIOSK_DAMAGE_TRIALS makes the run longer."""

import os
import random
import shutil
from contextlib import closing, suppress

import pytest

from kiosk.desk import exchange, safekeeping
from kiosk.errors import Refusal
from kiosk.positions import Position
from kiosk.progress import silent
from kiosk.register import backup
from kiosk.register.derived import Derivation, Feed
from kiosk.register.events import Consent, Dose, Sample
from kiosk.register.register import Entry
from kiosk.register.store import FILE_NAME
from kiosk.register.vault import Vault
from tests.conftest import add_child

TRIALS = int(os.environ.get("KIOSK_DAMAGE_TRIALS", 120))
NAMES = Derivation("names", "1", lambda child: child.details.name.encode())


@pytest.fixture
def full(desk):
    for number in range(8):
        child = add_child(desk, Consent(True), Dose("bcg", desk.today), name=f"Child {number}")
        desk.register.record(Entry(child.id, Sample(Position.LEFT_THUMB, 1), template=bytes([number]) * 900))
    list(Feed(desk.register, NAMES).updates())
    return desk


def spoiled(whole):
    rng = random.Random(7)
    used = [place for place, byte in enumerate(whole) if byte]  # most of a small SQLite file is empty
    for trial in range(TRIALS):
        data = bytearray(whole)
        if trial % 6 == 0:
            del data[rng.randrange(len(data)) if trial else 0 :]
        else:
            place = (rng.randrange(min(len(data), 120)), rng.randrange(len(data)), rng.choice(used))[
                min(trial % 6, 3) - 1
            ]
            data[place] ^= 1 << rng.randrange(8)
        yield data


def read(desk, child):
    return desk.register.child(child.id), desk.register.history(child), desk.register.templates(child)


def test_a_spoiled_exchange_file_is_refused_and_changes_nothing(full, new_desk, tmp_path):
    exchange.send(full, file := tmp_path / "day")
    with new_desk() as other:
        before = other.register.vault.store.path.read_bytes()
        for data in spoiled(file.read_bytes()):
            file.write_bytes(data)
            with pytest.raises(Refusal):
                exchange.receive(other, file)
        assert other.register.vault.store.path.read_bytes() == before


def test_a_spoiled_backup_is_refused_or_restores_everything(full, new_desk, tmp_path):
    safekeeping.back_up(full, file := tmp_path / "backup")
    children, restored, refusals = list(full.register.children()), tmp_path / "restored", 0
    for data in spoiled(file.read_bytes()):
        file.write_bytes(data)
        try:
            backup.restore(file, restored, lambda store: Vault(store, full.register.vault.key), silent)
        except Refusal:
            refusals += 1
            assert not restored.exists()
            continue
        with new_desk(source=restored) as desk:
            assert [read(desk, child) for child in desk.register.children()] == [read(full, c) for c in children]
        shutil.rmtree(restored)
    assert refusals > TRIALS / 3


def test_a_spoiled_register_never_gives_wrong_data_and_check_says_so(full, new_desk, tmp_path):
    children, source = list(full.register.children()), tmp_path / "spoiled"
    truth = [read(full, child) for child in children]
    source.mkdir()
    for data in spoiled(full.register.vault.store.path.read_bytes()):
        (source / FILE_NAME).write_bytes(data)
        with suppress(Refusal), closing(new_desk(source=source)) as desk:
            checks = [
                lambda: list(desk.register.children()) == children,
                lambda: names_are_right_or_known_partial(desk, children),
                *(lambda c=c, t=t: read(desk, c) == t for c, t in zip(children, truth, strict=True)),
            ]
            results = [attempt(check) for check in checks]
            assert False not in results
            assert None not in results or not safekeeping.check_register(desk).sound


def attempt(check):
    with suppress(Refusal):
        return check()


def names_are_right_or_known_partial(desk, children):
    feed = Feed(desk.register, NAMES)
    names = dict(feed.updates())
    return all(
        names.get(c.id) == c.details.name.encode() or (feed.unreadable and not names.get(c.id)) for c in children
    )


def test_check_names_the_damaged_child_and_send_salvages_the_rest(full, new_desk, tmp_path):
    victim = next(full.register.children())
    full.register.vault.store.rows("delete from templates where child = ?", victim.id)
    found = safekeeping.check_register(full)
    assert (found.sound, found.whole, found.damaged_templates) == (False, 7, [victim.id])
    assert exchange.send(full, tmp_path / "salvage").unreadable == 1
    with new_desk() as other:
        assert len(exchange.receive(other, tmp_path / "salvage").changed) == 7
