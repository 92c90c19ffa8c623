"""Opening, correcting and erasing a child's record."""

from collections.abc import Iterator
from datetime import date

from kiosk.desk.card_number import card_number, read_card_number
from kiosk.desk.details import described, validated
from kiosk.desk.session import Desk
from kiosk.errors import Refusal
from kiosk.progress import Progress, silent
from kiosk.register.child import Child
from kiosk.register.events import Details, Erased, Event, Related, Relation, Skipped, SkipReason
from kiosk.register.register import Entry

OTHER_SIDE = {Relation.SAME: Relation.SAME_AS}


def open_record(desk: Desk, id_or_card_number: str) -> Child:
    number = read_card_number(id_or_card_number)
    if number is None:
        id = id_or_card_number.strip().lower()
        return desk.register.child(id if id.isascii() else "")
    holders = (desk.register.find(id) for id in desk.register.vault.ids() if card_number(id) == number)
    children = {child.id: child for child in holders if child}
    if len(children) > 1:
        raise Refusal("Two children share that card number; search for it, and choose by name.")
    return desk.register.child(next(iter(children), ""))


def all_records(desk: Desk, progress: Progress = silent) -> Iterator[Child]:
    return desk.register.children(progress)


def history(desk: Desk, child: Child) -> list[Event]:
    return desk.register.history(child)


def twins(desk: Desk, child: Child) -> list[Child]:
    return [twin for id in child.related(Relation.TWIN) if (twin := desk.register.find(id))]


def correct_details(desk: Desk, child: Child, details: Details) -> Child:
    """Record the fields that differ from `child`'s. Saving also settles its conflicts, in favour of `details`."""
    details = validated(details, desk.today)
    if details.born and details.born != child.details.born and details.born > _first_dose_day(child):
        raise Refusal("A recorded dose is dated before that date of birth; undo the dose first if it is wrong.")
    change = described(details, child.details, also=tuple(child.conflicts))
    if change.values:
        desk.register.record(Entry(child.id, change))
    return desk.register.child(child.id)


def skip_biometrics(desk: Desk, child: Child, reason: SkipReason) -> Child:
    desk.register.record(Entry(child.id, Skipped(reason)))
    return desk.register.child(child.id)


def relating(child: str, other: str, relation: Relation) -> tuple[Entry, Entry]:
    """The entries that put a relation on both children's records."""
    return Entry(child, Related(other, relation)), Entry(other, Related(child, OTHER_SIDE.get(relation, relation)))


def erase(desk: Desk, child: Child) -> None:
    """Remove the child, linked records included: here at once, and at other desks with the next exchange."""
    desk.register.require_supervisor()
    child = desk.register.child(child.id)
    desk.register.record(*(Entry(id, Erased()) for id in (child.id, *child.linked)))


def _first_dose_day(child: Child) -> date:
    return min((dose.body.on for dose in child.doses if dose.body.on), default=date.max)
