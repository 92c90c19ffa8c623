import math
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.finger import stored
from kiosk.finger.modality import FINGER
from kiosk.finger.planes import CLARITY
from kiosk.finger.template import build_template
from tests.finger.drawn import SAME_ABOVE, STRANGERS_BELOW, extracted, photo, template


def entries_of(templates):
    return np.array([list(FINGER.index_entry(one)) for one in templates], np.uint8)


def assert_same(one, other):
    assert one.quality == other.quality
    for name in ("minutiae", "field", "codes"):
        assert np.array_equal(getattr(one, name), getattr(other, name))


@pytest.mark.parametrize("compare", [FINGER.compare, FINGER.compare_closely])
def test_visits_match_and_strangers_do_not(compare):
    assert all(compare(template(child, 1), template(child)) > SAME_ABOVE for child in (1, 2, 3))
    assert all(compare(template(a), template(b)) < STRANGERS_BELOW for a, b in combinations((1, 2, 3, 9), 2))


def test_a_close_comparison_is_the_same_both_ways():
    assert FINGER.compare_closely(template(1), template(1, 1)) == FINGER.compare_closely(template(1, 1), template(1))


def test_mirroring_a_template_undoes_a_mirroring_camera():
    mirrored = extracted(photo(1, 1)[:, ::-1].copy())
    assert FINGER.compare_closely(mirrored, template(1)) < STRANGERS_BELOW
    assert FINGER.compare(FINGER.mirror(mirrored), template(1)) > 0.7 * FINGER.compare(template(1, 1), template(1))
    assert_same(FINGER.mirror(FINGER.mirror(mirrored)), mirrored)


def test_twenty_minutiae_are_enough():
    whole = template(1, 1)
    y, x = 8 * np.indices(whole.field.shape[:2])
    middle = np.average(x + 1j * y, weights=whole.field[..., CLARITY])
    distances = np.abs(whole.minutiae[:, 0] + 1j * whole.minutiae[:, 1] - middle)
    reach = np.sort(distances)[20]
    field = whole.field * (np.abs(x + 1j * y - middle) < reach)[..., None]
    small = build_template(whole.minutiae[distances < reach], field, whole.quality)
    assert FINGER.compare(small, template(1)) > SAME_ABOVE
    assert FINGER.compare(small, template(2)) < STRANGERS_BELOW


def test_a_template_is_stored_exactly_and_compactly():
    assert_same(FINGER.load(FINGER.dump(template(1))), template(1))
    assert len(FINGER.dump(template(1))) < 6500


def test_codes_from_another_model_are_rebuilt(monkeypatch):
    own = template(1)
    with monkeypatch.context() as earlier:
        earlier.setattr(stored, "CODE_LAYOUT", 0)
        data = FINGER.dump(type(own)(own.minutiae, own.field, own.quality, ~own.codes))
    assert_same(FINGER.load(data), own)


def test_screening_puts_the_same_finger_first_wherever_it_lies():
    strangers = [template(2), template(3), template(9)] * 30
    for place in (0, 31, 32, 90):
        entries = entries_of([*strangers[:place], template(1), *strangers[place:]])
        scores = FINGER.screen(template(1, 1), entries)
        assert scores.argmax() == place
        assert scores[place] == pytest.approx(FINGER.screen(template(1, 1), entries[place : place + 1])[0], rel=1e-4)
    assert entries.shape[1] == FINGER.entry_bytes
    assert len(FINGER.screen(template(1), entries[:0])) == 0


@settings(max_examples=30)
@given(st.integers(0, 80), st.integers(1, 60), st.integers(1, 60), st.integers(0, 1000))
def test_any_template_can_be_stored_screened_and_compared(count, rows, columns, seed):
    random = np.random.default_rng(seed)
    minutiae = random.random((count, 4)) * (9 * columns, 9 * rows, 7, 1) - (4, 4, 3, 0)
    odd = build_template(minutiae, random.integers(0, 256, (rows, columns, 4), np.uint8), 0.5)
    assert_same(FINGER.load(FINGER.dump(odd)), odd)
    assert np.isfinite(FINGER.screen(odd, entries_of([odd, template(1)]))).all()
    score = FINGER.compare_closely(odd, template(1))
    assert math.isnan(score) if count < 2 else score < SAME_ABOVE
