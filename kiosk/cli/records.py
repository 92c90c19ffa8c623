"""Commands that read, correct and erase records."""

from typing import Annotated

import typer

from kiosk.cli.terminal import ChildId, Json, RegisterFolder, answer, columns, is_attended, open_desk, progress_bar
from kiosk.errors import Refusal

commands = typer.Typer()

Name = Annotated[str | None, typer.Option(help="The child's name.")]
Carer = Annotated[str | None, typer.Option(help="The main carer's name.")]
Phone = Annotated[str | None, typer.Option(help="The main carer's phone number.")]
Sex = Annotated[str | None, typer.Option(help="female, male or unknown.")]
Born = Annotated[str | None, typer.Option(help="A date, or an estimate such as '2026-03' or '8 months'.")]
Place = Annotated[str | None, typer.Option(help="The village, block or street.")]


@commands.command("list")
def list_(folder: RegisterFolder, as_json: Json = False) -> None:
    """List every child."""
    from kiosk.cli import views
    from kiosk.desk import records

    with open_desk(folder) as desk, progress_bar("Reading") as progress:
        found = [views.brief(child) for child in records.all_records(desk, progress)]
    answer(as_json, found, "" if as_json else views.listing(found) or "The register is empty.")


@commands.command()
def show(folder: RegisterFolder, child: ChildId, as_json: Json = False) -> None:
    """Show one child's record."""
    from kiosk.cli import views
    from kiosk.desk import records

    with open_desk(folder) as desk:
        record = views.in_full(records.open_record(desk, child))
    lines = [
        ("Name", record["label"]),
        ("Card number", record["card_number"]),
        ("Id", record["child"]),
        ("Sex", record["sex"]),
        ("Born", views.born(record)),
        *(("Carer", " ".join(filter(None, carer.values()))) for carer in record["carers"]),
        ("Place", record["place"]),
        ("Status", record["status"]),
        ("Enrolled", ", ".join(record["positions"]) or "no fingers or eyes"),
        *(("Conflict", f"{field}: {' or '.join(map(str, said))}") for field, said in record["conflicts"].items()),
        *(("Dose", f"{dose['date'] or 'date unknown'}  {dose['vaccine']}") for dose in record["doses"]),
    ]
    answer(as_json, record, columns(lines))


@commands.command()
def edit(
    folder: RegisterFolder,
    child: ChildId,
    name: Name = None,
    carer: Carer = None,
    phone: Phone = None,
    sex: Sex = None,
    born: Born = None,
    place: Place = None,
    as_json: Json = False,
) -> None:
    """Correct a child's details. The old values stay in the audit trail."""
    from kiosk.cli import views
    from kiosk.desk import records

    with open_desk(folder, writes=True) as desk:
        record = records.open_record(desk, child)
        details = views.typed_details(
            record.details, desk.today, name=name, carer=carer, phone=phone, sex=sex, born=born, place=place
        )
        answer(as_json, views.in_full(records.correct_details(desk, record, details)), "Saved.")


@commands.command()
def withdraw(folder: RegisterFolder, child: ChildId, as_json: Json = False) -> None:
    """Erase a child's fingers and eyes at the carer's wish, keeping the doses."""
    from kiosk.desk import consent, records, safekeeping

    with open_desk(folder, writes=True) as desk:
        record = records.open_record(desk, child)
        backups = [made.file for made in safekeeping.backups_holding(desk, record)]
        consent.withdraw(desk, record)
    answer(as_json, {"child": record.id, "backups": backups}, f"Fingers and eyes erased. {still_held(backups)}")


@commands.command()
def erase(
    folder: RegisterFolder,
    child: ChildId,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    as_json: Json = False,
) -> None:
    """Erase a child's whole record, for good. Supervisors only."""
    from kiosk.desk import records, safekeeping
    from kiosk.desk.details import label

    with open_desk(folder, writes=True) as desk:
        record = records.open_record(desk, child)
        if not yes and not (is_attended() and typer.confirm(f"Erase {label(record.details)} for good?", err=True)):
            raise Refusal("Nothing was erased; erasing cannot be undone, so it needs --yes.")
        backups = [made.file for made in safekeeping.backups_holding(desk, record)]
        records.erase(desk, record)
    answer(as_json, {"child": record.id, "backups": backups}, f"Erased. {still_held(backups)}")


def still_held(backups: list[str]) -> str:
    elsewhere = "Other desks follow when they receive this desk's next file."
    return f"{elsewhere} These backups still hold the data: {', '.join(backups)}." if backups else elsewhere
