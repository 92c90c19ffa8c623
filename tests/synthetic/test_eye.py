import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from kiosk.synthetic.eye.labelled import SIDE_PX, draw_labelled_eye
from kiosk.synthetic.eye.photo import draw_eye_photo


def test_a_photo_depends_on_identity_and_visit_alone():
    photo = draw_eye_photo(3, 1)
    assert (photo.shape, photo.dtype) == ((480, 640), np.uint8)
    assert np.array_equal(photo, draw_eye_photo(3, 1))
    assert not np.array_equal(photo, draw_eye_photo(3, 2))
    assert not np.array_equal(photo, draw_eye_photo(4, 1))


def test_the_pupil_is_as_wide_and_as_bright_as_asked():
    bright, dark = (draw_eye_photo(0, radius_px=150, dilation=0.5, bright_pupil=choice) for choice in (True, False))
    pupil = bright.astype(int) - dark > 60
    assert 0.85 < pupil.sum() / (np.pi * 75**2) < 1.05


@given(st.integers(0, 2**32))
def test_labels_nest(seed):
    layers = draw_labelled_eye(np.random.default_rng(seed))
    _, disc, pupil, visible, _ = layers.astype(int)
    assert layers.shape == (5, SIDE_PX, SIDE_PX)
    assert (visible <= disc + 1).all()
    assert (pupil > disc + 128).sum() <= 0.02 * (pupil > 128).sum()
