"""Commands that bring a line list in, and take the register out."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from kiosk.cli.terminal import Json, RegisterFolder, answer, open_desk, progress_bar

commands = typer.Typer()


@commands.command()
def export(
    folder: RegisterFolder,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write. It is not encrypted.")],
    format: Annotated[Literal["csv", "fhir", "dhis2"], typer.Option(case_sensitive=False)] = "csv",
    mapping: Annotated[Path | None, typer.Option(help="For dhis2: a TOML file of your server's ids.")] = None,
    as_json: Json = False,
) -> None:
    """Write children and doses for another system, with no biometrics. For supervisors, and logged."""
    from kiosk.desk import exporting

    with open_desk(folder, writes=True) as desk, progress_bar("Exporting") as progress:
        report = exporting.export(desk, file, exporting.Format(format), mapping, progress)
    lines = [f"Saved {file}: {report.children} children, {report.doses} doses."]
    if report.unnamed:
        lines.append(f"{report.unnamed} children are unnamed in it, because their carers have not agreed to sharing.")
    if report.undated_left_out:
        lines.append(f"{report.undated_left_out} doses are left out, because DHIS2 needs a date.")
    if to_fill := report.mapping_to_fill:
        lines.append(f"Its ids are stand-ins: put your server's in {to_fill}, and export again with --mapping.")
    answer(as_json, vars(report) | {"file": str(file), "mapping_to_fill": to_fill and str(to_fill)}, "\n".join(lines))


@commands.command("import")
def import_(
    folder: RegisterFolder,
    table: Annotated[Path, typer.Argument(metavar="TABLE", help="A CSV file or an Excel workbook.")],
    preview: Annotated[bool, typer.Option("--preview", help="Say what would happen, and change nothing.")] = False,
    encoding: Annotated[str | None, typer.Option(help="For a CSV file that is not Unicode: cp1252, cp1256...")] = None,
    date_order: Annotated[
        Literal["day-first", "month-first"] | None, typer.Option(help="How to read 03/04/2026.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Add the children and doses of a line list. Running it again adds nothing twice."""
    from kiosk.desk import importing
    from kiosk.desk.dates import DateOrder

    run = importing.preview_import if preview else importing.import_line_list
    with open_desk(folder, writes=not preview) as desk, progress_bar("Importing") as progress:
        report = run(desk, table, encoding, DateOrder(date_order) if date_order else None, progress)
    counts = {outcome.value: report.count(outcome) for outcome in importing.Outcome}
    rows = [vars(row) | {"reason": row.reason and str(row.reason)} for row in report.rows]
    lines = [
        f"{row.sheet} row {row.row}: {row.reason or f'{row.label}, {row.outcome}, {row.doses} doses'}".strip()
        for row in report.rows
        if preview or row.reason
    ]
    if report.ignored_columns:
        lines.append(f"Columns not read: {', '.join(report.ignored_columns)}.")
    summary = f"Rows: {', '.join(f'{count} {name}' for name, count in counts.items())}. Doses added: {report.doses}."
    lines.append(f"{summary} This was a preview; nothing was saved." if preview else summary)
    value = counts | {
        "doses": report.doses,
        "preview": preview,
        "ignored_columns": report.ignored_columns,
        "rows": rows,
    }
    answer(as_json, value, "\n".join(lines))
