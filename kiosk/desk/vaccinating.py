"""Giving doses, copying them from paper, and taking them back. Each write returns the child as they now stand."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from enum import StrEnum

from msgspec.structs import replace

from kiosk.desk.details import clean_text
from kiosk.desk.schedules import require_vaccine, schedule_of
from kiosk.desk.session import Desk
from kiosk.errors import Refusal
from kiosk.immunisation.counting import Verdict, count_doses
from kiosk.immunisation.schedule import Schedule
from kiosk.register.child import Child, Fact
from kiosk.register.events import Details, Dose, DoseSource, NotGiven, Status
from kiosk.register.register import Entry, Register, undoing
from kiosk.reports.timeline import PlannedDose, Timeline, as_given, distinct_doses, timeline_of

EARLIEST_DOSE = date(2000, 1, 1)  # for a child with no date of birth to check against
UNKNOWN_AGE = timedelta(days=2 * 365)  # such a child's card is copied on the grid of a two-year-old
EARLY_ON_PAPER = timedelta(weeks=8)  # other countries' schedules give some doses sooner


class NotGivenReason(StrEnum):
    STOCK_OUT = "stock_out"
    ILL = "ill"
    REFUSED = "refused"
    CONTRAINDICATED = "contraindicated"


def timeline(desk: Desk, child: Child) -> Timeline:
    return timeline_of(schedule_of(desk), child, desk.today)


def paper_card_rows(desk: Desk, child: Child) -> list[PlannedDose]:
    """The lines of the grid for copying a card: each dose that the record lacks and the child is old enough for."""
    schedule, born = schedule_of(desk), child.details.born or desk.today - UNKNOWN_AGE
    on_time = timeline_of(schedule, replace(child, doses=(), details=Details(born=born)), born).planned
    held = {given.label for given in timeline(desk, child).given}
    return [dose for dose in on_time if dose.label not in held and dose.appointment <= desk.today + EARLY_ON_PAPER]


def session_lots(desk: Desk) -> dict[str, str]:
    """The lot last given of each vaccine since the desk opened."""
    return desk.shared(_no_lots)


def give(
    desk: Desk,
    child: Child,
    vaccines: Sequence[str],
    lots: Mapping[str, str] = {},
    not_given: Mapping[str, NotGivenReason] = {},
    campaign: bool = False,
) -> Child:
    """Save today's visit in one write. A vaccine that `lots` does not mention takes its lot from `session_lots`."""
    lots = {**session_lots(desk), **lots}
    doses = [Dose(vaccine, desk.today, lots.get(vaccine, ""), campaign=campaign) for vaccine in vaccines]
    child = record_doses(desk, child, doses, not_given)
    session_lots(desk).update({dose.vaccine: dose.lot for dose in doses})
    return child


def give_all_due(desk: Desk, child: Child, lots: Mapping[str, str] = {}) -> Child:
    return give(desk, child, [dose.vaccine for dose in timeline(desk, desk.register.child(child.id)).due], lots)


def record_doses(
    desk: Desk, child: Child, doses: Sequence[Dose], not_given: Mapping[str, NotGivenReason] = {}
) -> Child:
    """Save doses of any date and source: all or none. A dated dose that the record holds already is not added again."""
    schedule = schedule_of(desk)
    withheld = [NotGiven(require_vaccine(schedule, name), desk.today, why) for name, why in not_given.items()]
    with desk.register.vault.writing():
        child = desk.register.child(child.id)
        new = new_doses(child, [validated_dose(schedule, child.details, dose, desk.today) for dose in doses])
        if {dose.vaccine for dose in new if dose.on == desk.today} & {one.vaccine for one in withheld}:
            raise Refusal("A vaccine cannot be both given and not given.")
        desk.register.record(*(Entry(child.id, dose) for dose in new), *(Entry(child.id, one) for one in withheld))
    return desk.register.child(child.id)


def validated_dose(schedule: Schedule, details: Details, dose: Dose, today: date) -> Dose:
    """The one check that every dose goes through. Being too early is no fault: the record holds what happened."""
    if dose.on is None and dose.source is DoseSource.HERE:
        raise Refusal("A dose given here needs its date.")
    if dose.on and dose.on > today:
        raise Refusal("A dose cannot be dated in the future.")
    if dose.on and dose.on < (details.born or EARLIEST_DOSE):
        raise Refusal("A dose cannot be dated before the child's birth; check both dates.")
    if dose.on == today and dose.source is DoseSource.HERE and details.status is Status.DECEASED:
        raise Refusal("This child is recorded as deceased; check that this is the right record.")
    return replace(dose, vaccine=require_vaccine(schedule, dose.vaccine), lot=clean_text(dose.lot))


def new_doses(child: Child, doses: Sequence[Dose]) -> list[Dose]:
    """Those that the record lacks, so that a double tap saves once."""
    held, new = [fact.body for fact in child.doses], []
    for dose in doses:
        same = [other for other in held if _same_dose(dose, other)]
        if same and dose.lot and all(other.lot != dose.lot for other in same):
            raise Refusal("That dose is already recorded without that lot number; undo it first to change the lot.")
        if not same:
            held.append(dose)
            new.append(dose)
    return new


def would_not_count(desk: Desk, child: Child, doses: Sequence[Dose]) -> list[tuple[Dose, Verdict]]:
    """The routine doses to warn about before saving: too early, or outside the schedule."""
    if child.details.born is None:
        return []
    proposed = {as_given(dose, desk.today): dose for dose in doses}
    _, judged = count_doses(schedule_of(desk), child.details.born, [*distinct_doses(child.doses), *proposed])
    verdicts = ((dose, judged[given].verdict) for given, dose in proposed.items())
    return [(dose, verdict) for dose, verdict in verdicts if verdict not in (Verdict.COUNTS, Verdict.CAMPAIGN)]


def undo_doses(desk: Desk, child: Child, ids: Sequence[str], reason: str = "") -> Child:
    """Take back doses, or notes that one was not given. They stay in the audit trail."""
    with desk.register.vault.writing():
        child = desk.register.child(child.id)
        notes = [note for note in child.not_given if note.id in ids]
        copies = {copy.id: copy for id in set(ids) - {note.id for note in notes} for copy in _copies(child, id)}
        facts: list[Fact] = [*notes, *copies.values()]
        desk.register.record(*(undoing(fact, clean_text(reason)) for fact in facts))
    return desk.register.child(child.id)


def move_dose(desk: Desk, child: Child, id: str, to: Child) -> Child:
    """Put a dose that was entered on `child` by mistake on the right record. Returns `child`."""
    with desk.register.vault.writing():
        child = desk.register.child(child.id)
        if desk.register.child(to.id).id == child.id:
            raise Refusal("The dose is already on that child's record.")
        record_doses(desk, to, [_copies(child, id)[0].body])
        return undo_doses(desk, child, [id], "moved to another child")


def _copies(child: Child, id: str) -> list[Fact[Dose]]:
    """The dose, then the other desks' records of it."""
    for fact in child.doses:
        if fact.id == id:
            return [fact, *(other for other in child.doses if other.id != id and _same_dose(fact.body, other.body))]
    raise Refusal("That dose is not on this child's record.")


def _same_dose(one: Dose, other: Dose) -> bool:
    return one.on is not None and (one.vaccine, one.on, one.campaign) == (other.vaccine, other.on, other.campaign)


def _no_lots(register: Register) -> dict[str, str]:
    return {}
