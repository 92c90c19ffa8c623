import cv2
import numpy as np
import pytest

from kiosk.capture.feed import Replay, State
from kiosk.capture.optics import judge_optics
from kiosk.capture.shutter import Shutter
from kiosk.capture.sources import Source, open_files
from kiosk.finger.modality import FINGER
from kiosk.iris.modality import IRIS
from kiosk.modality import Retake
from kiosk.positions import Trait
from kiosk.synthetic.eye.photo import draw_eye_photo
from kiosk.synthetic.finger.photo import draw_finger_photo
from tests.capture.fakes import eventually


class Frames(Source):
    def __init__(self, frames):
        self.frames = iter(frames)

    def read(self):
        return next(self.frames, None)


@pytest.fixture(scope="module")
def sharp():
    return draw_finger_photo(1)


@pytest.fixture(scope="module")
def blurred(sharp):
    noise = np.random.default_rng(0).normal(0, 2, sharp.shape)
    return np.clip(cv2.GaussianBlur(sharp, (0, 0), 9) + noise, 0, 255).astype(np.uint8)


def watch(frames, force=False, **options):
    feed = Replay(lambda: Frames(frames))
    shutter = Shutter(feed, lambda: FINGER, **options)
    if force:
        shutter.force()
    eventually(lambda: shutter.taken or shutter.fault or feed.state() is State.ENDED)
    shutter.stop()
    shutter.thread.join()
    feed.close()
    assert shutter.fault is None
    return shutter


def test_the_best_frame_of_a_burst_is_taken(sharp, blurred):
    frames = [
        blurred,
        cv2.GaussianBlur(sharp, (0, 0), 1),
        blurred,
        sharp,
        cv2.GaussianBlur(sharp, (0, 0), 2),
        blurred,
        blurred,
        blurred,
    ]
    best = max(frames, key=lambda frame: FINGER.assess(frame).quality)
    assert watch(frames).taken.frame.image is best


def test_one_lucky_frame_is_not_enough(sharp, blurred):
    assert watch([sharp, *[blurred] * 5]).taken is None


def test_forcing_a_hopeless_frame_says_why(blurred):
    shutter = watch([blurred] * 3, force=True)
    assert shutter.taken is None and isinstance(shutter.rejected, Retake)


def test_a_burst_does_not_span_a_change_of_format(sharp):
    smaller = cv2.resize(sharp, None, fx=0.9, fy=0.9)
    assert watch([sharp] * 3 + [smaller] * 3).taken is None


def test_a_repeated_finger_is_passed_over(sharp):
    shutter = watch([sharp] * 5, is_repeat=lambda template: True)
    assert shutter.taken is None and shutter.rejections == 1


def test_a_playlist_named_like_a_video_is_not_followed(tmp_path, monkeypatch, sharp):
    monkeypatch.chdir(tmp_path)
    writer = cv2.VideoWriter("other.avi", cv2.VideoWriter.fourcc(*"MJPG"), 25, (1280, 720))
    writer.write(sharp)
    writer.release()
    assert open_files([tmp_path / "other.avi"]).read() is not None
    (tmp_path / "list.mp4").write_text("ffconcat version 1.0\nfile other.avi\n")
    feed = Replay(lambda: open_files([tmp_path / "list.mp4"]))
    eventually(lambda: feed.frame_after(0, 0.01) or feed.refusal)
    assert "is not a video" in str(feed.refusal)


def test_optics_are_judged_for_a_newborn_from_an_adult(sharp):
    fine, coarse = (judge_optics(Trait.FINGER, FINGER.inspect(cv2.resize(sharp, None, fx=z, fy=z))) for z in (1.6, 0.8))
    assert fine.enough and not coarse.enough
    fine, coarse = (judge_optics(Trait.IRIS, IRIS.inspect(draw_eye_photo(1, radius_px=r))) for r in (120, 54))
    assert fine.enough and not coarse.enough
    assert isinstance(judge_optics(Trait.IRIS, IRIS.inspect(sharp)), Retake)
