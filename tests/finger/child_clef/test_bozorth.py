import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from kiosk.finger.child_clef.bozorth import match
from kiosk.finger.child_clef.web import LEAST_LINES, spin_web

SAME_FINGER = 40  # NIST's rule of thumb


def scatter(seed, count=40):
    return np.random.default_rng(seed).integers((0, 0, 0), (300, 400, 360), (count, 3))


def moved(xyt, degrees=0, shift=(0, 0), scale=1.0):
    places = (xyt[:, 0] + 1j * xyt[:, 1]) * scale * np.exp(1j * np.radians(degrees)) + complex(*shift)
    return np.rint(np.c_[places.real, places.imag, (xyt[:, 2] + degrees) % 360]).astype(int)


def score(first, second):
    return match(spin_web(first), spin_web(second))


@given(st.integers(0, 999), st.integers(0, 359), st.integers(-300, 300))
def test_turning_moving_and_reordering_keep_nearly_every_line(seed, degrees, shift):
    finger = scatter(seed)
    lines = spin_web(finger).lines.shape[1]
    assert 0.85 * lines <= score(finger, moved(finger, degrees, (shift, -shift))[::-1]) <= lines


@given(st.integers(0, 999))
def test_strangers_and_mirror_images_score_little(seed):
    finger = scatter(seed)
    assert score(finger, scatter(seed + 1)) < SAME_FINGER / 2
    assert score(finger, finger * (1, -1, -1)) < SAME_FINGER / 2


def test_growth_is_not_allowed_for():
    finger = scatter(1)
    assert score(finger, moved(finger, scale=1.05)) > SAME_FINGER > score(finger, moved(finger, scale=1.3))


def test_two_patches_add_up_only_if_they_lie_alike():
    left, right = scatter(2, 12) // (3, 4, 1), scatter(3, 12) // (3, 4, 1) + (400, 0, 0)
    whole, each = np.vstack([left, right]), (score(left, left), score(right, right))
    assert score(whole, whole) == sum(each)
    assert score(whole, np.vstack([left, moved(right, shift=(0, 300))])) == max(each)


def test_too_few_minutiae_score_nothing_and_a_crowd_is_bounded():
    assert score(scatter(4, 9), scatter(4, 9)) == score(scatter(4, 0), scatter(4)) == 0
    crowd = scatter(5, 1000) // (8, 8, 30)  # far more links than are kept
    assert spin_web(crowd).lines.shape[1] > LEAST_LINES and score(crowd, crowd) > 0
