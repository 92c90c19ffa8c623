import cv2
import numpy as np
import segno
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from kiosk.desk.records import all_records
from kiosk.desk.vaccinating import timeline
from kiosk.images import write_image
from kiosk.positions import Position
from kiosk.register.cipher import new_id
from kiosk.register.events import Dose
from kiosk.reports.card_code import CardCode, write_card_code
from tests.ui.driving import key, press, screenshot, words
from tests.ui.front.babies import THUMBS, agree, drop, enrolled, photo_file, see

LEFT = Position.LEFT_THUMB


def card_file(folder, code):
    modules = np.array(list(segno.make_qr(write_card_code(code)).matrix_iter(scale=8, border=12)), np.uint8)
    write_image(path := folder / "card.png", cv2.GaussianBlur(230 - 200 * modules, (0, 0), 1))
    return path


def card_of(folder, child):
    return card_file(folder, CardCode(child.id, child.details.born, False, ()))


def test_a_returning_child_goes_from_home_to_doses_saved_in_four_taps(shell, desk, tmp_path, monkeypatch):
    child = enrolled(desk, 0, "Amani")
    due, taps, click = timeline(desk, child).due, [], QAbstractButton.click
    monkeypatch.setattr(QAbstractButton, "click", lambda button: (taps.append(button), click(button)))

    press(shell, "Find a child")
    drop(shell, photo_file(tmp_path, 0, LEFT))
    see(shell, "Likely match")
    press(shell, "Show the names")
    press(shell, "Yes, this is the child")
    press(shell, f"Save as given ({len(due)})")

    assert len(taps) == 4 and len(desk.register.child(child.id).doses) == len(due) > 0


def test_names_stay_hidden_until_asked_for_and_a_pedal_confirms_nobody(shell, desk, tmp_path):
    child = enrolled(desk, 0, "Amani")
    press(shell, "Find a child")
    screenshot(shell, "find-start")
    drop(shell, photo_file(tmp_path, 0, LEFT))
    see(shell, "Likely match")
    screenshot(shell, "find-likely")
    key(shell, Qt.Key.Key_Space)
    assert not any(secret in words(shell) for secret in ("Amani", "Grace", "Riverside"))
    key(shell, Qt.Key.Key_Return)
    key(shell, Qt.Key.Key_Space)
    screenshot(shell, "find-revealed")
    assert "Amani" in words(shell) and desk.register.child(child.id).last_confirmed is None
    key(shell, Qt.Key.Key_Return)
    assert desk.register.child(child.id).last_confirmed


def test_a_stranger_is_asked_for_another_finger_then_enrolled_without_capturing_again(shell, desk, tmp_path):
    enrolled(desk, 0, "Amani")
    press(shell, "Find a child")
    drop(shell, photo_file(tmp_path, 1, LEFT, 0))
    see(shell, "Show another: Right thumb")
    drop(shell, photo_file(tmp_path, 1, Position.RIGHT_THUMB, 0))
    see(shell, "Not found")
    screenshot(shell, "find-nobody")
    assert "Desk A" in words(shell)
    press(shell, "Enrol as a new child")
    agree(shell)
    for button in "Next", "Next", "Save":
        press(shell, button)
    assert list(all_records(desk))[-1].positions == list(THUMBS)


def test_two_records_that_match_are_never_likely(shell, desk, tmp_path):
    enrolled(desk, 0, "Amani")
    enrolled(desk, 0, "Amani again")
    press(shell, "Find a child")
    drop(shell, photo_file(tmp_path, 0, LEFT))
    see(shell, "Not sure")
    press(shell, "Show the names")
    screenshot(shell, "find-possible")
    key(shell, Qt.Key.Key_Return)
    assert not any(child.last_confirmed for child in all_records(desk))
    press(shell, "Sort by sex, age or place…")
    press(shell, "Boy")
    press(shell, "Sort")
    assert words(shell).count("Show the names") == 2


def test_a_card_alone_opens_its_record(shell, desk, tmp_path):
    child = enrolled(desk, 0, "Amani")
    press(shell, "Find a child")
    drop(shell, card_of(tmp_path, child))
    see(shell, "Card read")
    screenshot(shell, "find-card")
    press(shell, "Yes, this is the child")
    assert desk.register.child(child.id).last_confirmed.body.by == "card"


def test_a_siblings_card_stops_the_nurse(shell, desk, tmp_path):
    child, sibling = enrolled(desk, 0, "Amani"), enrolled(desk, 1, "Baraka")
    press(shell, "Find a child")
    drop(shell, card_of(tmp_path, sibling), photo_file(tmp_path, 0, LEFT))
    see(shell, "the card and the child disagree")
    screenshot(shell, "find-disagree")
    key(shell, Qt.Key.Key_Return)
    assert "Yes, this is the child" not in words(shell)
    press(shell, "Show the names")
    press(shell, "Yes, this is the child")
    assert desk.register.child(child.id).last_confirmed and not desk.register.child(sibling.id).last_confirmed


def test_a_card_with_no_fingers_on_record_still_disagrees_with_another_childs_finger(shell, desk, tmp_path):
    enrolled(desk, 0, "Amani")
    enrolled(desk, 0, "Amani again")
    press(shell, "Find a child")
    drop(shell, card_of(tmp_path, enrolled(desk, 1, "Baraka", positions=())), photo_file(tmp_path, 0, LEFT))
    see(shell, "the card and the child disagree")


def test_a_card_from_an_unknown_desk_brings_its_doses(shell, desk, tmp_path):
    press(shell, "Find a child")
    drop(shell, card_file(tmp_path, CardCode(new_id(), desk.today, False, (Dose("bcg", desk.today),))))
    see(shell, "not in this register")
    press(shell, "Enrol as a new child")
    agree(shell, biometrics=False)
    press(shell, "Next")
    press(shell, "Save")
    (child,) = all_records(desk)
    assert child.details.born == desk.today and [(d.body.vaccine, d.body.source) for d in child.doses] == [
        ("bcg", "card")
    ]


def test_files_that_are_not_pictures_get_one_sentence(shell, tmp_path):
    press(shell, "Find a child")
    for name, sentence in ("a.jpg", "a.jpg is not a picture"), ("a.mp4", "a.mp4 is not a video"):
        (tmp_path / name).write_text("not a picture")
        drop(shell, tmp_path / name)
        see(shell, sentence)
