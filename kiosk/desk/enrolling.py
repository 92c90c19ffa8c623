"""Making a record, and adding fingers or eyes to one. Both search the register first."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from msgspec.structs import replace

from kiosk.desk import records
from kiosk.desk.details import described, validated
from kiosk.desk.records import relating
from kiosk.desk.samples import adding, storing
from kiosk.desk.session import Desk
from kiosk.errors import Refusal
from kiosk.identity.decision import FALSE_LIKELY_RATE, MOST_CANDIDATES, Verdict, duplicates_among, judge, needed
from kiosk.identity.gallery import Gallery
from kiosk.identity.matching import Match, Probes, examine, repeated
from kiosk.identity.modalities import Capture
from kiosk.identity.search import search
from kiosk.positions import Position
from kiosk.progress import Progress, silent
from kiosk.register.child import Child
from kiosk.register.cipher import new_id
from kiosk.register.events import Consent, Details, Relation, Skipped, SkipReason
from kiosk.register.register import Entry


class Problem(StrEnum):
    """Why a capture that is clear enough will not be stored."""

    REPEATED = "The same finger or eye was captured twice."
    SHARED = "This is already on another child's record; it may be an adult's."
    TWINS_OWN = "This is the twin's: the same baby was captured twice."
    NOT_THEIRS = "This does not match the good sample on this child's record; if that one is wrong, remove it first."


@dataclass(frozen=True)
class Review:
    duplicates: Sequence[Match] = ()  # best first
    refused: Mapping[Position, Problem] = field(default_factory=dict)


@dataclass(frozen=True)
class Enrolment:
    child: Child | None  # None while a duplicate is unresolved, and then nothing was saved
    duplicates: Sequence[Match]  # the unresolved ones
    refused: Mapping[Position, Problem]  # these captures were left out


def review(
    desk: Desk,
    captures: Sequence[Capture],
    progress: Progress = silent,
    *,
    twin_of: Child | None = None,
    child: Child | None = None,
) -> Review:
    """What stands in the way of storing these captures, on a new record or on `child`'s. Changes nothing."""
    if not captures:
        return Review()
    refused = dict.fromkeys(repeated(captures), Problem.REPEATED)
    distinct = [capture for capture in captures if capture.position not in refused]
    found = search(desk.shared(Gallery), distinct, progress, thorough=True, without=[child.id] if child else ())
    twins = _family(desk, twin_of) if twin_of else child.related(Relation.TWIN) if child else []
    settled = {*twins, *(child.related(Relation.DIFFERENT) if child else ())}
    strong = needed(FALSE_LIKELY_RATE, found.searched)
    for capture in distinct:
        holders = [match for match in found.matches if match.evidence_at(capture.position) >= strong]
        if any(_is_among(match.child, twins) for match in holders):
            refused[capture.position] = Problem.TWINS_OWN
        elif len(holders) > 1 or any(match.disputed for match in holders):
            refused[capture.position] = Problem.SHARED
    alike = duplicates_among(found.matches, found.searched)
    return Review([match for match in alike if not _is_among(match.child, settled)][:MOST_CANDIDATES], refused)


def enrol(
    desk: Desk,
    details: Details,
    consent: Consent | None = None,
    captures: Sequence[Capture] = (),
    *,
    twin_of: Child | None = None,
    not_duplicates: Collection[str] = (),
    skipped: SkipReason | None = None,
    reviewed: Review | None = None,
) -> Enrolment:
    """Make a record, unless it looks like that of a child whom the nurse has not named in `not_duplicates`.

    With no captures it always succeeds. `reviewed`, the `review` of these same captures, saves a second search.
    """
    details = validated(details, desk.today)
    _require_consent(consent, captures)
    reviewed = reviewed or review(desk, captures, twin_of=twin_of)
    if unresolved := _unresolved(reviewed, not_duplicates):
        return Enrolment(None, unresolved, reviewed.refused)
    id, kept = new_id(), [capture for capture in captures if capture.position not in reviewed.refused]
    entries = [Entry(id, described(details))]
    entries += [Entry(id, consent)] if consent else []
    entries += [storing(id, capture) for capture in kept]
    entries += [Entry(id, Skipped(skipped))] if skipped and not kept else []
    with desk.register.vault.writing():
        twins = _as_twins(desk, id, details, twin_of) if twin_of else []
        desk.register.record(*entries, *_as_different(desk, id, reviewed), *twins)
    return Enrolment(desk.register.child(id), (), reviewed.refused)


