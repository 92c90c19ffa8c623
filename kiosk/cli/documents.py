"""Commands that write the card and the reports."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kiosk.cli.terminal import ChildId, Json, RegisterFolder, answer, open_desk, progress_bar

if TYPE_CHECKING:
    from kiosk.reports.tally import Tally

commands = typer.Typer()

PdfFile = Annotated[Path, typer.Argument(metavar="FILE", help="The PDF to write.")]
AllSites = Annotated[bool, typer.Option("--all-sites", help="Count doses received from other sites too.")]


@commands.command()
def card(folder: RegisterFolder, child: ChildId, file: PdfFile, as_json: Json = False) -> None:
    """Write a child's vaccination card."""
    from kiosk.desk import documents, records

    with open_desk(folder) as desk:
        record = records.open_record(desk, child)
        documents.save_card(desk, record, file)
    answer(as_json, {"file": str(file), "child": record.id}, f"Saved {file}.")


@commands.command()
def tally(
    folder: RegisterFolder,
    file: PdfFile,
    on: Annotated[str | None, typer.Option(metavar="DATE", help="Today if left out.")] = None,
    all_sites: AllSites = False,
    as_json: Json = False,
) -> None:
    """Write a day's doses by vaccine, sex and age band."""
    from kiosk.desk import documents
    from kiosk.desk.dates import read_date

    with open_desk(folder) as desk, progress_bar("Counting") as progress:
        totals = documents.save_tally(desk, file, read_date(on) if on else None, all_sites, progress)
    answer(as_json, _totals(file, totals), f"Saved {file}: {totals.doses} doses on {totals.first}.")


@commands.command()
def report(
    folder: RegisterFolder,
    file: PdfFile,
    month: Annotated[str | None, typer.Option(help="Such as 2026-03. This month if left out.")] = None,
    target: Annotated[int | None, typer.Option(min=1, max=10**8, help="Infants served in a year.")] = None,
    all_sites: AllSites = False,
    as_json: Json = False,
) -> None:
    """Write the monthly report, with coverage and drop-out."""
    from kiosk.desk import documents
    from kiosk.desk.dates import read_month

    with open_desk(folder) as desk, progress_bar("Counting") as progress:
        first = read_month(month) if month else desk.today
        totals, coverage = documents.save_monthly_report(desk, file, first, all_sites, target, progress)
    rates = {
        "target": coverage.target,
        "coverage": {label: coverage.share(label) for label in coverage.cumulative},
        "drop_out": {label: coverage.drop_out(label) for label in list(coverage.cumulative)[1:]},
    }
    answer(as_json, _totals(file, totals) | rates, f"Saved {file}: {totals.doses} doses in {totals.first:%Y-%m}.")


@commands.command()
def overdue(
    folder: RegisterFolder,
    file: PdfFile,
    place: Annotated[str | None, typer.Option(help="Only this village, block or street.")] = None,
    as_json: Json = False,
) -> None:
    """Write the list of overdue children, by place. For supervisors, and logged."""
    from kiosk.desk import documents

    with open_desk(folder, writes=True) as desk, progress_bar("Listing") as progress:
        children = documents.save_overdue_list(desk, file, place, progress=progress)
    answer(as_json, {"file": str(file), "children": children}, f"Saved {file}: {children} children.")


def _totals(file: Path, totals: "Tally") -> dict[str, object]:
    rows = [
        {"dose": row.label, "verdict": row.verdict, "age_months": band, "sex": sex, "count": count}
        for row in totals.rows
        for (band, sex), count in row.counts.items()
    ]
    withheld = [{"vaccine": name, "reason": why, "count": count} for (name, why), count in totals.withheld.items()]
    period = {"file": str(file), "first": totals.first, "last": totals.last}
    return period | {"children": totals.children, "doses": totals.doses, "rows": rows, "not_given": withheld}
