import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication

from kiosk.desk import consent, duplicates, enrolling, exchange, practice, session, staff
from kiosk.desk.records import relating
from kiosk.identity.modalities import capture
from kiosk.positions import EYES
from kiosk.register.events import Details, Dose, Relation
from kiosk.ui.entry.parts import RecoveryKey
from kiosk.ui.office.join import Join
from tests.conftest import PASSPHRASE
from tests.ui.driving import fill, front, named, press, screenshot, settle, wait_until, words
from tests.ui.office.steps import baby, carry, cells, doses, open_file, save_as, visit


@pytest.fixture
def pair(desk):
    first, second = baby(desk, Dose("bcg", desk.today)), baby(desk, Dose("penta", desk.today), name="Naima Okelo")
    desk.register.record(*relating(first.id, second.id, Relation.SUSPECTED))
    [queued] = duplicates.queue(desk)
    return queued


def test_a_nurse_sends_her_children_to_another_desk(shell, desk, other_desk, tmp_path, as_nurse):
    child = baby(desk)
    visit(shell, "exchange")
    press(shell, "Send")
    screenshot(shell, "send")
    press(shell, "Continue")
    save_as(shell, tmp_path / "a")
    assert exchange.receive(other_desk, tmp_path / "a.exchange").changed == [child.id]


def test_a_file_of_the_wrong_kind_is_refused_in_one_sentence(shell, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(b"not an exchange file")
    screen = visit(shell, "exchange")
    press(shell, "Receive")
    open_file(shell, tmp_path / "photo.jpg")
    assert screen.notice.text() == "photo.jpg is not the right kind of file, or is damaged."


def test_a_child_enrolled_at_two_desks_is_queued_after_receiving(shell, desk, other_desk, tmp_path):
    for number, (at, name) in enumerate(((desk, "Neema"), (other_desk, "Naima"))):
        eyes = [capture(eye, practice.draw(0, eye, number)) for eye in EYES]
        enrolling.enrol(at, Details(name=name), consent.answered(biometrics=True, sharing=False), eyes)
    exchange.send(other_desk, tmp_path / "b.exchange")
    screen = visit(shell, "exchange")
    press(shell, "Receive")
    open_file(shell, tmp_path / "b.exchange")
    assert "Received from Desk B" in words(shell) and [row[0] for row in cells(screen.sites)] == ["Desk A", "Desk B"]
    wait_until(lambda: "to review: 1" in words(shell))
    screenshot(shell, "received")
    press(shell, "Review")
    assert {"Neema", "Naima"} <= set(words(shell).splitlines()) and "Match: " in words(shell)


def test_linking_shows_both_desks_doses_and_can_be_undone_from_the_record(shell, desk, pair):
    visit(shell, "duplicates")
    press(shell, "One child: keep these details", nth=1)
    assert "No pairs are waiting." in words(shell)
    assert desk.register.child(pair.first.id).details == pair.second.details
    assert doses(desk, pair.first).keys() == {"bcg", "penta"}
    visit(shell, "record", child=pair.first)
    press(shell, "More")
    press(shell, "Undo the link")
    press(shell, "Undo")
    assert len(doses(desk, pair.first)) == 1 and len(duplicates.queue(desk)) == 1


@pytest.mark.parametrize("answer", ["Two different children", "One child: keep these details"])
def test_a_slip_in_the_queue_is_taken_back(shell, desk, pair, answer):
    visit(shell, "duplicates")
    press(shell, answer)
    assert not duplicates.queue(desk)
    press(shell, "Undo the last answer")
    assert "Pair 1 of 1" in words(shell)


def test_a_double_tap_does_not_answer_for_the_next_pair(shell, desk, pair, monkeypatch):
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: 60_000)
    desk.register.record(*relating(baby(desk).id, baby(desk).id, Relation.SUSPECTED))
    visit(shell, "duplicates")
    press(shell, "Two different children")
    [again] = named(shell, QAbstractButton, "Two different children")
    again.click()
    settle(shell)
    assert len(duplicates.queue(desk)) == 1


def test_a_new_desk_joins_with_the_file_and_the_code(shell, new_shell, desk, tmp_path):
    child = baby(desk)
    visit(shell, "exchange")
    press(shell, "Invite a desk")
    save_as(shell, tmp_path / "b")
    screenshot(shell, "invited")
    code = re.search(r"(\w{5}-){3}\w{5}", words(shell))[0]

    new = new_shell(tmp_path / "second stick")
    new.pile_on(Join(new))
    press(new, "Choose the invitation")
    open_file(new, tmp_path / "b.invitation")
    fill(new, "Invitation code", "WRONG")
    press(new, "Next")
    screenshot(new, "join")
    assert "The code does not open this invitation" in words(new)
    fill(new, "Invitation code", code.lower())
    press(new, "Next")
    fill(new, "Name of this clinic or desk", "Desk B")
    fill(new, "Your name (you become the first supervisor)", "Omar")
    fill(new, "New passphrase", PASSPHRASE)
    fill(new, "Passphrase again", PASSPHRASE)
    press(new, "Next")
    press(new, "I have written it down")
    fill(new, "Type the key from your paper", front(new).findChild(RecoveryKey).key)
    press(new, "Create the register")
    new.quit()
    with session.sign_in(new.folder, "Omar", PASSPHRASE) as joined:
        carry(desk, joined, tmp_path)
        assert joined.register.find(child.id)


def test_a_desk_takes_the_new_key_after_another_has_rotated(shell, desk, other_desk, tmp_path):
    child = baby(other_desk)
    staff.rotate_keys(other_desk)
    code = exchange.invite(other_desk, tmp_path / "again.invitation")
    visit(shell, "exchange")
    press(shell, "Accept an invitation")
    open_file(shell, tmp_path / "again.invitation")
    fill(shell, "Invitation code", code)
    press(shell, "Accept")
    carry(other_desk, desk, tmp_path)
    assert desk.register.find(child.id)
