import shutil

import numpy as np
import pytest

from kiosk.desk.practice import draw
from kiosk.images import write_image
from tests.identity.babies import LE, LT


@pytest.fixture(scope="module")
def photo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("photos é")

    def argument(baby, visit, position=LT):
        path = folder / f"{baby}={visit}-{position}.jpg"
        if not path.exists():
            write_image(path, np.full((480, 640), 128, np.uint8) if baby is None else draw(baby, position, visit))
        return f"--image={position}={path}"

    return argument


@pytest.fixture
def register(empty_register, tmp_path):
    return shutil.copytree(empty_register, tmp_path / "register")


def test_enrol_identify_and_verify(command, register, photo):
    first = command("enrol", register, "--name", "Neema", "--consent", photo(0, 0), photo(None, 0, LE))
    assert first["positions"] == [LT] and list(first["refused"]) == [LE] and first["duplicates"] == []
    child = first["child"]

    found = command("identify", register, photo(0, 1))
    assert (found["outcome"], [one["child"] for one in found["candidates"]]) == ("likely", [child])
    assert command("identify", register, photo(1, 1))["outcome"] == "not_found"
    assert command("identify", register, photo(None, 0))["outcome"] == "unusable"
    outcomes = [command("verify", register, child, photo(baby, 1))["outcome"] for baby in (0, 1, None)]
    assert outcomes == ["confirmed", "mismatch", "inconclusive"]


def test_a_duplicate_from_enrolment_to_link(command, register, photo):
    child = command("enrol", register, "--consent", photo(0, 0))["child"]
    held = command("enrol", register, "--consent", photo(0, 1))
    assert held["child"] is None and [one["child"] for one in held["duplicates"]] == [child]
    other = command("enrol", register, "--consent", "--not-duplicate", photo(0, 1))["child"]
    assert command("link", register, child, other)["linked"] == [other]
    command("unlink", register, other)
    assert len(command("duplicates", register)) == 1
    command("different", register, child, other)
    assert command("duplicates", register) == []


def test_a_record_first_and_the_eye_later(command, register, photo):
    child = command("enrol", register, "--carer", "Awa")["child"]
    assert "consent" in command("add-images", register, child, photo(0, 0, LE), refused=True)
    assert command("add-images", register, child, "--consent", photo(0, 0, LE))["positions"] == [LE]


def test_bad_input_changes_nothing(command, register, photo, tmp_path):
    (tmp_path / "broken.jpg").write_bytes(b"not a picture")
    for cause, *arguments in (
        ("consent", photo(0, 0)),
        ("broken.jpg", "--consent", photo(0, 0), f"--image=right_thumb={tmp_path / 'broken.jpg'}"),
        ("No picture shows", "--consent", photo(None, 0)),
        ("POSITION=FILE", "--consent", "--image=big_toe=a.jpg"),
        ("two images", "--consent", photo(0, 0), photo(0, 1)),
        ("future", "--born=2099-01-01"),
    ):
        assert cause in command("enrol", register, *arguments, refused=True)
    assert command("list", register) == []
