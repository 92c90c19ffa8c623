import math

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.iris.modality import IRIS
from kiosk.iris.strip import COLUMNS, ROWS
from kiosk.iris.template import template_from
from kiosk.synthetic.eye.photo import draw_eye_photo

SAME, STRANGER = 0.35, 0.25


def test_visits_of_one_eye_match_and_strangers_do_not(eye):
    scores = np.array([[IRIS.compare(eye(a, 1), eye(b, 0)) for b in range(12)] for a in range(12)])
    assert scores.diagonal().min() > SAME
    assert scores[~np.eye(12, dtype=bool)].max() < STRANGER


@pytest.mark.parametrize(
    "pose",
    [
        *({"turn_degrees": degrees} for degrees in (-35, 35, 90, 180, -130)),
        {"bright_pupil": True, "dilation": 0.85, "retracted": True},
        {"bright_pupil": False, "dilation": 0.85},
        {"bright_pupil": True, "dilation": 0.2},
        {"openness": 0.15},
        {"gaze_degrees": 30},
        {"radius_px": 50},
        {"radius_px": 225},
    ],
    ids=str,
)
def test_an_eye_is_known_however_it_is_shown(eye, pose):
    for identity in range(2):
        probe = eye(identity, 2, **pose)
        assert IRIS.compare_closely(probe, eye(identity)) >= IRIS.compare(probe, eye(identity)) > SAME
        assert IRIS.compare_closely(probe, eye(identity + 2)) < STRANGER


def test_an_iris_that_stretches_unevenly_still_matches(eye):
    depth = (np.arange(ROWS) + 0.5) / ROWS
    rows = np.round((depth + 0.4 * depth * (1 - depth)) * ROWS - 0.5).astype(int)
    later = eye(0, 1)
    assert IRIS.compare(template_from(later.strip[rows], later.mask[rows]), eye(0)) > SAME


def test_a_mirrored_frame_matches_only_the_mirrored_template(eye):
    mirrored = IRIS.extract(cv2.flip(draw_eye_photo(0, 1), 1))
    assert IRIS.compare(IRIS.mirror(mirrored), eye(0)) > SAME
    assert IRIS.compare(mirrored, eye(0)) < STRANGER
    assert np.array_equal(IRIS.mirror(IRIS.mirror(mirrored)).strip, mirrored.strip)


@given(first=st.integers(0, COLUMNS), columns=st.integers(0, 18))
def test_too_little_overlap_gives_no_result(eye, first, columns):
    whole = eye(0)
    sliver = template_from(whole.strip, whole.mask & ((np.arange(COLUMNS) - first) % COLUMNS < columns))
    assert math.isnan(IRIS.compare_closely(sliver, whole))


@given(first=st.integers(0, COLUMNS), columns=st.integers(20, 120), stranger=st.integers(1, 11))
def test_a_small_overlap_never_gives_a_stranger_a_good_score(eye, first, columns, stranger):
    part = template_from(eye(0).strip, eye(0).mask & ((np.arange(COLUMNS) - first) % COLUMNS < columns))
    assert not IRIS.compare_closely(part, eye(stranger)) > STRANGER


@given(columns=st.integers(0, COLUMNS), exposure=st.floats(0.2, 1.5))
def test_turn_and_exposure_hardly_change_a_score(eye, columns, exposure):
    later = eye(3, 1)
    turned = template_from(np.roll(later.strip, columns, 1) * exposure, np.roll(later.mask, columns, 1))
    assert IRIS.compare(turned, eye(3)) == pytest.approx(IRIS.compare(later, eye(3)), abs=0.08)


def test_screening_puts_the_right_eye_first_at_any_turn(eye):
    entries = np.frombuffer(b"".join(IRIS.index_entry(eye(identity)) for identity in range(12)), np.uint8)
    entries = entries.reshape(12, IRIS.entry_bytes)
    assert [IRIS.screen(eye(identity, 1), entries).argmax() for identity in range(12)] == list(range(12))
    assert IRIS.screen(eye(1, 2, turn_degrees=180), entries).argmax() == 1
    assert IRIS.screen(eye(1), entries[:0]).shape == (0,)


def test_a_stored_template_is_small_and_scores_as_before(eye):
    stored = IRIS.dump(eye(0))
    loaded = IRIS.load(stored)
    assert len(stored) < 8192
    assert (loaded.quality, IRIS.index_entry(loaded)) == (eye(0).quality, IRIS.index_entry(eye(0)))
    assert IRIS.compare(eye(0, 1), loaded) == IRIS.compare(eye(0, 1), eye(0))
