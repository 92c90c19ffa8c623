"""Totals: doses by vaccine, number, sex and age band, and a year's coverage and drop-out. No names."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from itertools import accumulate

from dateutil.relativedelta import relativedelta

from kiosk.immunisation.counting import Verdict
from kiosk.immunisation.schedule import Schedule, after
from kiosk.register.events import Sex
from kiosk.reports.digest import Digest


class AgeBand(StrEnum):
    """Completed months on the day of the dose."""

    INFANT = "0-11"
    SECOND_YEAR = "12-23"
    UNDER_FIVE = "24-59"
    OTHER = "other"  # older, or of unknown age


_BAND_ENDS = {AgeBand.INFANT: "1y", AgeBand.SECOND_YEAR: "2y", AgeBand.UNDER_FIVE: "5y"}


@dataclass(frozen=True)
class TallyRow:
    label: str
    verdict: Verdict | None
    counts: Counter[tuple[AgeBand, Sex | None]]


@dataclass(frozen=True)
class Tally:
    first: date
    last: date
    site: str | None  # None for every desk whose records are here
    children: int  # who had at least one dose
    rows: list[TallyRow]
    withheld: dict[tuple[str, str], int]  # by vaccine and reason

    @property
    def doses(self) -> int:
        return sum(row.counts.total() for row in self.rows)


@dataclass(frozen=True)
class Coverage:
    """Valid doses given to infants, accumulated over twelve months."""

    months: list[date]
    cumulative: dict[str, list[int]]  # by label: the first and last DTP-containing doses, and the first measles
    target: int  # infants in a year
    target_from_register: bool

    def share(self, label: str) -> float | None:
        return self.cumulative[label][-1] / self.target if self.target else None

    def drop_out(self, label: str) -> float | None:
        """The share of those who had the first dose listed that did not have this one."""
        began = next(iter(self.cumulative.values()))[-1]
        return 1 - self.cumulative[label][-1] / began if began else None


def age_band(born: date | None, on: date) -> AgeBand:
    return next((band for band, end in _BAND_ENDS.items() if born and on < after(born, end)), AgeBand.OTHER)


def tally(digests: Iterable[Digest], first: date, last: date, site: str | None) -> Tally:
    rows: dict[tuple[str, Verdict | None], TallyRow] = {}
    withheld: Counter[tuple[str, str]] = Counter()
    vaccinated = set()
    for digest in digests:
        for work in digest.work:
            if not (first <= work.on <= last and site in (None, work.site)):
                continue
            if work.withheld:
                withheld[work.label, work.withheld] += 1
                continue
            row = rows.setdefault((work.label, work.verdict), TallyRow(work.label, work.verdict, Counter()))
            row.counts[age_band(digest.details.born, work.on), digest.details.sex] += 1
            vaccinated.add(digest.child)
    ordered = sorted(rows.values(), key=lambda row: (row.verdict is not Verdict.COUNTS, row.label, row.verdict or ""))
    return Tally(first, last, site, len(vaccinated), ordered, dict(sorted(withheld.items())))


def coverage(
    schedule: Schedule, digests: Iterable[Digest], last: date, site: str | None, target: int | None
) -> Coverage:
    """For the twelve months that end with `last`. With no `target`, the children registered as born in them."""
    months = [last + relativedelta(day=1, months=-back) for back in range(11, -1, -1)]
    indicators = _indicators(schedule)
    monthly: Counter[tuple[str, date]] = Counter()
    births = 0
    for digest in digests:
        if born := digest.details.born:
            births += months[0] <= born <= last and site in (None, digest.site)
            for work in digest.work:
                label = indicators.get((work.series, work.number))
                if label and site in (None, work.site) and work.on < after(born, "1y"):
                    monthly[label, work.on.replace(day=1)] += 1
    cumulative = {label: list(accumulate(monthly[label, month] for month in months)) for label in indicators.values()}
    return Coverage(months, cumulative, target or births, target_from_register=not target)


def _indicators(schedule: Schedule) -> dict[tuple[str | None, int | None], str]:
    primary = {series.antigen: series for series in reversed(schedule.series)}
    dtp, measles = primary.get("dtp"), primary.get("measles")
    wanted = ([(dtp, 1), (dtp, len(dtp.doses))] if dtp else []) + ([(measles, 1)] if measles else [])
    return {(series.key, number): schedule.label(series.vaccines[0], series, number) for series, number in wanted}
