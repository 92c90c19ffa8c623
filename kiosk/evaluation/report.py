"""A site's evaluation as a PDF, with the tables of both papers. It holds no picture, file name or subject."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path

from kiosk import __version__
from kiosk.evaluation.evaluate import Evaluation, summarise
from kiosk.evaluation.figures import Breakdown, Figures, break_down
from kiosk.evaluation.frames import measure_qualities
from kiosk.evaluation.interval import FEWEST_SUBJECTS
from kiosk.evaluation.plots import plot_distributions, plot_trade_offs
from kiosk.positions import Trait
from kiosk.progress import Progress, silent
from kiosk.reports.pages import DOTS_PER_MM, END, NOTE, TITLE, Column, Pages, pdf

NO_FIGURE = "–"
TABLE_POINTS = 8

DEFINITIONS = (
    "Every pair of pictures is a trial. A pair that could not be compared scores lowest, so refusing never helps.",
    "EER is the rate at which as many true pairs are missed as strangers are accepted. Its 95% interval resamples "
    f"whole children, and needs {FEWEST_SUBJECTS} of them. It always reaches about 3 over "
    "their number, since a few children cannot show that errors are rare.",
    "FNMR is the share of true pairs missed when 0.1% of strangers are accepted. AUC is the area under the ROC curve. "
    "d′ is the gap between the two mean scores, in their deviations. FTM is the share of pairs with no score.",
    "Rank-1 is how often a picture's best match among all the others is its own. For precision, recall, F1 and "
    "accuracy each picture is searched for twice, as an enrolled child and as a new one. Their threshold is the most "
    "accurate on these same pictures, so they are a little hopeful.",
    "Per child, the nth pictures of each position make one attempt, and two attempts score the mean over the "
    "positions that they share. By age, a pair belongs to its younger picture.",
)


def save_report(
    path: Path, trait: Trait, evaluations: Mapping[str, Evaluation], progress: Progress = silent
) -> dict[str, Breakdown]:
    """Returns each method's figures, as printed."""
    breakdowns = {name: break_down(evaluation) for name, evaluation in evaluations.items()}
    qualities = measure_qualities(trait, next(iter(evaluations.values())).pictures, progress)
    part = "finger" if trait is Trait.FINGER else "eye"
    with pdf(path, f"Infant ID Kiosk {__version__}, {date.today()}") as pages:
        pages.text("Fingerprint evaluation" if trait is Trait.FINGER else "Iris evaluation", TITLE)
        _describe_set(pages, part, evaluations)
        _tabulate(pages, f"Per {part}", {name: one.per_picture for name, one in breakdowns.items() if one.per_picture})
        _tabulate(pages, "Per child", {name: one.per_child for name, one in breakdowns.items() if one.per_child})
        _tabulate_ages(pages, breakdowns)
        pages.heading("How the figures are counted")
        for definition in DEFINITIONS:
            pages.text(definition, NOTE)
        if rated := {name: one.pairs for name, one in evaluations.items() if breakdowns[name].per_picture}:
            _start_charts(pages, f"Detection error trade-off, per {part}", 125)
            pages.text("Lower and further left is better. A method with no errors runs along the edges.", NOTE)
            plot_trade_offs(pages, rated)
            _start_charts(pages, "Scores")
            for name, pairs in rated.items():
                groups = {f"Same {part}": pairs.genuine, "Strangers": pairs.impostor}
                plot_distributions(pages, f"{name}: share of pairs (%)", "Similarity", groups)
        if qualities:
            _start_charts(pages, "Quality of the pictures")
        for title, values in qualities.items():
            plot_distributions(pages, "Share of pictures (%)", title, {f"{len(values):,} pictures": values})
    return breakdowns


def _start_charts(pages: Pages, heading: str, first_height_mm: int = 60) -> None:
    pages.keep((first_height_mm + 12) * DOTS_PER_MM)
    pages.heading(heading)


def _describe_set(pages: Pages, part: str, evaluations: Mapping[str, Evaluation]) -> None:
    first = next(iter(evaluations.values()))
    labelled, summary = [picture for picture in first.pictures if picture.identity], summarise(first)
    children, parts = {picture.subject.casefold() for picture in labelled}, {picture.identity for picture in labelled}
    pages.text(
        f"Pictures: {summary.images:,}. Dropped as blurred: {summary.dropped:,}. Children: {len(children):,}. "
        f"{part.title()}s: {len(parts):,}. True pairs: {summary.genuine_pairs:,}. "
        f"Pairs of strangers: {summary.impostor_pairs:,}."
    )
    pages.text(
        "The figures hold for these pictures only. Drawn or adult pictures say nothing of infants, and pictures from "
        "one visit say nothing of growth. “desk” is what the kiosk runs; any other method is a baseline.",
        NOTE,
    )
    if summary.eer is None:
        pages.text(f"No error rate can be measured: that needs two pictures of one {part}, and a picture of another.")
    pages.heading("Refusals and speed")
    summaries = {name: summarise(evaluation) for name, evaluation in evaluations.items()}
    rows = [
        (name, f"{one.refused:,}", _number(one.extract_ms, 0), _number(one.compare_us, 0))
        for name, one in summaries.items()
    ]
    pages.table(_columns("Method", "Pictures refused", "Extraction (ms)", "Comparison (µs)"), rows, TABLE_POINTS)


def _tabulate(pages: Pages, heading: str, methods: Mapping[str, Figures]) -> None:
    if not methods:
        return
    pages.heading(heading)
    titles = _columns("Method", "EER (%)", "95% interval", "FNMR (%)", "AUC (%)", "d′", "FTM (%)")
    rows = [
        (name, *_equal_error(one), *map(_number, (one.fnmr, one.auc, one.d_prime, one.failure_to_match)))
        for name, one in methods.items()
    ]
    pages.table(titles, rows, TABLE_POINTS)
    pages.top += 2 * DOTS_PER_MM
    titles = _columns("Method", "Rank-1 (%)", "Precision (%)", "Recall (%)", "F1 (%)", "Accuracy (%)", "Threshold")
    searches = {name: one.searches for name, one in methods.items()}
    rows = [
        (name, *map(_number, (one.rank_1, one.precision, one.recall, one.f1, one.accuracy)), _number(one.threshold, 3))
        for name, one in searches.items()
    ]
    pages.table(titles, rows, TABLE_POINTS)


def _tabulate_ages(pages: Pages, breakdowns: Mapping[str, Breakdown]) -> None:
    rows = [
        (name, age, f"{one.subjects:,}", f"{one.genuine_pairs:,}", *_equal_error(one), _number(one.failure_to_match))
        for name, breakdown in breakdowns.items()
        for age, one in breakdown.by_age.items()
    ]
    if rows:
        pages.heading("By age")
        counts = _columns("Age", "Children", "True pairs", "EER (%)", "95% interval", "FTM (%)")
        pages.table([Column("Method"), Column("Age", 1.3), *counts[1:]], rows, TABLE_POINTS)


def _columns(first: str, *numbers: str) -> list[Column]:
    return [Column(first), *(Column(title, align=END) for title in numbers)]


def _equal_error(figures: Figures) -> tuple[str, str]:
    return _number(figures.eer), " to ".join(map(_number, figures.eer_interval or ())) or NO_FIGURE


def _number(value: float | None, decimals: int = 2) -> str:
    return NO_FIGURE if value is None else f"{value:,.{decimals}f}"
