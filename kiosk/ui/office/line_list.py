"""Importing a line list: first a preview, row by row, and only then the import."""

from collections import Counter
from collections.abc import Callable

from kiosk.desk import importing
from kiosk.desk.dates import DateOrder
from kiosk.desk.importing import ImportReport, Outcome, RowResult
from kiosk.progress import Progress
from kiosk.ui.kit.child_chip import listed
from kiosk.ui.kit.fields import Menu
from kiosk.ui.kit.layouts import add, refill, row
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.language import in_words
from kiosk.ui.office.background import catch_up
from kiosk.ui.office.file_field import FileField
from kiosk.ui.office.table import Table
from kiosk.ui.office.tiles import figure
from kiosk.ui.screen import Screen
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone

PATTERNS = ("*.csv", "*.tsv", "*.txt", "*.xlsx", "*.xlsm", "*.xls", "*.ods")
MOST_COLUMNS_NAMED = 12


class LineList(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Import a line list"))
        self.file = FileField(self, self.tr("Choose the list"), PATTERNS)
        encodings: dict[str | None, str] = {
            None: self.tr("Encoding: automatic"),
            "cp1252": self.tr("Western (cp1252)"),
            "cp1256": self.tr("Arabic (cp1256)"),
        }
        orders: dict[DateOrder | None, str] = {
            None: self.tr("Date order: automatic"),
            DateOrder.DAY_FIRST: self.tr("Day first"),
            DateOrder.MONTH_FIRST: self.tr("Month first"),
        }
        self.encoding = Menu(encodings)
        self.order = Menu(orders)
        self._outcomes = {
            Outcome.ADDED: self.tr("New child"),
            Outcome.UPDATED: self.tr("Gains doses"),
            Outcome.KNOWN: self.tr("Already here"),
            Outcome.REFUSED: self.tr("Left out"),
        }
        columns = {self.tr("Row"): 1.3, self.tr("Outcome"): 1.3, self.tr("Doses"): 0.7, self.tr("Child, or reason"): 6}
        self.table = Table[RowResult](
            columns,
            self._cells,
            self.tr("Choose a CSV or Excel file. Nothing is saved until you have seen the preview."),
        )
        self._figures, self._ignored = row(), label(kind="small")
        self._import = Button(self.tr("Import"), self._save, "primary")
        self._import.setEnabled(False)
        add(self.body, row((self.file, 1), self.encoding, self.order), self._figures, (self.table, 1))
        add(self.footer, (self._ignored, 1), self._import)
        for signal in self.file.changed, self.encoding.currentIndexChanged, self.order.currentIndexChanged:
            signal.connect(self._preview)

    def _preview(self) -> None:
        def done(report: ImportReport) -> None:
            self._import.setEnabled(any(one.outcome in (Outcome.ADDED, Outcome.UPDATED) for one in report.rows))
            self.say(self.tr("This is a preview. Nothing is saved yet."), Tone.INFO)

        self.table.show_rows([])
        refill(self._figures)
        self._ignored.clear()
        self._read(self.tr("Reading the list…"), importing.preview_import, done)

    def _save(self) -> None:
        def done(report: ImportReport) -> None:
            catch_up(self.shell)
            saved = self.tr("Imported. New children: {children}. Doses: {doses}.")
            self.say(saved.format(children=f"{report.count(Outcome.ADDED):,}", doses=f"{report.doses:,}"))

        self._read(self.tr("Importing…"), importing.import_line_list, done)

    def _read(self, title: str, read: Callable[..., ImportReport], then: Callable[[ImportReport], object]) -> None:
        path, encoding, order = self.file.path, self.encoding.value(), self.order.value()

        def work(progress: Progress) -> tuple[ImportReport, Counter[Outcome]]:
            report = read(self.desk, path, encoding, order, progress)
            report.rows.sort(key=lambda one: one.outcome is not Outcome.REFUSED)  # what needs mending comes first
            return report, Counter(one.outcome for one in report.rows)

        def done(result: tuple[ImportReport, Counter[Outcome]]) -> None:
            report, counts = result
            refill(self._figures, *((figure(f"{counts[kind]:,}", words), 1) for kind, words in self._outcomes.items()))
            self.table.show_rows(report.rows)
            ignored = listed(*report.ignored_columns[:MOST_COLUMNS_NAMED])
            self._ignored.setText(ignored and self.tr("Columns not read: {columns}").format(columns=ignored))
            then(report)

        self._import.setEnabled(False)
        if path:
            self.run_long(title, work, done)

    def _cells(self, one: RowResult) -> tuple[str, ...]:
        about = in_words(one.reason) if one.reason else one.label
        return listed(str(one.row), one.sheet), self._outcomes[one.outcome], str(one.doses or "–"), about
