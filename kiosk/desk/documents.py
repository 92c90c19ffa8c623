"""The four documents, to a printer or to a PDF file, which is written whole or not at all."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from kiosk.desk.card_number import card_number
from kiosk.desk.details import label
from kiosk.desk.session import Desk
from kiosk.desk.totals import day_tally, month_totals, overdue_by_place
from kiosk.desk.vaccinating import timeline
from kiosk.errors import Refusal
from kiosk.progress import Progress, silent
from kiosk.register.child import Child
from kiosk.reports.card import write_card
from kiosk.reports.overdue_sheet import Visit, write_overdue
from kiosk.reports.pages import Destination
from kiosk.reports.tally import Coverage, Tally
from kiosk.reports.tally_sheet import write_monthly_report, write_tally
from kiosk.reports.wording import printed_by


def save_card(desk: Desk, child: Child, to: Destination, translate: Callable[[str], str] = str) -> None:
    """`translate` words an unnamed baby's label, as for `details.label`."""
    child = desk.register.child(child.id)
    name = label(child.details, translate)
    write_card(_pdf(to), child, name, card_number(child.id), timeline(desk, child), _footer(desk))


def save_tally(
    desk: Desk, to: Destination, day: date | None = None, all_sites: bool = False, progress: Progress = silent
) -> Tally:
    tally = day_tally(desk, day, all_sites, progress)
    write_tally(_pdf(to), tally, _footer(desk))
    return tally


def save_monthly_report(
    desk: Desk,
    to: Destination,
    month: date,
    all_sites: bool = False,
    target: int | None = None,
    progress: Progress = silent,
) -> tuple[Tally, Coverage]:
    tally, coverage = month_totals(desk, month, all_sites, target, progress)
    write_monthly_report(_pdf(to), tally, coverage, _footer(desk))
    return tally, coverage


def save_overdue_list(
    desk: Desk,
    to: Destination,
    place: str | None = None,
    translate: Callable[[str], str] = str,
    progress: Progress = silent,
) -> int:
    """Returns how many children it lists. Names leave the register, so it needs a supervisor and is logged."""
    desk.register.require_supervisor()
    _pdf(to)
    places = {
        name: [Visit(label(o.details, translate), card_number(o.child), o.details, o.doses, o.since) for o in overdue]
        for name, overdue in overdue_by_place(desk, progress, place).items()
    }
    children = sum(map(len, places.values()))
    desk.register.note("printed the overdue list", str(children))
    write_overdue(to, places, _footer(desk), progress)
    return children


def _pdf(to: Destination) -> Destination:
    """Insisting on the ending keeps a slip from overwriting a register or a backup."""
    if isinstance(to, Path) and to.suffix.lower() != ".pdf":
        raise Refusal("The document's file name must end in .pdf.")
    return to


def _footer(desk: Desk) -> str:
    return printed_by(desk.register.site, desk.today)
