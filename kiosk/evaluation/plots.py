"""The report's charts: the detection error trade-off, and distributions."""

import math
from collections.abc import Mapping
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

from kiosk.evaluation.rates import Pairs, trade_off
from kiosk.reports.charts import Axis, Line, count_axis, line_chart
from kiosk.reports.pages import Pages

DET_PERCENTS = 0.01, 0.1, 1, 5, 20, 50
MOST_POINTS = 600  # on one curve
BINS = 40
DISTRIBUTION_HEIGHT_MM = 58


def plot_trade_offs(pages: Pages, methods: Mapping[str, Pairs]) -> None:
    """On normal deviate axes. A rate under the lowest tick is drawn on it."""
    ticks = {_deviate(percent / 100): f"{percent:g}" for percent in DET_PERCENTS}
    lines = []
    for name, pairs in methods.items():
        rates = np.column_stack(trade_off(pairs))
        kept = np.unique(np.geomspace(1, len(rates), MOST_POINTS).round().astype(int)) - 1  # densest at few misses
        lines.append(Line(name, [(_deviate(false_matches), _deviate(misses)) for false_matches, misses in rates[kept]]))
    line_chart(
        pages, Axis("Strangers accepted, FMR (%)", ticks), Axis("True pairs missed, FNMR (%)", ticks), lines, 120
    )


def plot_distributions(pages: Pages, title: str, across: str, groups: Mapping[str, ArrayLike]) -> None:
    """A histogram of each group's finite values, as shares of that group. Draws nothing if there are none."""
    finite = {name: kept for name, values in groups.items() if len(kept := np.extract(np.isfinite(values), values))}
    if not finite:
        return
    axis = _spanning(across, min(map(np.min, finite.values())), max(map(np.max, finite.values())))
    edges = np.linspace(min(axis.ticks), max(axis.ticks), BINS + 1)
    shares = {name: 100 * np.histogram(values, edges)[0] / len(values) for name, values in finite.items()}
    lines = [
        Line(name, list(zip(np.repeat(edges, 2), np.pad(np.repeat(share, 2), 1), strict=True)))
        for name, share in shares.items()
    ]
    line_chart(pages, axis, count_axis(title, max(map(np.max, shares.values()))), lines, DISTRIBUTION_HEIGHT_MM)


def _deviate(rate: float) -> float:
    return NormalDist().inv_cdf(min(max(rate, 1e-9), 1 - 1e-9))


def _spanning(title: str, low: float, high: float) -> Axis:
    """Round ticks, from at or under `low` to above `high`."""
    rough = (high - low or 1) / 8
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= rough)
    return Axis(title, {step * n: f"{step * n:g}" for n in range(math.floor(low / step), math.floor(high / step) + 2)})
