from itertools import combinations

import numpy as np
import pytest

from kiosk.finger.child_clef.enhancement import enhance
from kiosk.finger.child_clef.method import CHILD_CLEF
from kiosk.finger.child_clef.minutiae import MOST_KEPT, find_minutiae, suppress_non_maxima
from kiosk.finger.child_clef.xyt import to_xyt
from kiosk.modality import Retake
from kiosk.synthetic.finger.photo import draw_finger_photo, master_of


@pytest.mark.parametrize(("period_px", "degrees"), [(7, 10), (8, 90), (9.5, 143)])
def test_enhancement_recovers_noisy_ridges_and_leaves_bare_skin_out(period_px, degrees):
    y, x = np.mgrid[:128, :256]
    wave = np.cos(2 * np.pi / period_px * (x * np.cos(np.radians(degrees)) + y * np.sin(np.radians(degrees))))
    grey = 120 + (10 * wave + np.random.default_rng(0).normal(0, 8, wave.shape)) * (x < 128)
    enhanced, middle = enhance(grey.astype(np.float32), np.ones(wave.shape, np.float32)), np.s_[24:104, 24:104]
    assert enhanced.period_px == pytest.approx(period_px, rel=0.03)
    assert np.corrcoef(enhanced.ridges[middle].ravel(), wave[middle].ravel())[0, 1] > 0.95
    assert enhanced.region[middle].all() and not enhanced.region[:, 180:].any()


def test_the_network_finds_the_minutiae_of_a_finger_that_it_never_saw():
    master = master_of(3)
    found = find_minutiae(enhance(128 + 40 * master.ridges, np.ones_like(master.ridges)))
    truth = master.minutiae
    near = np.linalg.norm(truth[:, None, :2] - found[:, :2], axis=2) < 6
    right = near & (np.cos(truth[:, None, 2] - found[:, 2]) > 0.8)
    assert len(truth) > len(found) == MOST_KEPT and right.any(axis=0).mean() > 0.9


def test_only_the_best_report_of_a_minutia_is_kept():
    reports = np.array([[10, 10, 0, 0.6], [14, 10, 0, 0.9], [40, 10, 0, 0.5]], np.float32)
    assert suppress_non_maxima(reports)[:, 0].tolist() == [14, 40]


def test_a_finger_matches_itself_after_growing_and_nobody_else():
    photos = {
        (one, visit): draw_finger_photo(one, visit, growth=1 + 0.3 * visit) for one in range(3) for visit in (0, 1)
    }
    templates = {key: CHILD_CLEF.extract(photo) for key, photo in photos.items()}
    scores = {True: [], False: []}
    for first, second in combinations(templates, 2):
        scores[first[0] == second[0]].append(CHILD_CLEF.compare(templates[first], templates[second]))
    assert min(scores[True]) > max(scores[False])


@pytest.mark.parametrize("shape", [(1, 1), (60, 3000), (480, 640, 3)])
def test_a_blank_picture_is_a_retake(shape):
    blank = np.full(shape, 140, np.uint8)
    assert isinstance(CHILD_CLEF.extract(blank), Retake) and CHILD_CLEF.inspect(blank).retake


def test_noise_is_not_taken_for_ridges():
    noise = np.random.default_rng(0).integers(0, 255, (360, 480, 3), np.uint8)
    assert isinstance(CHILD_CLEF.extract(noise), Retake)


def test_xyt_counts_from_the_bottom_left_and_anticlockwise_at_500_ppi():
    towards_the_top = np.array([[20, 40, -np.pi / 2, 0.5]])
    assert to_xyt(towards_the_top, period_px=18, height_px=100).tolist() == [[10, 30, 90, 50]]
