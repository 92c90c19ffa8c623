from itertools import count

import pytest

from kiosk.desk import safekeeping
from kiosk.progress import Cancelled
from kiosk.register import store
from tests.conftest import add_child


def cancelling_at(step):
    calls = count()

    def progress(done, total):
        if next(calls) == step:
            raise Cancelled

    return progress


@pytest.mark.parametrize("step", range(4))
def test_a_check_cancelled_even_within_a_query_is_not_taken_for_damage(desk, monkeypatch, step):
    monkeypatch.setattr(store, "POLL_INSTRUCTIONS", 10)
    add_child(desk, name="Neema")
    with pytest.raises(Cancelled):
        safekeeping.check_register(desk, cancelling_at(step))
    assert safekeeping.check_register(desk).sound


def test_a_cancelled_backup_leaves_no_file(desk, tmp_path):
    add_child(desk, name="Neema")
    (folder := tmp_path / "backups").mkdir()
    for step in range(3):
        with pytest.raises(Cancelled):
            safekeeping.back_up(desk, folder / "tonight.backup", cancelling_at(step))
    assert list(folder.iterdir()) == safekeeping.backups(desk) == []
