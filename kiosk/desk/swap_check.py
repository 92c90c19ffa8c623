"""Is this the baby on this record? Asked at hand-back and discharge, before a twin's dose, and to check a card."""

from collections.abc import Sequence
from dataclasses import dataclass

from kiosk.desk.details import clean_text
from kiosk.desk.session import Desk
from kiosk.identity.decision import Verdict, decide, judge
from kiosk.identity.gallery import Gallery
from kiosk.identity.matching import Match, Probes, examine, is_good
from kiosk.identity.modalities import Capture
from kiosk.identity.search import search
from kiosk.positions import Position
from kiosk.register.child import Child
from kiosk.register.events import SwapChecked
from kiosk.register.register import Entry

TRAIL_PAGE = 500
MOST_TRAIL_PAGES = 20  # more events than a camp's day; beyond them the whole register is searched anyway


@dataclass(frozen=True)
class Check:
    verdict: Verdict
    ask_for: Position | None = None  # when inconclusive: an enrolled position that might settle it
    others: Sequence[Match] = ()  # on a mismatch: who the baby may be, from today's babies or else from all


def verify(
    desk: Desk, child: Child, captures: Sequence[Capture], occasion: str = "", carer_matches: bool | None = None
) -> Check:
    """Every check is logged on the child's record, whatever its verdict."""
    child = desk.register.child(child.id)
    verdict = judge(examine(desk.register, child, Probes(captures)))
    desk.register.record(Entry(child.id, SwapChecked(verdict, clean_text(occasion), carer_matches)))
    if verdict is Verdict.MISMATCH:
        return Check(verdict, others=_who_else(desk, child, captures))
    return Check(verdict, _next_position(child, captures) if verdict is Verdict.INCONCLUSIVE else None)


def witness(
    desk: Desk, child: Child, verdict: Verdict, name: str, occasion: str = "", carer_matches: bool | None = None
) -> None:
    """Log the second person who was called to a check, and whether the carer or band fitted the record."""
    checked = SwapChecked(verdict, clean_text(occasion), carer_matches, clean_text(name))
    desk.register.record(Entry(child.id, checked))


def _who_else(desk: Desk, child: Child, captures: Sequence[Capture]) -> list[Match]:
    for among in _todays_babies(desk), None:
        found = search(desk.shared(Gallery), captures, among=among, without=[child.id])
        if candidates := decide(found.matches, found.searched)[1]:
            return candidates
    return []


def _todays_babies(desk: Desk) -> set[str]:
    babies: set[str] = set()
    for page in range(MOST_TRAIL_PAGES):
        todays = [event for event in desk.register.trail(TRAIL_PAGE, page * TRAIL_PAGE) if event.day == desk.today]
        if not todays:
            break
        babies.update(event.child for event in todays)
    return babies


def _next_position(child: Child, captures: Sequence[Capture]) -> Position | None:
    """The best sample that has no good capture against it yet, those not tried at all first."""
    tried = {capture.position: is_good(capture.position, capture.template) for capture in captures}
    open_samples = [sample.body for sample in child.samples if not tried.get(sample.body.position)]
    best = max(open_samples, key=lambda sample: (sample.position not in tried, sample.quality), default=None)
    return best.position if best else None
