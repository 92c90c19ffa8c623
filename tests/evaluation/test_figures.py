from pathlib import Path
from statistics import NormalDist

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.evaluation import interval
from kiosk.evaluation.figures import area_under_curve, figures_of
from kiosk.evaluation.manifest import Picture
from kiosk.evaluation.rates import Pairs, equal_error_rate, pairs_of
from kiosk.evaluation.searches import search_all
from kiosk.evaluation.trials import by_age, by_child, by_picture

NAN = np.nan


def simulate(children, samples=4, positions="a", gap=2.0, unlike=0.0, seed=0):
    """Strangers score N(0, 1) and true pairs N(gap, 1), plus `unlike` times a term that each child keeps."""
    rows = [(child, position) for child in range(children) for position in positions for _ in range(samples)]
    pictures = [Picture(Path(), str(child), position) for child, position in rows]
    random, identities = np.random.default_rng(seed), np.array([picture.identity for picture in pictures])
    gaps = gap + unlike * random.standard_normal(children)[[child for child, _ in rows]]
    scores = np.triu(random.standard_normal((len(rows),) * 2) + gaps * (identities[:, None] == identities), 1)
    return (scores + scores.T).astype(np.float32), pictures


def test_normal_scores_give_the_textbook_figures():
    figures = figures_of(by_picture(*simulate(60, samples=8)))
    assert (figures.subjects, figures.genuine_pairs, figures.failure_to_match) == (60, 60 * 28, 0)
    assert figures.eer_interval[0] < 100 * NormalDist().cdf(-1) < figures.eer_interval[1] < figures.eer + 2
    assert figures.d_prime == pytest.approx(2, abs=0.08)
    assert figures.auc == pytest.approx(100 * NormalDist().cdf(2**0.5), abs=1)


def test_the_interval_holds_the_truth_even_when_each_childs_pairs_err_together(monkeypatch):
    monkeypatch.setattr(interval, "RESAMPLINGS", 100)
    monkeypatch.setattr(interval, "MOST_PAIRS", 2000)
    truth = NormalDist().cdf(-2 / (1 + 2**0.5))
    trials = (by_picture(*simulate(30, samples=8, unlike=1, seed=seed)) for seed in range(30))
    intervals = [interval.equal_error_interval(one) for one in trials]
    assert sum(low < truth < high for low, high in intervals) >= 26
    assert np.median([high - low for low, high in intervals]) < 0.15


def test_no_errors_among_few_children_is_not_claimed_as_certainty():
    assert figures_of(by_picture(*simulate(20, gap=30))).eer_interval == pytest.approx((0, 13.9), abs=0.1)
    assert figures_of(by_picture(*simulate(4, gap=30))).eer_interval is None


def test_a_refused_picture_is_a_failure_to_match_and_a_miss():
    scores, pictures = simulate(5, samples=2, gap=30)
    scores[0] = scores[:, 0] = NAN
    figures = figures_of(by_picture(scores, pictures))
    assert (figures.failure_to_match, figures.fnmr, figures.searches.rank_1) == (20, 20, 80)
    nothing = figures_of(by_picture(scores * NAN, pictures))
    assert (nothing.failure_to_match, nothing.eer, nothing.d_prime, nothing.searches.threshold) == (100, 50, None, None)


@given(*[st.lists(st.sampled_from([-np.inf, 0, 1, 2, 3]), min_size=1, max_size=12)] * 2)
def test_area_and_equal_error_with_ties(genuine, impostor):
    pairs = Pairs(*(np.sort(np.float32(scores)) for scores in (genuine, impostor)))
    wins = [(true > false) + (true == false) / 2 for true in genuine for false in impostor]
    assert area_under_curve(pairs) == pytest.approx(np.mean(wins))
    assert equal_error_rate(pairs) + equal_error_rate(Pairs(pairs.impostor, pairs.genuine)) == pytest.approx(1)


def test_searches_are_counted_by_the_papers_four_clauses():
    scores = np.ones((6, 6), np.float32)
    for first, second, score in ((0, 1, 9), (2, 3, 7), (4, 5, 2), (3, 4, 8)):
        scores[first, second] = scores[second, first] = score
    searches = search_all(by_picture(scores, [Picture(Path(), subject, "") for subject in "aabbcc"]))
    # Pictures 3 and 4 name each other at 8, and no lower threshold finds enough to pay for that.
    assert (searches.threshold, searches.recall, searches.precision) == (9, 100 * 2 / 6, 100)
    assert (searches.rank_1, searches.f1, searches.accuracy) == pytest.approx((100 * 4 / 6, 50, 100 * 8 / 12))


def test_four_fingers_together_double_the_decidability():
    scores, pictures = simulate(40, positions="abcd", gap=1.5)
    fingers, children = figures_of(by_picture(scores, pictures)), figures_of(by_child(scores, pictures))
    assert children.d_prime == pytest.approx(2 * fingers.d_prime, rel=0.08)
    assert (children.genuine_pairs, children.eer < fingers.eer / 2) == (40 * 6, True)
    assert by_child(*simulate(3)) is None


def test_fusion_passes_over_a_refused_finger_and_needs_a_shared_position():
    pictures = [Picture(Path(), *name) for name in ("aL", "aR", "aL", "aR", "bL", "cR")]
    scores = np.add.outer(np.arange(6), np.arange(6)).astype(np.float32)
    assert by_child(scores, pictures).scores[0, 1] == (2 + 4) / 2
    scores[3] = scores[:, 3] = NAN
    trials = by_child(scores, pictures)
    assert trials.scores[0, 1] == 2 and trials.counted[0, 3] and not trials.counted[2, 3]


def test_a_pair_has_the_age_of_its_younger_picture_and_none_if_either_is_unknown():
    pictures = [Picture(Path(), "a", "", age) for age in (3, 200, 210, None)]
    bands = by_age(by_picture(np.zeros((4, 4), np.float32), pictures), pictures)
    assert {name: band.genuine.sum() // 2 for name, band in bands.items()} == {"under 1 month": 2, "6 to 11 months": 1}


def test_unlabelled_pictures_are_in_no_pair():
    pairs = pairs_of(np.ones((4, 4), np.float32), ["a", "a", "b", None])
    assert (len(pairs.genuine), len(pairs.impostor)) == (1, 2)
