import sqlite3
from contextlib import closing
from datetime import date

import pytest
from msgspec.structs import replace

from kiosk.desk import consent, records, session
from kiosk.errors import Refusal
from kiosk.positions import Position
from kiosk.register.derived import Derivation, Feed
from kiosk.register.events import Carer, Consent, Dose, Relation, Sample
from kiosk.register.register import Entry, undoing
from tests.conftest import PASSPHRASE, add_child

TEMPLATE = b"ridges and minutiae of a left thumb"


def add_sample(desk, child, template=TEMPLATE):
    desk.register.record(Entry(child.id, Sample(Position.LEFT_THUMB, 0.8), template=template))
    return desk.register.child(child.id)


def test_a_child_is_there_after_signing_in_again(desk):
    child = add_sample(desk, add_child(desk, Consent(True), Dose("bcg", date(2026, 3, 2)), name="Zainab"))
    desk.close()
    with session.sign_in(desk.register.folder, "amina", PASSPHRASE) as again:
        assert again.register.child(child.id) == child
        assert list(again.register.templates(child).values()) == [TEMPLATE]


def test_no_name_date_or_template_is_in_the_bytes(desk):
    details = {"name": "Zainab محمد", "born": date(2026, 3, 1), "carers": (Carer("Halima", "aunt", "0712345678"),)}
    add_sample(desk, add_child(desk, Consent(True), Dose("penta", date(2026, 4, 20)), **details))
    list(Feed(desk.register, Derivation("names", "1", lambda child: child.details.name.encode())).updates())
    stored = b"".join(path.read_bytes() for path in desk.register.folder.iterdir())
    secrets = "Zainab محمد Halima 0712345678 2026-03-01 2026-04-20 penta Amina left_thumb minutiae".split()
    for secret in [*secrets, "Desk A", str(desk.today)]:
        assert secret.encode() not in stored and secret.encode("utf-16-le") not in stored


@pytest.mark.parametrize("answers", [(), (Consent(False),), (Consent(True), Consent(False))])
def test_no_template_is_stored_without_consent(desk, answers):
    child = add_child(desk, *answers)
    with pytest.raises(Refusal, match="consent"):
        add_sample(desk, child)
    assert desk.register.child(child.id) == child


def test_withdrawal_destroys_templates_and_their_key_but_keeps_doses(desk):
    child = add_sample(desk, add_child(desk, Consent(True), Dose("bcg", desk.today)))
    key = desk.register.vault.row(child.id).biometric_key
    child = consent.withdraw(desk, child)
    assert (child.positions, len(child.doses)) == ([], 1)
    assert desk.register.vault.store.rows("select * from templates") == []
    assert desk.register.vault.row(child.id).biometric_key != key

    child = add_sample(desk, consent.record_consent(desk, child, Consent(True)), b"taken afresh")
    assert list(desk.register.templates(child).values()) == [b"taken afresh"]


def test_erasure_leaves_only_a_tombstone(desk):
    child = add_sample(desk, add_child(desk, Consent(True), name="Zainab"))
    records.erase(desk, child)
    assert desk.register.find(child.id) is None and desk.register.count() == 0
    assert [type(e.body).__name__ for e in desk.register.trail(9) if e.child] == ["Erased"]
    with pytest.raises(Refusal, match="no such child"):
        desk.register.record(Entry(child.id, Dose("bcg", None)))


def test_entries_are_saved_together_or_not_at_all(desk):
    child = add_child(desk)
    with pytest.raises(Refusal):
        desk.register.record(Entry(child.id, Dose("bcg", None)), Entry("0" * 24, Dose("bcg", None)))
    assert desk.register.child(child.id).doses == ()
    desk.register.record(Entry(child.id, Dose("bcg", None)))
    assert len(desk.register.child(child.id).doses) == 1


def test_linked_records_read_as_one_until_the_link_is_undone(desk):
    kept = add_child(desk, Dose("bcg", None), name="Zainab")
    other = add_child(desk, Dose("mcv", None), name="Zeinab", place="Block 4")
    desk.register.record(*records.relating(kept.id, other.id, Relation.SAME))
    (whole,) = desk.register.children()
    assert whole == desk.register.child(other.id)
    assert (whole.id, whole.details.place, whole.former_names) == (kept.id, "Block 4", ("Zeinab",))

    desk.register.record(undoing(whole.doses[1]), *records.relating(kept.id, other.id, Relation.DIFFERENT))
    assert [(c.details.name, len(c.doses)) for c in desk.register.children()] == [("Zainab", 1), ("Zeinab", 0)]


def test_a_feed_follows_edits_and_erasures_and_reuses_stored_values(desk):
    computed = []
    names = Derivation("names", "1", lambda child: computed.append(child.id) or child.details.name.encode())
    first, second = add_child(desk, name="A"), add_child(desk, name="B")
    feed = Feed(desk.register, names)
    assert dict(feed.updates()) == {first.id: b"A", second.id: b"B"}
    assert dict(feed.updates()) == {}

    records.correct_details(desk, first, replace(first.details, name="C"))
    records.erase(desk, second)
    assert dict(feed.updates()) == {first.id: b"C", second.id: b""}
    computed.clear()
    assert dict(Feed(desk.register, names).updates())[first.id] == b"C" and not computed
    assert dict(Feed(desk.register, Derivation("names", "2", lambda child: b"new")).updates())[first.id] == b"new"


def test_an_interrupted_feed_loses_nobody(desk):
    ids = {add_child(desk).id for _ in range(3)}
    feed = Feed(desk.register, Derivation("ids", "1", lambda child: b"x"))
    updates = feed.updates()
    next(updates)
    updates.close()
    assert set(dict(feed.updates())) == ids


def test_a_register_from_a_newer_kiosk_is_refused(desk):
    desk.close()
    with closing(sqlite3.connect(desk.register.vault.store.path)) as database:
        database.execute("pragma user_version = 999")
    with pytest.raises(Refusal, match="newer"):
        session.sign_in(desk.register.folder, None, PASSPHRASE)


def test_practice_writes_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with session.set_up_practice("Practice", "Nurse") as desk:
        assert add_sample(desk, add_child(desk, Consent(True))).positions == [Position.LEFT_THUMB]
    assert not list(tmp_path.iterdir())
