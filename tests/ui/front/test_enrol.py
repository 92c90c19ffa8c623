from PySide6.QtCore import Qt

from kiosk.desk.records import all_records
from kiosk.positions import EYES, Position
from kiosk.register.events import Relation, SkipReason
from tests.conftest import add_child
from tests.ui.driving import fill, key, press, screenshot, settle, wait_until, words
from tests.ui.front.babies import THUMBS, agree, drop, enrolled, photo_file, see, video_file


def reach_the_camera(shell, name="Zawadi"):
    press(shell, "Enrol a child")
    agree(shell)
    fill(shell, "Child's name", name)
    press(shell, "Next")


def wait_for_captures(shell, count):
    wait_until(lambda: len(shell.screen_on_show().captures()) == count, lambda: words(shell))


def test_a_child_is_enrolled_and_found_again_from_replayed_video(shell, desk, tmp_path):
    enrolled(desk, 1, "Somebody Else")
    screenshot(shell, "home")
    press(shell, "Enrol a child")
    fill(shell, "Who answered", "Neema Juma")
    screenshot(shell, "enrol-consent")
    agree(shell)
    fill(shell, "Child's name", "Zawadi")
    fill(shell, "Date of birth", "6 weeks")
    screenshot(shell, "enrol-details")
    press(shell, "Next")
    drop(shell, video_file(tmp_path, 0, THUMBS, visit=0))
    wait_for_captures(shell, 2)
    screenshot(shell, "enrol-fingers")
    press(shell, "Next")
    screenshot(shell, "enrol-review")
    press(shell, "Save")

    child = list(all_records(desk))[-1]
    assert (child.details.name, child.details.carers[0].name, child.details.born_estimated) == (
        "Zawadi",
        "Neema Juma",
        True,
    )
    assert child.positions == list(THUMBS) and child.consent.biometrics and not child.consent.sharing

    press(shell, "Find")
    drop(shell, video_file(tmp_path, 0, THUMBS[:1]))
    see(shell, "Likely match")
    press(shell, "Show the names")
    press(shell, "Yes, this is the child")
    assert desk.register.child(child.id).last_confirmed.body.by == "biometrics"


def test_a_child_is_enrolled_by_eye_and_found_by_eye(shell, desk, tmp_path):
    enrolled(desk, 1, "Somebody Else", EYES)
    reach_the_camera(shell)
    press(shell, "Left eye")
    see(shell, "near-infrared camera")
    drop(shell, photo_file(tmp_path, 0, Position.LEFT_THUMB))
    see(shell, "this picture is in colour")
    drop(shell, video_file(tmp_path, 0, EYES[:1], visit=0))
    wait_for_captures(shell, 1)
    press(shell, "Next")
    press(shell, "Save")
    assert list(all_records(desk))[-1].positions == [Position.LEFT_EYE]

    press(shell, "Find")
    shell.screen_on_show().look_for(Position.LEFT_EYE)
    drop(shell, video_file(tmp_path, 0, EYES[:1]))
    see(shell, "Likely match")
    press(shell, "Show the names")
    assert "Zawadi" in words(shell)


def test_consent_is_never_assumed(shell):
    press(shell, "Enrol a child")
    press(shell, "Next")
    assert "Record both answers" in words(shell)


def test_a_refusal_still_ends_in_a_record_and_never_opens_the_camera(shell, desk):
    press(shell, "Enrol a child")
    agree(shell, biometrics=False)
    press(shell, "Next")
    press(shell, "Save")
    (child,) = all_records(desk)
    assert child.skipped is SkipReason.REFUSED and not child.consent.biometrics


def test_going_on_with_no_finger_asks_why(shell, desk):
    reach_the_camera(shell)
    see(shell, "The camera is not connected")
    press(shell, "Next")
    screenshot(shell, "enrol-skip")
    press(shell, "The camera is not working")
    press(shell, "Save")
    assert next(all_records(desk)).skipped is SkipReason.CAMERA


def test_the_same_finger_is_not_taken_for_the_next_slot(shell, tmp_path):
    reach_the_camera(shell)
    drop(shell, *(photo_file(tmp_path, 0, Position.LEFT_THUMB, visit) for visit in (0, 1)))
    see(shell, "already taken")
    assert [capture.position for capture in shell.screen_on_show().captures()] == [Position.LEFT_THUMB]


def test_a_duplicate_must_be_answered_and_not_a_duplicate_is_remembered(shell, desk, tmp_path):
    first = enrolled(desk, 0, "Amani")
    reach_the_camera(shell)
    drop(shell, photo_file(tmp_path, 0, Position.LEFT_THUMB))
    wait_for_captures(shell, 1)
    press(shell, "Next")
    press(shell, "Save")
    assert desk.register.count() == 1 and "Amani" not in words(shell)
    press(shell, "Show the names")
    screenshot(shell, "enrol-duplicate")
    press(shell, "Not a duplicate")
    press(shell, "Save")
    assert list(desk.register.child(first.id).relations.values()) == [Relation.DIFFERENT]


def test_a_twin_takes_the_household_and_the_next_birth_order(shell, desk):
    for last in "Save and add a twin", "Save":
        if last != "Save":
            press(shell, "Enrol a child")
            fill(shell, "Who answered", "Awa Diallo")
        agree(shell, biometrics=False)
        press(shell, "Next")
        press(shell, last)
    first, second = all_records(desk)
    assert (first.details.birth_order, second.details.birth_order) == (1, 2)
    assert second.details.carers == first.details.carers and second.related(Relation.TWIN) == [first.id]


def test_fingers_are_added_to_a_record_after_asking_for_consent(shell, desk, tmp_path):
    child = add_child(desk, name="Imported")
    shell.go("add_captures", child=child)
    settle(shell)
    agree(shell)
    drop(shell, photo_file(tmp_path, 0, Position.LEFT_THUMB))
    wait_for_captures(shell, 1)
    press(shell, "Next")
    press(shell, "Save")
    assert desk.register.child(child.id).positions == [Position.LEFT_THUMB]


def test_a_bad_date_is_named_and_leaving_a_draft_asks_first(shell, desk):
    press(shell, "Enrol a child")
    agree(shell)
    fill(shell, "Date of birth", "31/12/2099")
    press(shell, "Next")
    assert "in the future" in words(shell)
    key(shell, Qt.Key.Key_Escape)
    press(shell, "Leave")
    assert "Who is at the desk?" in words(shell) and desk.register.count() == 0
