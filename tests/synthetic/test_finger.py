from itertools import islice

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.synthetic.finger.master import grow_master
from kiosk.synthetic.finger.patches import cut_piece, draw_patch
from kiosk.synthetic.finger.photo import draw_finger_photo, master_of, moving_frames
from kiosk.synthetic.finger.scenes import draw_scene
from kiosk.synthetic.noise import Canvas


def test_a_seed_gives_one_master_with_a_fingers_ridges_and_minutiae():
    master = grow_master(np.random.default_rng(5))
    assert np.array_equal(master.ridges, grow_master(np.random.default_rng(5)).ridges)
    assert 40 < len(master.minutiae) < 200
    power = np.abs(np.fft.fft2(master.ridges)) ** 2
    frequency = np.hypot(*np.meshgrid(*map(np.fft.fftfreq, master.ridges.shape), indexing="ij"))
    assert 7 < 1 / np.average(frequency, weights=power) < 9.5


def test_a_photo_is_fixed_by_its_identity_and_visit():
    photo = draw_finger_photo(1, 2)
    assert (photo.shape, photo.dtype) == ((720, 1280, 3), np.uint8)
    assert np.array_equal(photo, draw_finger_photo(1, 2))
    assert not np.array_equal(photo, draw_finger_photo(1, 3))


def test_video_never_repeats_a_frame():
    frames = [frame.tobytes() for frame in islice(moving_frames(draw_finger_photo(1)[::4, ::4].copy()), 40)]
    assert len(set(frames)) == 40


@given(st.integers(0, 10**6))
def test_a_patch_has_its_truth(seed):
    canvas = Canvas(seed, 96, 96)
    piece = cut_piece(canvas, master_of(1))
    patch = draw_patch(canvas, piece.ridges)
    assert patch.picture.shape == patch.bright_lines.shape == patch.inside_px.shape == (96, 96)
    assert abs(np.corrcoef(patch.bright_lines.ravel(), piece.ridges.ravel())[0, 1]) > 0.15
    assert ((piece.minutiae[:, :2] >= 0) & (piece.minutiae[:, :2] < 96)).all()


@settings(max_examples=40)
@given(st.integers(0, 10**6))
def test_a_scenes_cores_lie_on_its_fingertips(seed):
    picture, truth = draw_scene(Canvas(seed, 96, 160), master_of(1))
    assert (picture.shape, picture.dtype) == ((96, 160, 3), np.uint8)
    assert (truth.cores <= truth.tips + 1e-5).all()
    assert not (truth.tips.any() and truth.bare_print.any())
