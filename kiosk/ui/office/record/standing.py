"""Everything that the record screen shows about a child, read in one go."""

from dataclasses import dataclass

from kiosk.desk import records, vaccinating
from kiosk.desk.confirming import By
from kiosk.desk.schedules import schedule_of
from kiosk.desk.session import Desk
from kiosk.identity.decision import Verdict
from kiosk.immunisation.schedule import Schedule
from kiosk.register.child import Child, standing
from kiosk.register.events import Confirmed, Relation, SwapChecked
from kiosk.register.faults import Damaged
from kiosk.reports.timeline import Timeline


@dataclass(frozen=True)
class Standing:
    child: Child
    schedule: Schedule
    timeline: Timeline
    twins: list[Child]
    checked: Verdict | None  # the last clear answer that a finger or an eye gave today

    @property
    def is_twin(self) -> bool:
        return bool(self.child.details.birth_order or self.child.related(Relation.TWIN))

    @property
    def in_doubt(self) -> bool:
        """Whether to ask "is this the right child?" before a dose."""
        return self.checked is Verdict.MISMATCH or (self.is_twin and self.checked is None)


def read_standing(desk: Desk, child: Child) -> Standing:
    child = desk.register.child(child.id)
    timeline, twins = vaccinating.timeline(desk, child), records.twins(desk, child)
    return Standing(child, schedule_of(desk), timeline, twins, _checked_today(desk, child))


def _checked_today(desk: Desk, child: Child) -> Verdict | None:
    try:
        today = [event.body for event in standing(records.history(desk, child)) if event.day == desk.today]
    except Damaged:  # the details and doses are kept apart, and can still be shown
        return None
    for body in reversed(today):
        match body:
            case Confirmed(By.BIOMETRICS):
                return Verdict.CONFIRMED
            case SwapChecked(Verdict.CONFIRMED | Verdict.MISMATCH as outcome):
                return Verdict(outcome)
    return None