def add_captures(
    desk: Desk,
    child: Child,
    captures: Sequence[Capture],
    *,
    not_duplicates: Collection[str] = (),
    reviewed: Review | None = None,
) -> Enrolment:
    """Store fingers or eyes that were skipped or poor. The child's recorded consent must allow it."""
    child = desk.register.child(child.id)
    _require_consent(child.consent, captures)
    reviewed = reviewed or review(desk, captures, child=child)
    if unresolved := _unresolved(reviewed, not_duplicates):
        return Enrolment(None, unresolved, reviewed.refused)
    refused = {**reviewed.refused, **_at_odds(desk, child, captures)}
    kept = [capture for capture in captures if capture.position not in refused]
    with desk.register.vault.writing():
        child = desk.register.child(child.id)
        desk.register.record(*adding(child, kept), *_as_different(desk, child.id, reviewed))
    return Enrolment(desk.register.child(child.id), (), refused)


def twin_details(desk: Desk, twin: Child) -> Details:
    """Where the form for another baby of the same birth starts: the household, and the next birth order."""
    orders = [desk.register.child(id).details.birth_order or 1 for id in _family(desk, twin)]
    theirs = twin.details
    return Details(
        born=theirs.born,
        born_estimated=theirs.born_estimated,
        birth_order=max(*orders, len(orders)) + 1,
        carers=theirs.carers,
        place=theirs.place,
        protected=theirs.protected,
    )


def _require_consent(consent: Consent | None, captures: Sequence[Capture]) -> None:
    if captures and not (consent and consent.biometrics):
        raise Refusal("Fingers and eyes are stored only with the carer's recorded consent.")


def _unresolved(reviewed: Review, not_duplicates: Collection[str]) -> list[Match]:
    return [match for match in reviewed.duplicates if not _is_among(match.child, not_duplicates)]


def _at_odds(desk: Desk, child: Child, captures: Sequence[Capture]) -> dict[Position, Problem]:
    """The captures that the child's own record speaks against."""
    match = examine(desk.register, child, Probes(captures))
    misplaced = [one.pairing.captured for one in match.comparisons if one.pairing.misplaced]
    doubted = [c.position for c in captures] if judge(match) is Verdict.MISMATCH else match.differing
    return dict.fromkeys(misplaced, Problem.REPEATED) | dict.fromkeys(doubted, Problem.NOT_THEIRS)


def _is_among(child: Child, ids: Collection[str]) -> bool:
    return any(id in ids for id in (child.id, *child.linked))


def _family(desk: Desk, twin: Child) -> list[str]:
    """This child and their twins."""
    twin = desk.register.child(twin.id)
    return [twin.id, *(other.id for other in records.twins(desk, twin))]


def _as_different(desk: Desk, id: str, reviewed: Review) -> list[Entry]:
    others = [match.child.id for match in reviewed.duplicates if desk.register.find(match.child.id)]
    return [entry for other in others for entry in relating(id, other, Relation.DIFFERENT)]


def _as_twins(desk: Desk, id: str, details: Details, twin: Child) -> list[Entry]:
    """Relates the whole birth, and numbers the first baby, whose label would otherwise lack its birth order."""
    entries = [entry for other in _family(desk, twin) for entry in relating(id, other, Relation.TWIN)]
    before = desk.register.child(twin.id).details
    if before.birth_order is None and details.birth_order:
        numbered = replace(before, birth_order=2 if details.birth_order == 1 else 1)
        entries.append(Entry(twin.id, described(numbered, before)))
    return entries
