"""Writing the register out for another system."""

from pathlib import Path

from kiosk.desk.exporting import ExportReport, Format, export
from kiosk.ui.kit.fields import Choice
from kiosk.ui.kit.layouts import add, column, refill
from kiosk.ui.kit.widgets import Banner, Button, Card, label
from kiosk.ui.language import isolated
from kiosk.ui.office.drives import choose_path_for_names
from kiosk.ui.office.file_field import FileField
from kiosk.ui.office.wording import file_name
from kiosk.ui.screen import Screen
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone

SUFFIXES = {Format.CSV: ".csv", Format.FHIR: "-fhir.json", Format.DHIS2: "-dhis2.json"}


class Export(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Export"))
        formats = {Format.CSV: self.tr("Spreadsheet (CSV)"), Format.FHIR: "FHIR R4", Format.DHIS2: "DHIS2"}
        self.format, self._result = Choice(formats, Format.CSV), column(spacing=6)
        self.mapping = FileField(self, self.tr("Mapping file"), ["*.toml"])
        self.format.changed.connect(lambda: self.mapping.setVisible(self.format.value() is Format.DHIS2))
        rule = self.tr(
            "It holds children and doses, and never fingers or eyes. "
            "A child whose carer has not agreed to sharing appears without a name."
        )
        caution = self.tr(
            "The file is not encrypted, and the export is logged. If totals will do, print the monthly report."
        )
        add(self.body, Card(label(rule), self.format, self.mapping), Banner(caution, Tone.WARNING), self._result, None)
        add(self.footer, None, Button(self.tr("Export"), self._choose, "primary", "export"))
        self.mapping.hide()

    def _choose(self) -> None:
        format = self.format.value() or Format.CSV
        mapping = self.mapping.path if format is Format.DHIS2 else None

        def write(path: Path) -> None:
            refill(self._result)
            self.run_long(
                self.tr("Writing the file…"),
                lambda progress: export(self.desk, path, format, mapping, progress),
                lambda report: self._show(path, report),
            )

        choose_path_for_names(self, self.tr("Export"), file_name(self.desk, SUFFIXES[format]), write)

    def _show(self, path: Path, report: ExportReport) -> None:
        saved = self.tr("{file} is saved. Children: {children}. Doses: {doses}.")
        self.say(saved.format(file=isolated(path.name), children=f"{report.children:,}", doses=f"{report.doses:,}"))
        counts = {
            self.tr("Children written without a name: {count}"): report.unnamed,
            self.tr("Doses left out, because DHIS2 needs a date: {count}"): report.undated_left_out,
        }
        add(self._result, *(Banner(text.format(count=f"{count:,}")) for text, count in counts.items() if count))
        if report.mapping_to_fill:
            text = self.tr(
                "Its ids are stand-ins. Put your server's in {file}, choose that as the mapping file, and export again."
            )
            add(self._result, Banner(text.format(file=isolated(report.mapping_to_fill.name)), Tone.WARNING))
