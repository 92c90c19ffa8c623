import json
import os
import shutil

import pytest
from hypothesis import settings

from kiosk.cli.app import run
from kiosk.desk import session
from kiosk.desk.details import described
from kiosk.register.cipher import new_id
from kiosk.register.events import Details
from kiosk.register.register import Entry, Register
from kiosk.register.store import FILE_NAME, Store
from kiosk.register.vault import Vault

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")

PASSPHRASE = "walnut harbour candle orbit"
RECOVERY_KEY = "7K2MQ-9QXD4-TBA01-ZZ8RC-5N3HV-W6YEP"


@pytest.fixture(scope="session")
def empty_register(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty") / "register"
    session.set_up(folder, "Desk A", "Amina", PASSPHRASE, RECOVERY_KEY).close()
    return folder


@pytest.fixture(scope="session")
def new_desk(empty_register, tmp_path_factory):
    """Makes a desk on a fresh copy of one empty register, without paying for Argon2id each time."""
    with session.sign_in(empty_register, None, PASSPHRASE) as first:
        key, operator = first.register.vault.key, first.register.operator

    def make(folder=None, source=empty_register):
        folder = shutil.copytree(source, folder or tmp_path_factory.mktemp("desk") / "register")
        return session.Desk(Register(Vault(Store(folder / FILE_NAME), key), operator))

    return make


@pytest.fixture
def desk(new_desk, tmp_path):
    with new_desk(tmp_path / "Clinic é 1") as desk:
        yield desk


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs `kiosk ARGUMENTS --json` in this process, and returns the value printed, or for a refusal its sentence."""
    monkeypatch.setenv("KIOSK_PASSPHRASE", PASSPHRASE)

    def call(*arguments, refused=False):
        capsys.readouterr()
        code = run([*map(str, arguments), "--json"])
        out, err = capsys.readouterr()
        if refused:
            assert code in (1, 2) and err.count("\n") == 1, err
            return err.strip()
        assert code == 0, err
        return json.loads(out)

    return call


def add_child(desk, *bodies, **details):
    """A child with these details and further events, put straight into the register."""
    id = new_id()
    desk.register.record(Entry(id, described(Details(**details))), *(Entry(id, body) for body in bodies))
    return desk.register.child(id)
