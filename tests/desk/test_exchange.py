from datetime import timedelta

import pytest
from msgspec.structs import replace

from kiosk.desk import consent, exchange, records, session, staff
from kiosk.errors import Refusal
from kiosk.positions import Position
from kiosk.progress import Cancelled
from kiosk.register.events import Consent, Dose, Sample
from kiosk.register.register import Entry, undoing
from tests.conftest import add_child


@pytest.fixture
def other(new_desk):
    with new_desk() as desk:
        staff.rename_site(desk, "Desk B")
        yield desk


@pytest.fixture
def swap(tmp_path):
    def carry(sender, receiver, name="file", **options):
        exchange.send(sender, tmp_path / name, **options)
        exchange.receive(receiver, tmp_path / name)
        return tmp_path / name

    return carry


def test_the_last_word_on_a_dose_stands_against_an_older_file(desk, other, swap):
    child = add_child(desk, Dose("bcg", desk.today, lot="first"))
    old = swap(desk, other, "old")
    other.register.record(undoing(child.doses[0]), Entry(child.id, Dose("bcg", desk.today, lot="second")))
    exchange.receive(other, old)
    assert [dose.body.lot for dose in other.register.child(child.id).doses] == ["second"]


def test_a_withdrawal_also_ends_samples_taken_elsewhere_before_it_was_known(desk, other, swap):
    child = add_child(desk, Consent(True))
    swap(desk, other)
    consent.withdraw(desk, child)
    other.register.record(Entry(child.id, Sample(Position.LEFT_THUMB, 1), template=b"late"))
    swap(other, desk)
    swap(desk, other)
    for each in desk, other:
        assert each.register.vault.store.rows("select * from templates") == []


def test_edits_to_different_fields_merge_and_to_one_field_conflict_until_settled(desk, other, swap):
    child = add_child(desk, name="Baby")
    swap(desk, other)
    records.correct_details(desk, child, replace(child.details, name="Zainab", place="Block 4"))
    records.correct_details(other, child, replace(child.details, name="Zeinab", band="17"))
    swap(other, desk)
    merged = desk.register.child(child.id)
    assert (merged.details.place, merged.details.band) == ("Block 4", "17")
    assert {field: set(said) for field, said in merged.conflicts.items()} == {"name": {"Zainab", "Zeinab"}}
    assert records.correct_details(desk, merged, merged.details).conflicts == {}


def test_a_short_file_carries_recent_children_and_every_erasure_but_claims_no_freshness(desk, other, swap):
    today = desk.today
    desk.register.set_today(today - timedelta(9))
    add_child(desk, name="Old")
    records.erase(desk, add_child(desk))
    desk.register.set_today(today)
    add_child(desk, name="New")
    swap(desk, other, days=2)
    assert [child.details.name for child in other.register.children()] == ["New"]
    assert other.register.vault.ledger().erased == 1
    assert exchange.sites_searched(other) == {"Desk B": today}
    swap(desk, other)
    assert exchange.sites_searched(other) == {"Desk A": today, "Desk B": today}


def test_a_cancelled_receive_changes_nothing(desk, other, tmp_path):
    for _ in range(3):
        add_child(desk)
    exchange.send(desk, tmp_path / "file")

    def cancel_late(done, total):
        if done == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        exchange.receive(other, tmp_path / "file", cancel_late)
    assert other.register.count() == 0 and exchange.unsearched(other) == []


def test_after_rotation_old_keys_open_nothing_and_an_invitation_reconnects(desk, other, swap, tmp_path):
    child = add_child(desk, Consent(True), name="Zainab")
    desk.register.record(Entry(child.id, Sample(Position.LEFT_THUMB, 1), template=b"ridges"))
    stale_code = exchange.invite(desk, tmp_path / "stale")
    before, old_key = desk.register.vault.row(child.id), desk.register.vault.key.secret
    staff.rotate_keys(desk)
    after = desk.register.vault.row(child.id)
    assert {old_key, before.record_key, before.biometric_key}.isdisjoint(
        {desk.register.vault.key.secret, after.record_key, after.biometric_key}
    )
    with pytest.raises(Refusal, match="newer programme key"):
        swap(desk, other)
    with pytest.raises(Refusal, match="retired"):
        swap(other, desk)

    exchange.accept_invitation(other, tmp_path / "invitation", exchange.invite(desk, tmp_path / "invitation"))
    swap(desk, other)
    assert list(other.register.templates(child).values()) == [b"ridges"]
    with pytest.raises(Refusal, match="older"):
        exchange.accept_invitation(other, tmp_path / "stale", stale_code)


def test_practice_children_never_leave(tmp_path):
    with session.set_up_practice("Practice", "Nurse") as desk:
        for leave in exchange.send, exchange.invite:
            with pytest.raises(Refusal, match="Practice"):
                leave(desk, tmp_path / "file")
