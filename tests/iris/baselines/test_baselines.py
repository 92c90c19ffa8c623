import math
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.evaluation.methods import DESK, NAMES, method_named
from kiosk.iris.baselines.hamming import Hamming, pack
from kiosk.modality import Retake
from kiosk.positions import Trait
from kiosk.synthetic.eye.photo import draw_eye_photo

every_baseline = pytest.mark.parametrize("name", [name for name in NAMES[Trait.IRIS] if name != DESK])
eye = cache(draw_eye_photo)


@every_baseline
def test_an_eye_matches_itself_through_a_33_degree_turn_either_way_and_no_further(name):
    method = method_named(Trait.IRIS, name)

    def score(identity, degrees):
        return method.compare(enrolled, method.extract(eye(identity, 1, turn_degrees=degrees)))

    enrolled = method.extract(eye(1, 0, turn_degrees=0))
    assert min(score(1, -33), score(1, 33)) > max(score(1, 60), *(score(other, 0) for other in (2, 3, 4))) + 0.05


@every_baseline
def test_inspection_shows_the_baselines_own_code_and_no_eye_is_a_retake(name):
    method, blank = method_named(Trait.IRIS, name), np.full((480, 640), 90, np.uint8)
    seen, desks = method.inspect(eye(1)), method_named(Trait.IRIS).inspect(eye(1))
    assert seen.facts == desks.facts and not np.array_equal(seen.stages["code"], desks.stages["code"])
    assert isinstance(method.extract(blank), Retake) and method.inspect(blank).retake


@given(st.integers(0, 999), st.integers(1, 70), st.sampled_from([1, 4]))
def test_packed_bits_give_the_plain_hamming_distance_at_the_best_turn(seed, rows, every):
    random = np.random.default_rng(seed)
    bits, masks = random.random((2, 2, rows, 72)) < 0.5, random.random((2, rows, 72)) < 0.9

    def distance(shift):
        points = np.s_[..., every // 2 :: every]
        valid = (masks[0] & np.roll(masks[1], shift, -1))[points]
        return (bits[0] ^ np.roll(bits[1], shift, -1))[points][:, valid].mean()

    score = Hamming(every_column=every)(*map(pack, bits, masks))
    assert score == pytest.approx(1 - min(map(distance, range(-7, 8))))


@given(st.integers(-50, 50))
def test_the_coarse_search_ends_on_the_exact_turn(shift):
    bits = np.repeat(np.random.default_rng(0).random((2, 10, 32)) < 0.5, 16, axis=2)
    assert Hamming(coarse_step=5)(pack(bits, True), pack(np.roll(bits, shift, 2), True)) == 1


def test_masks_that_never_meet_give_no_score_and_few_bits_give_a_weak_one():
    bits, upper = np.random.default_rng(0).random((1, 8, 64)) < 0.5, np.arange(8)[:, None] < 2
    assert math.isnan(Hamming()(pack(bits, upper), pack(bits, ~upper)))
    assert Hamming(gain=(0.0, 512.0, 0.5))(pack(bits, upper), pack(bits, True)) == pytest.approx(0.75)
