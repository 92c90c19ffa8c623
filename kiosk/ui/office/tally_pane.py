"""Doses by vaccine, age and sex, for a day or a month. No names."""

from collections import Counter
from datetime import date

from dateutil.relativedelta import relativedelta
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QWidget

from kiosk.desk import documents, totals
from kiosk.desk.spelling import ascii_digits
from kiosk.register.events import Sex
from kiosk.reports.tally import AgeBand, Coverage, Tally, TallyRow
from kiosk.reports.wording import as_typed, day_in_words, reason_in_words, sex_in_words, verdict_in_words
from kiosk.ui.kit.child_chip import listed
from kiosk.ui.kit.fields import line
from kiosk.ui.kit.layouts import add, column, refill, row
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.language import translate
from kiosk.ui.office.printing import print_document
from kiosk.ui.office.table import Table
from kiosk.ui.office.tiles import figure
from kiosk.ui.office.wording import long_day
from kiosk.ui.screen import Screen

CELLS = [(band, sex) for band in AgeBand if band is not AgeBand.OTHER for sex in Sex]


class TallyPane(QWidget):
    """Shows one period, which `step` moves. What is on show is always what its heading says."""

    def __init__(self, screen: Screen, step: relativedelta) -> None:
        super().__init__()
        self.host, self.day = screen, screen.desk.today
        self._heading, self.figures, self._withheld = label(kind="heading", wrap=False), row(), label(kind="muted")
        earlier = Button(self.tr("Earlier"), lambda: self.read(self.day - step), "quiet", "back")
        self._later = Button(self.tr("Later"), lambda: self.read(self.day + step), "quiet", "forward")
        self.all_sites = QCheckBox(self.tr("All sites"))
        self.all_sites.toggled.connect(lambda: self.read())
        months = self.tr("{band} months")
        titles = {f"{months.format(band=as_typed(band))}\n{sex_in_words(sex)}": 1.15 for band, sex in CELLS}
        columns = {self.tr("Dose"): 2.8, **titles, self.tr("Other or\nunknown"): 1, self.tr("Total"): 0.8}
        self.table = Table[TallyRow](columns, _cells, self.tr("No doses were given."))
        self.options = row(self.all_sites)
        printing = Button(self.tr("Print"), self.print_it, icon_name="printer")
        controls = row(earlier, self._heading, self._later, None, self.options, printing)
        self.setLayout(column(controls, self.figures, (self.table, 1), self._withheld, spacing=8))

    def read(self, day: date | None = None) -> None:
        raise NotImplementedError

    def print_it(self) -> None:
        raise NotImplementedError

    def show_tally(self, tally: Tally, heading: str, *more: QWidget) -> None:
        self.day = tally.first
        self._heading.setText(heading)
        self._later.setEnabled(tally.last < self.host.desk.today)
        figures = (
            figure(f"{tally.children:,}", self.tr("Children vaccinated")),
            figure(f"{tally.doses:,}", self.tr("Doses given")),
        )
        refill(self.figures, *((one, 1) for one in (*figures, *more)))
        total = TallyRow(self.tr("Total"), None, sum((one.counts for one in tally.rows), Counter()))
        self.table.show_rows(tally.rows and [total, *tally.rows])
        reasons: Counter[str] = Counter()
        for (_, reason), count in tally.withheld.items():
            reasons[reason] += count
        counts = listed(*(f"{reason_in_words(reason)} ({count:,})" for reason, count in reasons.most_common()))
        self._withheld.setText(self.tr("Not given: {reasons}").format(reasons=counts))
        self._withheld.setVisible(bool(counts))


class DayPane(TallyPane):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen, relativedelta(days=1))

    def read(self, day: date | None = None) -> None:
        desk, wanted, all_sites = self.host.desk, day or self.day, self.all_sites.isChecked()
        self.host.run_long(
            self.tr("Counting…"),
            lambda progress: totals.day_tally(desk, wanted, all_sites, progress),
            lambda tally: self.show_tally(tally, long_day(wanted)),
        )

    def print_it(self) -> None:
        print_tally(self.host, self.day, self.all_sites.isChecked())


class MonthPane(TallyPane):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen, relativedelta(months=1))
        self.target = line(placeholder=self.tr("Yearly target"))
        self.target.setAccessibleName(self.tr("Yearly target"))
        self.target.setValidator(QRegularExpressionValidator(r"\p{Nd}{0,7}", self))
        self.target.setFixedWidth(150)
        self.target.returnPressed.connect(lambda: self.read())
        add(self.options, self.target)

    def read(self, day: date | None = None) -> None:
        desk, month, all_sites, target = self.host.desk, day or self.day, self.all_sites.isChecked(), self._target()
        self.host.run_long(
            self.tr("Counting…"),
            lambda progress: totals.month_totals(desk, month, all_sites, target, progress),
            lambda read: self.show_tally(read[0], day_in_words(month, "MMMM yyyy"), *self._coverage(read[1])),
        )

    def print_it(self) -> None:
        desk, month, all_sites, target = self.host.desk, self.day, self.all_sites.isChecked(), self._target()
        print_document(
            self.host,
            self.tr("Monthly report"),
            f"report-{month:%Y-%m}.pdf",
            lambda to, progress: documents.save_monthly_report(desk, to, month, all_sites, target, progress),
        )

    def _target(self) -> int | None:
        return int(ascii_digits(self.target.text()) or 0) or None

    def _coverage(self, coverage: Coverage) -> list[QWidget]:
        caption = self.tr("{dose} in 12 months, of {target}")
        shares = {dose: coverage.share(dose) for dose in coverage.cumulative}
        return [
            figure("–" if share is None else f"{share:.0%}", caption.format(dose=dose, target=f"{coverage.target:,}"))
            for dose, share in shares.items()
        ]


def print_tally(screen: Screen, day: date, all_sites: bool = False) -> None:
    print_document(
        screen,
        translate("documents", "Daily tally"),
        f"tally-{day}.pdf",
        lambda to, progress: documents.save_tally(screen.desk, to, day, all_sites, progress),
    )


def _cells(one: TallyRow) -> list[str]:
    counts = [one.counts[cell] for cell in CELLS]
    numbers = *counts, one.counts.total() - sum(counts), one.counts.total()
    return [listed(one.label, verdict_in_words(one.verdict)), *(f"{number:,}" if number else "–" for number in numbers)]
