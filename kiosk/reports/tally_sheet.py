"""The day's tally and the monthly report, on paper."""

from collections import Counter

from kiosk.register.events import Sex
from kiosk.reports.charts import Axis, Line, count_axis, line_chart
from kiosk.reports.pages import CENTRE, DOTS_PER_MM, NOTE, TITLE, Column, Destination, Pages, Style, pdf
from kiosk.reports.tally import AgeBand, Coverage, Tally
from kiosk.reports.wording import day_in_words, reason_in_words, sex_in_words, translate, verdict_in_words


def write_tally(to: Destination, tally: Tally, footer: str) -> None:
    with pdf(to, footer) as pages:
        _totals(pages, tally, translate("documents", "Daily tally"), day_in_words(tally.first, "dddd d MMMM yyyy"))


def write_monthly_report(to: Destination, tally: Tally, coverage: Coverage, footer: str) -> None:
    with pdf(to, footer) as pages:
        _totals(pages, tally, translate("documents", "Monthly report"), day_in_words(tally.first, "MMMM yyyy"))
        if coverage.cumulative:
            _coverage(pages, coverage)


def _totals(pages: Pages, tally: Tally, title: str, period: str) -> None:
    pages.text(title, TITLE)
    pages.text(period, Style(11, bold=True))
    pages.text(tally.site or translate("documents", "All sites in this register"))
    totals = translate("documents", "Children vaccinated: {children}. Doses given: {doses}.")
    pages.text(totals.format(children=tally.children, doses=tally.doses))
    if tally.rows:
        _dose_table(pages, tally)
    pages.text(translate("documents", "Doses copied from a card, recalled or imported are not counted."), NOTE)
    if tally.withheld:
        pages.heading(translate("documents", "Not given"))
        titles = translate("documents", "Vaccine"), translate("documents", "Reason"), translate("documents", "Children")
        rows = ([vaccine, reason_in_words(why), str(count)] for (vaccine, why), count in tally.withheld.items())
        pages.table([Column(title) for title in titles], rows)


def _dose_table(pages: Pages, tally: Tally) -> None:
    total = sum((row.counts for row in tally.rows), Counter())
    bands = [band for band in AgeBand if band is not AgeBand.OTHER or any(used is band for used, _ in total)]
    sexes = [sex for sex in (*Sex, None) if sex or any(used is None for _, used in total)]
    cells = [(band, sex) for band in bands for sex in sexes]
    named = [(" · ".join(filter(None, (r.label, verdict_in_words(r.verdict)))), r.counts) for r in tally.rows]
    named.append((translate("documents", "Total"), total))
    columns = [
        Column(translate("documents", "Dose"), 2.8),
        *(Column(f"{_band_in_words(band)}\n{sex_in_words(sex) or '?'}", align=CENTRE) for band, sex in cells),
        Column(translate("documents", "Total"), align=CENTRE),
    ]
    pages.heading(translate("documents", "Doses given, by age in months and sex"))
    rows = ([name, *(str(counts[cell] or "–") for cell in cells), str(counts.total())] for name, counts in named)
    pages.table(columns, rows, points=9 if len(cells) < 9 else 7.5)


def _coverage(pages: Pages, coverage: Coverage) -> None:
    pages.keep(135 * DOTS_PER_MM)
    pages.heading(translate("documents", "Coverage and drop-out of infants, last 12 months"))
    lines = [Line(label, list(enumerate(counts))) for label, counts in coverage.cumulative.items()]
    lines.append(Line(translate("documents", "Target"), [(0, coverage.target / 12), (11, coverage.target)]))
    months = Axis("", {number: day_in_words(month, "MMM") for number, month in enumerate(coverage.months)})
    highest = max(line.points[-1][1] for line in lines)
    line_chart(pages, months, count_axis(translate("documents", "Infants, cumulative"), highest), lines)
    first = next(iter(coverage.cumulative))
    titles = (
        translate("documents", "Dose"),
        translate("documents", "Infants"),
        translate("documents", "Coverage"),
        translate("documents", "Drop-out since {dose}").format(dose=first),
    )
    rows = (
        [label, str(counts[-1]), _percent(coverage.share(label)), _percent(coverage.drop_out(label)) * (label != first)]
        for label, counts in coverage.cumulative.items()
    )
    pages.table([Column(title) for title in titles], rows)
    if coverage.target_from_register:
        target = translate(
            "documents",
            "Target: the {count} children registered as born in these months. It misses any who never came.",
        )
    else:
        target = translate("documents", "Target: {count} infants a year.")
    pages.text(target.format(count=coverage.target), NOTE)


def _band_in_words(band: AgeBand) -> str:
    return translate("documents", "Other") if band is AgeBand.OTHER else band.value


def _percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"
