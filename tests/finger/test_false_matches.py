"""Whatever two photos share, other than the child, must not make them match. A refusal is fine."""

from itertools import combinations

import cv2
import numpy as np
import pytest

from kiosk.finger.modality import FINGER
from kiosk.modality import Retake
from kiosk.synthetic.finger.backdrops import TEXTURES, tinted
from kiosk.synthetic.finger.body import Pose
from kiosk.synthetic.finger.photo import draw_finger_photo
from kiosk.synthetic.noise import Canvas, blur, to_bytes
from tests.finger.drawn import SAME_ABOVE, STRANGERS_BELOW, photo, score, template

CHILDREN = (1, 2, 3)
NURSE = 9
LINED = ["wood", "stripes", "corduroy", "gauze"]


def assert_no_two_match(frames):
    templates = [found for found in map(FINGER.extract, frames) if not isinstance(found, Retake)]
    for one, other in combinations(templates, 2):
        assert not FINGER.compare_closely(one, other) > STRANGERS_BELOW


def surface(name, seed=1, period_px=10):
    return tinted(TEXTURES[name](Canvas(seed, 600, 800), period_px), np.array([110, 140, 175]))


def flickering(frame, depth, period_px):
    return to_bytes(frame * (1 + depth * np.sin(2 * np.pi * np.arange(len(frame)) / period_px))[:, None, None])


@pytest.mark.parametrize("name", LINED)
def test_a_shared_tabletop_matches_no_strangers(name):
    frames = [draw_finger_photo(child, 1, backdrop=surface(name)) for child in CHILDREN]
    assert_no_two_match(frames)
    assert score(frames[0], CHILDREN[0]) > SAME_ABOVE


@pytest.mark.parametrize("name", LINED)
@pytest.mark.parametrize("period_px", [7, 12, 24])
def test_a_tabletop_alone_is_no_finger(name, period_px):
    assert FINGER.extract(to_bytes(surface(name, period_px, period_px))) is Retake.NO_FINGER


@pytest.mark.parametrize(("depth", "period_px"), [(0.05, 12), (0.15, 24), (0.15, 9)])
def test_lamp_flicker_matches_no_strangers(depth, period_px):
    frames = [flickering(photo(child, 0), depth, period_px) for child in CHILDREN]
    assert_no_two_match(frames)
    assert score(flickering(photo(1, 1), depth, period_px), 1) > SAME_ABOVE


def test_flicker_on_blurred_fingers_matches_no_strangers():
    assert_no_two_match([flickering(blur(photo(child, 0), 5), 0.05, 12) for child in CHILDREN])


@pytest.mark.parametrize("nurse", [Pose(330, 40, 215, -0.2), Pose(190, 130, 230, -1.2)])
def test_the_baby_is_read_and_never_the_adult_who_holds_the_finger(nurse):
    behind = photo(NURSE, 1, pose=nurse)
    frames = [draw_finger_photo(child, 1, pose=Pose(-130, 0, 115, 0.1), backdrop=behind) for child in CHILDREN]
    assert_no_two_match(frames)
    assert score(frames[0], CHILDREN[0]) > SAME_ABOVE


def test_a_sharp_adult_is_not_taken_for_a_blurred_baby():
    behind = photo(NURSE, 1, pose=Pose(330, 40, 215, -0.2))
    frame = draw_finger_photo(1, 1, pose=Pose(-200, 0, 115), backdrop=behind)
    frame[:, :620] = cv2.GaussianBlur(frame[:, :620], (0, 0), 6)
    found = FINGER.extract(frame)
    assert isinstance(found, Retake) or not FINGER.compare_closely(found, template(NURSE)) > STRANGERS_BELOW


def test_two_fingers_of_one_size_are_refused():
    frame = draw_finger_photo(1, 1, pose=Pose(-220, 0, 150), backdrop=photo(NURSE, 1, pose=Pose(220, 0, 155)))
    assert FINGER.extract(frame) is Retake.WHICH_FINGER
    assert FINGER.assess(frame).hint is Retake.WHICH_FINGER
