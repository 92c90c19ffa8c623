"""Commands for doses and schedules."""

from datetime import date
from typing import Annotated, Literal

import typer

from kiosk.cli.terminal import ChildId, Json, RegisterFolder, answer, columns, open_desk
from kiosk.errors import Refusal

commands = typer.Typer()

Vaccine = Annotated[str, typer.Argument(metavar="VACCINE", help="Such as bcg, penta, bopv or mcv.")]
On = Annotated[str | None, typer.Option(metavar="DATE", help="A date, or 'unknown'. Today if left out.")]


@commands.command()
def dose(
    folder: RegisterFolder,
    child: ChildId,
    vaccine: Vaccine,
    on: On = None,
    lot: Annotated[str, typer.Option(help="The vial's lot number.")] = "",
    source: Annotated[
        Literal["here", "card", "recall"] | None,
        typer.Option(help="Only 'here' enters the tallies. If left out: here when dated, card when not."),
    ] = None,
    campaign: Annotated[bool, typer.Option("--campaign", help="Keep it apart from the routine series.")] = False,
    as_json: Json = False,
) -> None:
    """Record a dose. One given too early is recorded as it was, but does not count."""
    from kiosk.desk import records, schedules, vaccinating
    from kiosk.register.events import Dose, DoseSource

    with open_desk(folder, writes=True) as desk:
        before = records.open_record(desk, child)
        key = schedules.require_vaccine(schedules.schedule_of(desk), vaccine)
        day = _dose_day(on, desk.today)
        new = Dose(key, day, lot, DoseSource(source or ("here" if day else "card")), campaign)
        after = vaccinating.record_doses(desk, before, [new])
        timeline = vaccinating.timeline(desk, after)
    added = {fact.id for fact in after.doses} - {fact.id for fact in before.doses}
    same = (one for one in timeline.given if (one.dose.vaccine, one.dose.on, one.dose.campaign) == (key, day, campaign))
    given = max(same, key=lambda one: one.id in added)
    still_due = [planned.label for planned in timeline.due]
    remark = "" if given.verdict in (None, "counts") else f" It does not count: {given.verdict}.".replace("_", " ")
    lines = [
        f"{given.label} {'saved' if added else 'was already recorded'}.{remark}",
        *([f"Still due: {', '.join(still_due)}."] if still_due else []),
        *([f"Next visit: {timeline.next_visit}."] if timeline.next_visit else []),
    ]
    saved = {"child": after.id, "dose": given.id, "vaccine": key, "date": day, "label": given.label}
    outcome = {"verdict": given.verdict, "added": bool(added), "due": still_due, "next_visit": timeline.next_visit}
    answer(as_json, saved | outcome, "\n".join(lines))


@commands.command()
def undo_dose(
    folder: RegisterFolder,
    child: ChildId,
    vaccine: Vaccine,
    on: On = None,
    as_json: Json = False,
) -> None:
    """Take back a dose that was recorded by mistake. It stays in the audit trail."""
    from kiosk.desk import records, schedules, vaccinating

    with open_desk(folder, writes=True) as desk:
        record = records.open_record(desk, child)
        key = schedules.require_vaccine(schedules.schedule_of(desk), vaccine)
        day = _dose_day(on, desk.today)
        ids = [fact.id for fact in record.doses if (fact.body.vaccine, fact.body.on) == (key, day)]
        if not ids:
            raise Refusal("The record has no such dose on {day}; give the dose's date with --on.", day=day)
        vaccinating.undo_doses(desk, record, ids[-1:])
    answer(as_json, {"child": record.id, "undone": ids[-1]}, "Undone.")


@commands.command()
def due(
    born: Annotated[str, typer.Option(metavar="DATE", help="The date of birth, or an age.")],
    schedule: Annotated[str, typer.Option(help="who, india or a TOML file.")] = "who",
    today: Annotated[str | None, typer.Option(metavar="DATE")] = None,
    given: Annotated[list[str] | None, typer.Option(metavar="VACCINE=DATE", help="Repeat for each dose.")] = None,
    as_json: Json = False,
) -> None:
    """Say what a child of this age and history is due. Needs no register."""
    from kiosk.desk.dates import read_birth_date, read_date
    from kiosk.desk.details import validated
    from kiosk.desk.vaccinating import validated_dose
    from kiosk.immunisation.forecast import forecast
    from kiosk.immunisation.loading import load_schedule
    from kiosk.register.events import Details, Dose
    from kiosk.reports.timeline import as_given

    chosen, day = load_schedule(schedule), read_date(today) if today else date.today()
    birth = read_birth_date(born, day).day
    details, doses = validated(Details(born=birth), day), []
    for vaccine, equals, on in (text.partition("=") for text in given or ()):
        if not equals:
            raise Refusal("Write each dose as VACCINE=DATE, like penta=2026-03-25.")
        doses.append(as_given(validated_dose(chosen, details, Dose(vaccine, read_date(on)), day), day))
    result = forecast(chosen, birth, doses, day)
    rows = [
        (chosen.label(p.vaccine, p.series, p.number), p.status.replace("_", " "), p.appointment) for p in result.planned
    ]
    answer(as_json, result.statuses, columns(rows) or "Every series is complete.")


@commands.command()
def schedule(
    folder: RegisterFolder,
    use: Annotated[str | None, typer.Option(help="Confirm and work to who, india or a TOML file.")] = None,
    as_json: Json = False,
) -> None:
    """Show the site's schedule or, as a supervisor, choose one."""
    from kiosk.desk import schedules
    from kiosk.immunisation.loading import load_schedule

    chosen = None if use is None else load_schedule(use)
    with open_desk(folder, writes=bool(chosen)) as desk:
        if chosen:
            schedules.confirm_schedule(desk, chosen)
        current, confirmed = schedules.schedule_of(desk), schedules.confirmation(desk)
    visits = schedules.usual_visits(current)
    status = f"confirmed by {confirmed.by} on {confirmed.on}" if confirmed else "not yet confirmed by a supervisor"
    rows = ((f"{visit.age} {visit.unit}", ", ".join(visit.doses)) for visit in visits)
    value = {"name": current.name, "version": current.version, "confirmed_by": confirmed and confirmed.by}
    answer(as_json, value | {"visits": visits}, f"{current.name} {current.version}, {status}\n{columns(rows)}")


def _dose_day(on: str | None, today: date) -> date | None:
    from kiosk.desk.dates import read_date

    if on is None:
        return today
    return None if on.lower() == "unknown" else read_date(on)
