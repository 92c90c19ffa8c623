"""A throw-away register of drawn children, held in memory, for someone who has no camera or no baby to hand."""

from dataclasses import dataclass
from datetime import date, timedelta

from kiosk.desk import consent
from kiosk.desk.enrolling import Review, enrol
from kiosk.desk.made_up import past_doses
from kiosk.desk.schedules import schedule_of
from kiosk.desk.session import Desk, set_up_practice
from kiosk.desk.vaccinating import record_doses
from kiosk.identity.modalities import Capture, capture
from kiosk.identity.workers import in_parallel
from kiosk.images import Image
from kiosk.positions import EYES, Position, Trait
from kiosk.progress import Progress, silent
from kiosk.register.child import Child
from kiosk.register.events import Carer, Details, Sex, SkipReason
from kiosk.synthetic.eye.photo import draw_eye_photo
from kiosk.synthetic.finger.photo import draw_finger_photo

THUMBS = (Position.LEFT_THUMB, Position.RIGHT_THUMB)  # drawing a finger takes a quarter of a second


@dataclass(frozen=True)
class _Script:
    name: str
    sex: Sex
    age_days: int
    carer: str
    place: str
    positions: tuple[Position, ...] = THUMBS
    last_seen_days_ago: int = 30
    second_twin: bool = False


_CAST = (
    _Script("Neema Okello", Sex.FEMALE, 72, "Grace Okello", "Riverside", (*THUMBS, *EYES), 28),
    _Script("Yusuf Warsame", Sex.MALE, 101, "Hawa Warsame", "Block C", (*THUMBS, *EYES), 29),
    _Script("", Sex.FEMALE, 3, "Fatuma Abdi", "Block A", THUMBS, 3),
    _Script("Aarav Patel", Sex.MALE, 280, "Priya Patel", "Market Road", THUMBS, 200),
    _Script("Hassan Diallo", Sex.MALE, 45, "Awa Diallo", "Riverside", THUMBS, 45),
    _Script("Hussein Diallo", Sex.MALE, 45, "Awa Diallo", "Riverside", THUMBS, 45, second_twin=True),
    _Script("مريم خالد", Sex.FEMALE, 130, "زينب خالد", "Block C", THUMBS, 60),
    _Script("Selam Tesfaye", Sex.FEMALE, 400, "Almaz Tesfaye", "Hilltop", EYES, 120),
    _Script("Baraka Mwangi", Sex.MALE, 20, "Esther Mwangi", "Hilltop", (), 20),
    _Script("Hélène Kouassi", Sex.FEMALE, 190, "Aïsha Kouassi", "Market Road", (), 85),
    _Script("मोहन सिंह", Sex.MALE, 560, "सुनीता सिंह", "Block A", (), 270),
    _Script("Daniel Otieno", Sex.MALE, 75, "Mary Otieno", "Riverside", (), 32),
)
FIRST_STRANGER = len(_CAST)
"""Drawn babies are numbered. From this number on they are not enrolled, and there is no end to them."""


@dataclass(frozen=True)
class Practice:
    desk: Desk
    enrolled: dict[int, str]  # a drawn baby's number -> the child's id, for those who can be found by finger or eye


def open_practice(progress: Progress = silent) -> Practice:
    """Closing the desk throws everything away."""
    wanted = [(baby, position) for baby, script in enumerate(_CAST) for position in script.positions]
    taken = in_parallel(lambda one: capture(one[1], draw(*one, visit=0)), wanted, progress)
    desk = set_up_practice("Practice clinic", "Trainee")
    today, children = desk.today, list[Child]()
    for baby, script in enumerate(_CAST):
        captures = [c for (owner, _), c in zip(wanted, taken, strict=True) if owner == baby and isinstance(c, Capture)]
        children.append(_play(desk, script, captures, today, children[-1] if script.second_twin else None))
    desk.register.set_today(today)
    return Practice(desk, {baby: child.id for baby, child in enumerate(children) if child.samples})


def draw(baby: int, position: Position, visit: int = 1) -> Image:
    """A photo of a drawn baby's finger or eye. Visit 0 is the enrolment's; each other has its own pose and light."""
    identity = baby * len(Position) + list(Position).index(position)
    if position.trait is Trait.IRIS:
        return draw_eye_photo(identity, visit)
    return draw_finger_photo(identity, visit, darkness=(0.15 + 0.38 * baby) % 0.85)  # one skin tone for all fingers


def _play(desk: Desk, script: _Script, captures: list[Capture], today: date, twin: Child | None) -> Child:
    """The child's last visit, as it would have been recorded on that day."""
    born = today - timedelta(script.age_days)
    desk.register.set_today(today - timedelta(script.last_seen_days_ago))
    carers = (Carer(script.carer, "mother"),)
    details = Details(
        name=script.name, sex=script.sex, born=born, birth_order=2 if twin else None, carers=carers, place=script.place
    )
    agreed = consent.answered(biometrics=True, sharing=False, given_by=script.carer, relationship="mother")
    child = enrol(desk, details, agreed, captures, twin_of=twin, skipped=SkipReason.UNSETTLED, reviewed=Review()).child
    assert child  # nothing was reviewed, so nothing can be unresolved
    return record_doses(desk, child, past_doses(schedule_of(desk), born, desk.today))
