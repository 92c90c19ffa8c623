"""One child enrolled at two desks: finding such pairs after a merge, and a supervisor's word on each."""

from contextlib import suppress
from dataclasses import dataclass

from kiosk.desk import searching
from kiosk.desk.details import MAX_TEXT_LENGTH
from kiosk.desk.exchange import set_unsearched, unsearched
from kiosk.desk.flagged import Flagged
from kiosk.desk.records import relating
from kiosk.desk.samples import samples_at
from kiosk.desk.session import Desk
from kiosk.desk.spelling import plain_words
from kiosk.errors import Refusal
from kiosk.identity.decision import Verdict, duplicates_among, judge
from kiosk.identity.gallery import Gallery
from kiosk.identity.matching import Match, Probes, examine
from kiosk.identity.modalities import Capture, modality_of
from kiosk.identity.search import search
from kiosk.progress import Progress, silent
from kiosk.register.child import Child
from kiosk.register.events import Relation
from kiosk.register.faults import Damaged
from kiosk.register.links import LINKS
from kiosk.register.register import Register

SAVE_EVERY = 20  # children searched between writes; a stop repeats at most this many


@dataclass(frozen=True)
class Pair:
    first: Child  # the one enrolled first, which is usually the one to keep
    second: Child


def search_received(desk: Desk, progress: Progress = silent) -> int:
    """Queue the likely duplicates of received children, and count the new pairs. Resumes after a stop."""
    waiting, queued = unsearched(desk), 0
    for start in range(0, len(waiting), SAVE_EVERY):
        batch = waiting[start : start + SAVE_EVERY]
        pairs = []
        for number, id in enumerate(batch, start):
            progress(number, len(waiting))
            with suppress(Damaged):  # `check` reports it; the others must still be searched
                pairs += [(id, other) for other in _look_alikes(desk, id)]
        with desk.register.vault.writing():
            queued += sum(_suspect(desk, id, other) for id, other in pairs)
            set_unsearched(desk, [id for id in unsearched(desk) if id not in batch])
    return queued


def queue(desk: Desk, progress: Progress = silent) -> list[Pair]:
    """The pairs that wait for a supervisor, whichever desk noticed them."""
    pairs = {}
    for child in filter(None, map(desk.register.find, desk.shared(_suspects).ids(progress))):
        for other in filter(None, map(desk.register.find, child.related(Relation.SUSPECTED))):
            if _relations(child, other) == {Relation.SUSPECTED}:
                first, second = sorted((child, other), key=lambda one: (one.enrolled_on, one.id))
                pairs[first.id, second.id] = Pair(first, second)
    return list(pairs.values())


def likeness(desk: Desk, pair: Pair) -> Match:
    """The second child's latest samples against the first child's."""
    return examine(desk.register, pair.first, Probes(_latest_captures(desk, pair.second)))


def link(desk: Desk, keep: Child, other: Child) -> Child:
    """Show both records as one, under `keep`'s details. Both cards go on working."""
    return _settle(desk, keep, other, Relation.SAME)


def mark_different(desk: Desk, child: Child, other: Child) -> Child:
    return _settle(desk, child, other, Relation.DIFFERENT)


def requeue(desk: Desk, child: Child, other: Child) -> Child:
    """Take back `mark_different`."""
    return _settle(desk, child, other, Relation.SUSPECTED)


def unlink(desk: Desk, child: Child, record: str | None = None) -> Child:
    """Part one of `child.linked` from the rest, or all of them. The pairs go back to the queue."""
    desk.register.require_supervisor()
    with desk.register.vault.writing():
        child = desk.register.child(child.id)
        members = (child.id, *child.linked)
        if not child.linked or (record and record not in members):
            raise Refusal("That record is not linked to another.")
        vault = desk.register.vault
        links = {
            (min(id, other), max(id, other))
            for id in ([record] if record else members)
            for other in vault.required_row(id).summary.related(*LINKS)
            if other in members
        }
        desk.register.record(*(entry for pair in links for entry in relating(*pair, Relation.SUSPECTED)))
        kept, *rest = (id for id in members if id != record)
        for id in rest if record else ():  # those that were joined only through the parted record stay joined
            if desk.register.child(id).id != desk.register.child(kept).id:
                desk.register.record(*relating(kept, desk.register.child(id).id, Relation.SAME))
    return desk.register.child(child.id)


def _settle(desk: Desk, child: Child, other: Child, relation: Relation) -> Child:
    desk.register.require_supervisor()
    with desk.register.vault.writing():
        child, other = desk.register.child(child.id), desk.register.child(other.id)
        if child.id == other.id:
            raise Refusal("These are already one record.")
        if Relation.TWIN in _relations(child, other):
            raise Refusal("These two are recorded as twins, and twins are never merged.")
        desk.register.record(*relating(child.id, other.id, relation))
    return desk.register.child(child.id)


def _look_alikes(desk: Desk, id: str) -> list[str]:
    child = desk.register.find(id)
    return [other.id for other in (*_same_prints(desk, child), *_namesakes(desk, child))] if child else []


def _same_prints(desk: Desk, child: Child) -> list[Child]:
    if not child.samples:
        return []
    found = search(desk.shared(Gallery), _latest_captures(desk, child), thorough=True, without=[child.id])
    return [match.child for match in duplicates_among(found.matches, found.searched)]


def _namesakes(desk: Desk, child: Child) -> list[Child]:
    """Those with the same name, carer and birthday, unless their prints differ. Unnamed babies could be twins."""
    if not all(particulars := _particulars(child)):
        return []
    named = searching.search(desk, f"{child.details.name} {child.details.carers[0].name}"[:MAX_TEXT_LENGTH])
    alike = (other for other in named if other.id != child.id and _particulars(other) == particulars)
    return [other for other in alike if judge(likeness(desk, Pair(other, child))) is not Verdict.MISMATCH]


def _particulars(child: Child) -> tuple[object, ...]:
    details = child.details
    return plain_words(details.name), details.carers and plain_words(details.carers[0].name), details.born


def _suspect(desk: Desk, id: str, other_id: str) -> bool:
    """Queue the pair, unless somebody has already spoken about it."""
    child, other = desk.register.find(id), desk.register.find(other_id)
    if not child or not other or child.id == other.id or _relations(child, other):
        return False
    desk.register.record(*relating(child.id, other.id, Relation.SUSPECTED))
    return True


def _relations(child: Child, other: Child) -> set[Relation]:
    return {
        one.relations[id]
        for one, two in ((child, other), (other, child))
        for id in (two.id, *two.linked)
        if id in one.relations
    }


def _latest_captures(desk: Desk, child: Child) -> list[Capture]:
    stored = desk.register.templates(child)
    latest = {position: samples_at(child, position)[-1].id for position in child.positions}
    return [Capture(at, modality_of(at.trait).load(stored[id])) for at, id in latest.items() if id in stored]


def _suspects(register: Register) -> Flagged:
    return Flagged(register, "suspected", lambda child: child.related(Relation.SUSPECTED))
