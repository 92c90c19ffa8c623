import cv2
import numpy as np
import pytest

from kiosk.evaluation.generator import TRAINED_ON
from kiosk.evaluation.leakage import is_safe, read_training_eyes
from kiosk.images import read_image, write_image
from kiosk.synthetic.eye.photo import draw_eye_photo
from tests.evaluation.spoiling import COPIES

TRAINING = range(500, 508)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    for identity in TRAINING:
        write_image(folder / f"{identity}.png", draw_eye_photo(identity))
    write_image(folder / "shut.png", np.full((480, 640), 150, np.uint8))
    return folder


@pytest.fixture(scope="module")
def training(folder):
    return read_training_eyes(folder)


@pytest.mark.parametrize("copy", COPIES)
def test_a_planted_copy_is_caught(training, copy):
    for eye in training[:2]:
        planted = COPIES[copy](read_image(eye.path))
        assert not is_safe(planted, training)


def test_a_training_eye_on_another_day_is_caught_and_most_new_eyes_pass(training):
    assert len(training) == len(TRAINING)
    assert not any(is_safe(draw_eye_photo(identity, visit=1), training) for identity in TRAINING[:4])
    assert sum(is_safe(draw_eye_photo(identity), training) for identity in range(600, 612)) >= 6


def test_what_cannot_be_checked_is_not_safe(training):
    assert not is_safe(np.full((480, 640), 90, np.uint8), training)


def field(number, value):
    """One field of a protocol buffer."""

    def varint(whole):
        return bytes([whole]) if whole < 128 else bytes([whole % 128 + 128]) + varint(whole // 128)

    if isinstance(value, int):
        return varint(number << 3) + varint(value)
    value = value.encode() if isinstance(value, str) else value
    return varint(number << 3 | 2) + varint(len(value)) + value


def save_memoriser(path, identities, training):
    """An ONNX generator at its worst: it has learnt a few eyes by heart, and its largest input picks one."""
    squares = [cv2.resize(draw_eye_photo(one), (256, 256), interpolation=cv2.INTER_AREA) for one in identities]
    eyes = (np.stack(squares)[:, None] / 127.5 - 1).astype("<f4")

    def node(operation, inputs, output, **whole_numbers):
        attributes = [
            field(5, field(1, name) + field(3, value) + field(20, 2)) for name, value in whole_numbers.items()
        ]
        return field(
            1, b"".join([*(field(1, one) for one in inputs), field(2, output), field(4, operation), *attributes])
        )

    def floats(name, *shape):
        sides = b"".join(field(1, field(1, side)) for side in shape)
        return field(1, name) + field(2, field(1, field(1, 1) + field(2, sides)))

    graph = node("ArgMax", ["input"], "choice", axis=1, keepdims=0) + node("Gather", ["eyes", "choice"], "picture")
    tensor = b"".join(field(1, side) for side in eyes.shape) + field(2, 1) + field(8, "eyes") + field(9, eyes.tobytes())
    graph += field(5, tensor) + field(11, floats("input", 1, len(eyes))) + field(12, floats("picture", 1, 1, 256, 256))
    note = field(1, TRAINED_ON) + field(2, " ".join(eye.digest for eye in training))
    path.write_bytes(field(1, 8) + field(7, graph) + field(8, field(2, 17)) + field(14, note))
    return path


def test_a_leaky_generator_gives_a_set_with_no_training_eye(command, folder, training, tmp_path):
    generator = save_memoriser(tmp_path / "leaky.onnx", [*TRAINING[:4], *range(600, 604)], training)
    made = command("synthesise", tmp_path / "set", "--identities", 4, "--generator", generator, "--training", folder)
    pictures = [read_image(path) for path in (tmp_path / "set").glob("*.png")]
    assert made["dropped"] and [picture.shape for picture in pictures] == [(480, 640)] * 8
    assert all(is_safe(picture, training) for picture in pictures)


def test_nothing_is_saved_when_the_filter_cannot_do_its_work(command, folder, training, tmp_path, monkeypatch):
    def refusal(generator, *training):
        return command(
            "synthesise", tmp_path / "set", "--identities", 1, "--generator", generator, *training, refused=True
        )

    monkeypatch.setattr("kiosk.evaluation.generator.SPARE_TRIES", 0)
    generator, other = save_memoriser(tmp_path / "leaky.onnx", TRAINING[:2], training), tmp_path / "other"
    other.mkdir()
    write_image(other / "one.png", read_image(training[0].path))
    assert "go together" in refusal(generator)
    assert "lacks 7 of the pictures" in refusal(generator, "--training", other)
    assert "is not a generator" in refusal(other / "one.png", "--training", folder)
    assert "Only 0 of" in refusal(generator, "--training", folder)
    assert not list(tmp_path.glob("set/*"))
