"""What can happen to a child or a desk. History is the set of these events; nothing else is a source of truth.

These classes are the stored and exchanged format: add fields with defaults, and rename nothing.
None can be in a cycle, so the garbage collector is spared them: walking a register's worth would stop the window.
"""

from datetime import date, datetime, time
from enum import StrEnum
from typing import Any

from msgspec import Struct

from kiosk.positions import Position


class Sex(StrEnum):
    FEMALE = "female"
    MALE = "male"


class Status(StrEnum):
    ACTIVE = "active"
    MOVED = "moved"
    DECEASED = "deceased"


class Carer(Struct, frozen=True, omit_defaults=True, gc=False):
    name: str = ""
    relationship: str = ""
    phone: str = ""


class Details(Struct, frozen=True, omit_defaults=True, kw_only=True, gc=False):
    """Everything is optional: a newborn may have no name, and nobody may know the day."""

    name: str = ""
    aliases: tuple[str, ...] = ()
    sex: Sex | None = None
    born: date | None = None
    born_estimated: bool = False
    birth_time: time | None = None
    birth_order: int | None = None  # among twins or triplets
    carers: tuple[Carer, ...] = ()
    place: str = ""
    band: str = ""  # the number on the wrist or ankle band
    status: Status = Status.ACTIVE
    protected: bool = False  # referred to child protection: place and phones stay off screens and cards
    source_id: str = ""  # what identifies the child in the line list that they were imported from


class Body(Struct, frozen=True, omit_defaults=True, tag=True, gc=False):
    """What an event says."""


class Described(Body, frozen=True):
    """Values for some fields of `Details`. It supersedes earlier events for those fields only."""

    values: dict[str, Any]


class Consent(Body, frozen=True):
    """The carer's answer. One that refuses biometrics is a withdrawal: it ends every sample taken before it."""

    biometrics: bool
    sharing: bool = False
    given_by: str = ""
    relationship: str = ""
    language: str = ""
    script_version: str = ""


class Sample(Body, frozen=True):
    """A template was stored, under this event's id."""

    position: Position
    quality: float
    visit: str = ""  # the `Confirmed` event that it came with; empty at enrolment
    after: tuple[str, ...] = ()  # the withdrawals that its desk knew of; the register fills this in


class SkipReason(StrEnum):
    REFUSED = "refused"
    UNSETTLED = "unsettled"
    INJURY = "injury"
    CAMERA = "camera"
    POOR_PRINTS = "poor_prints"
    NO_TIME = "no_time"


class Skipped(Body, frozen=True):
    """Biometrics were not taken; the next visit brings a reminder."""

    reason: SkipReason


class DoseSource(StrEnum):
    HERE = "here"
    CARD = "card"
    RECALL = "recall"
    IMPORT = "import"


class Dose(Body, frozen=True):
    vaccine: str
    on: date | None  # None where a card or a carer does not say
    lot: str = ""
    source: DoseSource = DoseSource.HERE
    campaign: bool = False


class NotGiven(Body, frozen=True):
    vaccine: str
    on: date
    reason: str


class Confirmed(Body, frozen=True):
    """A person confirmed that the child at the desk is this one."""

    by: str  # biometrics, card or details


class SwapChecked(Body, frozen=True):
    outcome: str
    occasion: str = ""
    carer_matches: bool | None = None
    witness: str = ""


class Relation(StrEnum):
    TWIN = "twin"
    DIFFERENT = "different"  # looked alike, and a person said "not a duplicate"
    SUSPECTED = "suspected"  # waits for a supervisor
    SAME = "same"  # a second record of this child, shown under this one
    SAME_AS = "same_as"  # the other side of SAME


class Related(Body, frozen=True):
    other: str
    relation: Relation


class Undone(Body, frozen=True):
    """Takes back the events that it supersedes."""

    reason: str = ""


class Erased(Body, frozen=True):
    """All that remains of an erased child, so that no old file can bring them back."""


class Noted(Body, frozen=True):
    """Something done to the desk, not to a child: an export, a backup, a new operator. It stays at this desk."""

    action: str
    detail: str = ""


AnyBody = (
    Described
    | Consent
    | Sample
    | Skipped
    | Dose
    | NotGiven
    | Confirmed
    | SwapChecked
    | Related
    | Undone
    | Erased
    | Noted
)


class Event(Struct, frozen=True, array_like=True, gc=False):
    id: str
    child: str  # empty for a note
    body: AnyBody
    supersedes: tuple[str, ...]
    counter: int  # one more than the child's highest at that desk; with the id, it orders events
    operator: str
    site: str
    day: date  # the desk's working date
    at: datetime  # the computer's clock, for the audit trail only


def in_order(event: Event) -> tuple[int, str]:
    return event.counter, event.id
