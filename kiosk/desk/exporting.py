"""The way out: the register as CSV, FHIR or DHIS2. For supervisors, logged, and never with biometrics."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from kiosk.desk.card_number import card_number
from kiosk.desk.schedules import schedule_of
from kiosk.desk.session import Desk
from kiosk.errors import Refusal
from kiosk.files import replacing
from kiosk.immunisation.schedule import Schedule
from kiosk.progress import Progress, silent
from kiosk.register.child import Child, facts
from kiosk.register.events import Dose
from kiosk.reports.csv_export import write_csv
from kiosk.reports.dhis2_export import SAMPLE_MAPPING, read_mapping, write_dhis2
from kiosk.reports.exported import Exported, may_be_named, unnamed
from kiosk.reports.fhir_export import write_fhir
from kiosk.reports.timeline import given_doses

_OWN_BEGINNINGS = ("\ufeffid,card_number,".encode(), b'{"resourceType": "Bundle"', b'{"trackedEntities"', b"{}")


class Format(StrEnum):
    CSV = "csv"
    FHIR = "fhir"
    DHIS2 = "dhis2"


@dataclass
class ExportReport:
    children: int = 0
    unnamed: int = 0  # written without name, carers, place or card number, for want of consent
    doses: int = 0
    undated_left_out: int = 0  # DHIS2 takes no dose without a date
    mapping_to_fill: Path | None = None  # the export holds stand-in ids until this file is filled in and used


def export(
    desk: Desk, path: Path, format: Format, mapping: Path | None = None, progress: Progress = silent
) -> ExportReport:
    """The file is not encrypted. The log entry is made first, so that no export can lack one."""
    desk.register.require_supervisor()
    desk.require_real()
    _require_replaceable(path)
    if mapping and format is not Format.DHIS2:
        raise Refusal("A mapping file is for the DHIS2 format only.")
    schedule, server_ids, report = schedule_of(desk), read_mapping(mapping or SAMPLE_MAPPING), ExportReport()

    def children() -> Iterator[Exported]:
        for child in desk.register.children(progress):
            exported = _exported(desk, schedule, child, format)
            left_out = sum(format is Format.DHIS2 and not given.dose.on for given in exported.doses)
            report.children += 1
            report.unnamed += not exported.named
            report.doses += len(exported.doses) - left_out
            report.undated_left_out += left_out
            yield exported

    with replacing(path) as draft:
        desk.register.note("exported", f"{format}: {path.name}")
        if format is Format.DHIS2:
            write_dhis2(draft, server_ids, children())
        else:
            (write_csv if format is Format.CSV else write_fhir)(draft, schedule, children())
    if format is Format.DHIS2 and not mapping:
        report.mapping_to_fill = path.with_name(SAMPLE_MAPPING.name)
        if not report.mapping_to_fill.exists():
            with replacing(report.mapping_to_fill) as draft:
                shutil.copyfile(SAMPLE_MAPPING, draft)
    return report


def _exported(desk: Desk, schedule: Schedule, child: Child, format: Format) -> Exported:
    doses, named = given_doses(schedule, child, numbered=format is not Format.CSV), may_be_named(child)
    standing = {given.id for given in doses}
    ever = facts(desk.register.history(child), Dose) if format is Format.FHIR else ()
    return Exported(
        id=child.id,
        card_number=card_number(child.id) if named else "",
        named=named,
        details=child.details if named else unnamed(child.details),
        enrolled_on=child.enrolled_on,
        linked=child.linked,
        doses=doses,
        retracted=[fact for fact in ever if fact.id not in standing],
    )


def _require_replaceable(path: Path) -> None:
    """Only an earlier export is written over, so that a slip cannot destroy a register, a backup or a line list."""
    if path.is_file():
        with path.open("rb") as file:
            if (start := file.read(32)) and not start.startswith(_OWN_BEGINNINGS):
                raise Refusal("{file} already exists and is something else; choose another name.", file=path.name)
