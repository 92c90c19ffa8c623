import json

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.finger.modality import FINGER
from kiosk.images import to_grey
from kiosk.modality import Retake
from kiosk.synthetic.eye.photo import draw_eye_photo
from kiosk.synthetic.finger.body import Pose
from kiosk.synthetic.finger.photo import draw_finger_photo, master_of
from kiosk.synthetic.finger.skin import contact, draw_skin
from kiosk.synthetic.noise import Canvas, blur, motion_blur, through_jpeg, to_bytes
from tests.finger.drawn import SAME_ABOVE, photo, score, template

UPRIGHT = Pose(0, 0, 150)


def resized(frame, factor):
    return cv2.resize(
        frame, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC
    )


def scan(identity):
    ridges = master_of(identity).ridges
    canvas = Canvas(4, *ridges.shape)
    inside_px = 135 - np.hypot(canvas.x, canvas.y / 1.25)
    return to_bytes(240 - 200 * contact(canvas, draw_skin(canvas, ridges), inside_px))


CHANGES = {
    "grown 1.6 times": lambda: draw_finger_photo(1, 1, growth=1.6),
    "rolled": lambda: draw_finger_photo(1, 1, pose=Pose(0, 0, 150, roll=0.45)),
    "pointing down and aside": lambda: draw_finger_photo(1, 1, pose=Pose(200, 0, 150, angle=2.3)),
    "very dark skin": lambda: draw_finger_photo(1, 1, darkness=1),
    "very light skin": lambda: draw_finger_photo(1, 1, darkness=0),
    "mono camera": lambda: to_grey(photo(1, 1)),
    "false colours": lambda: photo(1, 1)[..., [1, 2, 0]].copy(),
    "period of 5 px": lambda: resized(photo(1, 1), 0.5),
    "period of 30 px": lambda: resized(photo(1, 1), 3),
    "tight crop": lambda: photo(1, 1, pose=UPRIGHT)[210:530, 520:760].copy(),
    "tight crop at 30 px": lambda: resized(photo(1, 1, pose=UPRIGHT)[210:530, 520:760], 3),
    "contact scan": lambda: scan(1),
    "a fifth of the light": lambda: to_bytes(0.2 * photo(1, 1)),
    "coarse JPEG": lambda: through_jpeg(photo(1, 1), 50),
}


@pytest.mark.parametrize("change", CHANGES)
def test_the_same_finger_is_recognised(change):
    assert score(CHANGES[change](), 1) > SAME_ABOVE


def test_a_50_megapixel_photo_is_recognised():
    assert score(cv2.resize(photo(1, 1), (9430, 5304)), 1) > SAME_ABOVE


@pytest.mark.parametrize("level", [0, 128, 255])
def test_a_blank_picture_is_refused(level):
    assert FINGER.extract(np.full((720, 1280, 3), level, np.uint8)) is Retake.NO_FINGER


@pytest.mark.parametrize("grain_px", [0.3, 1.3, 4])
def test_noise_is_refused(grain_px):
    assert isinstance(FINGER.extract(to_bytes(128 + 40 * Canvas(1, 480, 640).noise(grain_px))), Retake)


def test_an_eye_is_refused():
    assert FINGER.extract(draw_eye_photo(1, 0)) is Retake.NO_FINGER


@settings(max_examples=25)
@given(st.integers(0, 719), st.integers(400, 880), st.integers(1, 720), st.integers(1, 880))
def test_any_crop_gives_an_answer(top, left, height, width):
    crop = photo(1, 1)[top : top + height, left : left + width]
    inspection = FINGER.inspect(crop)
    assert 0 <= inspection.quality <= 1
    assert 0 <= FINGER.assess(crop).quality <= 1
    assert bool(inspection.facts["minutiae"]) == (inspection.retake is None)


def test_a_good_frame_needs_no_hint_and_is_outlined():
    assessment = FINGER.assess(photo(1, 1, pose=UPRIGHT))
    assert assessment.hint is None
    (outline,) = assessment.outlines
    assert outline.min(axis=0) == pytest.approx((490, 135), abs=25)
    right, bottom = outline.max(axis=0)
    assert right == pytest.approx(790, abs=25)
    assert 550 < bottom < 690  # the joint is at 585; past a faint crease the outline runs on to the longest pad's end


def grainy(frame):
    return to_bytes(frame + 2 * Canvas(1, *frame.shape[:2]).noise(0.3)[..., None])


def smeared(frame):
    dirt = (Canvas(2, *frame.shape[:2]).noise(20) > -0.75)[..., None]
    return np.where(dirt, blur(frame, 7), frame)


FAULTS = [
    (Retake.HOLD_STILL, lambda frame: blur(frame, 7)),
    (Retake.HOLD_STILL, lambda frame: grainy(motion_blur(frame.astype(np.float32), 60, 1.0))),
    (Retake.TOO_DARK, lambda frame: grainy(0.04 * frame)),
    (Retake.GLARE, lambda frame: to_bytes(3.0 * frame)),
    (Retake.CLOSER, lambda frame: resized(frame, 0.2)),
    (Retake.WIPE, smeared),
]


@pytest.mark.parametrize(("hint", "spoil"), FAULTS)
def test_a_poor_frame_says_what_to_change(hint, spoil):
    good = photo(1, 1, pose=UPRIGHT, darkness=0.2)
    assessment = FINGER.assess(spoil(good))
    assert assessment.hint is hint
    assert assessment.quality < FINGER.assess(good).quality


def test_a_fingertip_mostly_out_of_the_frame_is_not_taken_unasked():
    assert FINGER.assess(draw_finger_photo(1, 1, pose=Pose(0, 460, 150))).hint is Retake.CENTRE


def test_inspection_places_minutiae_in_the_pictures_own_pixels():
    frame = photo(1, 1, pose=Pose(0, 0, 150, angle=0.7))
    inspection, doubled = FINGER.inspect(frame), FINGER.inspect(resized(frame, 2))
    here, there = (np.array([complex(m["x"], m["y"]) for m in one.facts["minutiae"]]) for one in (inspection, doubled))
    assert np.median(np.abs(2 * here[:, None] - there).min(axis=1)) < 6
    assert inspection.facts["ridge_period_px"] == pytest.approx(10, abs=1.5)
    assert list(inspection.stages) == ["fingertip", "contrast", "ridges", "clarity", "minutiae"]
    assert json.loads(json.dumps(inspection.facts)) == inspection.facts


def test_inspection_agrees_with_extraction():
    assert FINGER.inspect(photo(1, 0)).quality == template(1).quality
