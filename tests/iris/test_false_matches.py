"""Whatever two frames share, other than the child, must not make them match."""

from functools import cache
from itertools import combinations

import cv2
import numpy as np
import pytest

from kiosk.iris.modality import IRIS
from kiosk.iris.segmentation import segment
from kiosk.modality import Retake
from kiosk.synthetic.eye.photo import draw_eye_photo
from kiosk.synthetic.noise import blur, to_bytes

CHILDREN, RADIUS_PX = 7, 140
SAME, STRANGER = 0.35, 0.26
Y, X = np.mgrid[-240:240, -320:320].astype(np.float32)
NOISE = np.random.default_rng(0).standard_normal(X.shape, np.float32)
CORNEA = np.hypot(X, Y) < RADIUS_PX
PANES = blur(((np.sin(X / 4) > -0.5) & (np.sin(Y / 5) > -0.6)).astype(np.float32), 1) * CORNEA


@cache
def aligned(identity, contrast):
    """The worst case: every child's iris lies on the same pixels, unturned and equally dilated."""
    frame = draw_eye_photo(identity, turn_degrees=0, dilation=0.5, radius_px=RADIUS_PX, contrast=contrast)
    iris = segment(frame).iris
    return cv2.getRectSubPix(frame, (640, 480), (iris.x, iris.y)).astype(np.float32)


def highest_score(disturb, contrast=1):
    found = [IRIS.extract(to_bytes(disturb(aligned(identity, contrast)))) for identity in range(CHILDREN)]
    templates = [template for template in found if not isinstance(template, Retake)]
    return np.nanmax([0, *(IRIS.compare_closely(a, b) for a, b in combinations(templates, 2))])


def flicker(depth, period_px, along=Y):
    return lambda frame: frame * (1 + depth * np.sin(2 * np.pi * along / period_px))


@pytest.mark.parametrize("bands", [flicker(0.15, 24), flicker(0.03, 12), flicker(0.15, 24, X)])
def test_lamp_flicker_neither_matches_strangers_nor_loses_a_child(bands, eye):
    assert highest_score(bands) < STRANGER
    assert IRIS.compare(IRIS.extract(to_bytes(bands(aligned(0, 1)))), eye(0, 1)) > SAME


@pytest.mark.parametrize("sigma_px", [4, 7, 12])
def test_blur(sigma_px):
    assert highest_score(lambda frame: blur(frame, sigma_px)) < STRANGER


@pytest.mark.parametrize(
    "reflection",
    [
        PANES * (np.abs(X - 70) < 50) * (np.abs(Y - 40) < 45),
        PANES * (Y > -15),
        np.clip(0.5 + 5 * blur(NOISE, 3), 0, 1) * CORNEA,
    ],
    ids=["a window", "a wall of windows", "a whole room"],
)
@pytest.mark.parametrize("brightness", [15, 40])
def test_the_same_reflection_on_the_cornea(reflection, brightness):
    assert highest_score(lambda frame: frame + brightness * reflection) < STRANGER


@pytest.mark.parametrize(
    "sensor",
    [
        lambda frame: frame + 4 * NOISE,
        lambda frame: frame + 10 * blur(NOISE, 0.8),
        lambda frame: frame * (1 + 0.05 * NOISE),
        lambda frame: frame + 3 * NOISE[0],
    ],
    ids=["white", "smoothed", "in the gain", "by column"],
)
def test_a_featureless_eye_under_the_sensors_fixed_noise(sensor):
    assert highest_score(sensor, contrast=0) < STRANGER


def test_a_frame_still_matches_itself_under_a_reflection():
    template = IRIS.extract(to_bytes(aligned(0, 1) + 15 * PANES))
    assert IRIS.compare(template, template) > SAME
