import json

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.images import to_grey
from kiosk.iris import iso
from kiosk.iris.bands import remove_bands
from kiosk.iris.modality import IRIS
from kiosk.iris.outline import Outline, fit_outline
from kiosk.iris.pipeline import read_eye
from kiosk.iris.pupil import refine_pupil
from kiosk.modality import Retake
from kiosk.synthetic.eye.photo import draw_eye_photo
from kiosk.synthetic.finger.photo import draw_finger_photo
from kiosk.synthetic.noise import blur, motion_blur, smooth_noise, through_jpeg, to_bytes

FRAME = draw_eye_photo(0, 1, radius_px=150, dilation=0.55, bright_pupil=True)


@pytest.mark.parametrize("bright_pupil", [False, True])
@pytest.mark.parametrize("dilation", [0.25, 0.55, 0.85])
def test_both_radii_are_found_within_five_percent(bright_pupil, dilation):
    facts = IRIS.inspect(draw_eye_photo(1, radius_px=150, dilation=dilation, bright_pupil=bright_pupil)).facts
    assert facts["iris"]["radius"] == pytest.approx(150, rel=0.05)
    assert facts["pupil"]["radius"] == pytest.approx(150 * dilation, rel=0.05)


@pytest.mark.parametrize(
    "saved",
    [
        lambda: cv2.resize(FRAME, None, fx=3, fy=3),
        lambda: np.pad(cv2.resize(FRAME, None, fx=1 / 3, fy=1 / 3, interpolation=cv2.INTER_AREA), 600, "edge"),
        lambda: FRAME.astype(np.uint16) * 257,
        lambda: FRAME.astype(np.uint16) * 4,
        lambda: np.dstack([FRAME] * 3),
        lambda: through_jpeg(to_bytes(FRAME[..., None] * np.array([1.1, 0.85, 1.2])), 80),
        lambda: np.rot90(FRAME),
    ],
    ids=["900 px", "100 px in a large frame", "16 bits", "10 bits", "three channels", "tinted", "on its side"],
)
def test_any_cameras_frame_matches(saved, eye):
    assert IRIS.compare(IRIS.extract(saved()), eye(0)) > 0.35


def test_a_colour_camera_is_refused_with_the_reason():
    brown = to_bytes(FRAME[..., None] * np.array([0.6, 0.78, 1.1]))
    blue_eyed = np.dstack([FRAME] * 3)
    blue_eyed[FRAME < 120, 0] += 50
    for frame in (brown, blue_eyed):
        assert IRIS.extract(frame) is IRIS.assess(frame).hint is Retake.NOT_INFRARED


def test_blank_noisy_and_finger_pictures_are_refused():
    random = np.random.default_rng(0)
    blanks = [np.full((480, 640), grey, np.uint8) for grey in (0, 128, 255)]
    noise = [to_bytes(128 + 40 * smooth_noise(random, (480, 640), sigma)) for sigma in (0.3, 2, 8, 20, 50) * 3]
    fingers = [to_grey(draw_finger_photo(identity)) for identity in range(6)]
    assert {IRIS.extract(frame) for frame in blanks + noise + fingers} == {Retake.NO_EYE}


@given(height=st.integers(1, 70), width=st.integers(1, 70), stretch=st.sampled_from([1, 40]))
def test_a_scrap_of_a_picture_is_refused(height, width, stretch):
    scrap = np.random.default_rng(height).integers(0, 256, (height, width * stretch), np.uint8)
    assert isinstance(IRIS.extract(scrap), Retake)


@pytest.mark.parametrize(
    ("hint", "frame"),
    [
        (None, lambda: FRAME),
        (Retake.CLOSER, lambda: draw_eye_photo(0, radius_px=42)),
        (Retake.FURTHER, lambda: FRAME[100:380]),
        (Retake.CENTRE, lambda: FRAME[:, 225:]),
        (Retake.TOO_DARK, lambda: FRAME // 8),
        (Retake.GLARE, lambda: cv2.add(FRAME // 4, 222)),
        (Retake.EYE_COVERED, lambda: draw_eye_photo(0, openness=-0.1)),
        (Retake.HOLD_STILL, lambda: blur(FRAME, 7)),
    ],
)
def test_the_hint_says_what_to_put_right(hint, frame):
    assessment = IRIS.assess(frame())
    assert assessment.hint is hint
    assert len(assessment.outlines) == 2


def test_the_sharpest_frame_of_a_burst_has_the_highest_quality():
    qualities = [IRIS.assess(frame).quality for frame in (FRAME, blur(FRAME, 2), blur(FRAME, 4), blur(FRAME, 8))]
    assert qualities == sorted(set(qualities), reverse=True)
    assert IRIS.assess(motion_blur(FRAME, 15, 0.5)).quality < qualities[0]


def test_a_bright_pupil_fails_the_stock_contrast_rule_but_is_accepted():
    inspection = IRIS.inspect(FRAME)
    metrics = json.loads(json.dumps(inspection.facts))["iso"]
    assert inspection.retake is None
    assert metrics["iris_sclera_contrast"] == 0 < 10 < metrics["iris_sclera_contrast_any_pupil"]
    assert IRIS.inspect(draw_eye_photo(0, bright_pupil=False)).facts["iso"]["iris_sclera_contrast"] > 5
    assert metrics["pupil_iris_ratio"] == pytest.approx(55, abs=3)
    assert metrics["overall_quality"] == pytest.approx(100 * inspection.quality, abs=0.01)
    assert list(inspection.stages) == ["outlines", "strip", "mask", "code"]


def test_iso_metrics_of_known_pictures():
    assert iso.SHARPNESS_KERNEL.shape == (9, 9)
    assert iso.SHARPNESS_KERNEL.sum() == 0
    assert iso.grey_scale_utilisation(np.tile(np.arange(64, dtype=np.uint8), (4, 1))) == pytest.approx(6)
    assert iso.sharpness(blur(FRAME, 3)) < iso.sharpness(FRAME)
    assert iso.margin_adequacy(FRAME, Outline(510, 240, 100)) == pytest.approx(0.5)
    iris = read_eye(FRAME).eye.iris
    assert iso.motion_blur(motion_blur(FRAME, 25, 0), iris) > 1.3 * iso.motion_blur(FRAME, iris)


def test_a_frame_without_bands_is_left_alone():
    assert remove_bands(FRAME) is FRAME


def test_a_pupil_drawn_round_the_collarette_shrinks_to_the_smooth_part():
    eye = read_eye(FRAME).eye
    too_wide = Outline(eye.pupil.x + 3, eye.pupil.y, eye.pupil.radius + 18)
    assert refine_pupil(FRAME, eye.view, too_wide, eye.iris.radius).radius == pytest.approx(eye.pupil.radius, abs=2)


@given(x=st.floats(-8, 8), radius=st.floats(92, 108), wide=st.floats(-6, 6))
def test_an_outline_is_recovered_despite_stray_points(x, radius, wide):
    xs, ys = Outline(x, 0, radius, wide).points()
    xs[::12] += 40
    fitted = fit_outline(xs, ys, np.ones_like(xs), Outline(0, 0, 100), roundness=0)
    assert (fitted.x, fitted.radius, fitted.wide) == pytest.approx((x, radius, wide), abs=1)
