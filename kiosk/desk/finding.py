"""Finding a child by finger or eye."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date

from kiosk.desk.session import Desk
from kiosk.desk.spelling import plain_words
from kiosk.identity.decision import FALSE_LIKELY_RATE, Outcome, decide, needed
from kiosk.identity.gallery import Gallery
from kiosk.identity.matching import Match, is_good
from kiosk.identity.modalities import Capture
from kiosk.identity.search import search
from kiosk.positions import FINGERS, Position, Trait
from kiosk.progress import Progress, silent
from kiosk.register.events import Details, Sex
from kiosk.register.faults import Damaged

ENOUGH_GOOD_CAPTURES = 2  # before "not found" is final: the first may be of a finger that was never enrolled
AGE_SLACK_DAYS, AGE_SLACK_SHARE = 45, 0.3  # "about eight months" is a wide window


@dataclass(frozen=True)
class Hints:
    """What the nurse can see or ask. They only reorder weak candidates."""

    sex: Sex | None = None
    born: date | None = None
    place: str = ""


NO_HINTS = Hints()


@dataclass(frozen=True)
class Finding:
    outcome: Outcome
    candidates: Sequence[Match] = ()  # best first; a "likely" outcome speaks of the first alone
    ask_for: Position | None = None  # what to capture next, or None once more would not help
    searched: int = 0


def load_index(desk: Desk, progress: Progress = silent) -> None:
    """Call in the background after signing in and after receiving a file. A search meanwhile waits for it."""
    desk.shared(Gallery).snapshot(list(Trait), progress)


def find(
    desk: Desk,
    captures: Sequence[Capture],
    hints: Hints = NO_HINTS,
    progress: Progress = silent,
    among: Collection[str] | None = None,
) -> Finding:
    """Call again with all the captures so far, for as long as the finding asks for another. Changes nothing."""
    if not captures:
        return Finding(Outcome.UNUSABLE, ask_for=FINGERS[0])
    found = search(desk.shared(Gallery), captures, progress, among=among)
    outcome, candidates = decide(found.matches, found.searched)
    if outcome is Outcome.NOT_FOUND and not found.complete:
        raise Damaged
    strong = needed(FALSE_LIKELY_RATE, found.searched)

    def rank(match: Match) -> tuple[bool, float]:
        is_strong = match.evidence >= strong
        return is_strong, match.evidence + (0 if is_strong else _fit(hints, match.child.details, desk.today))

    candidates.sort(key=rank, reverse=True)
    return Finding(outcome, candidates, _next_position(outcome, candidates, captures), found.searched)


def _fit(hints: Hints, details: Details, today: date) -> float:
    """Roughly what each hint is worth as evidence. A blank on either side counts for nothing."""
    fit = 0.0
    if hints.sex and details.sex:
        fit += 0.3 if hints.sex is details.sex else -1
    if hints.born and details.born:
        slack_days = AGE_SLACK_DAYS + AGE_SLACK_SHARE * (today - details.born).days
        fit += 0.5 if abs((hints.born - details.born).days) <= slack_days else -1
    if not details.protected and set(plain_words(hints.place)) & set(plain_words(details.place)):
        fit += 1  # families move, so another place is no argument against
    return fit


def _next_position(outcome: Outcome, candidates: Sequence[Match], captures: Sequence[Capture]) -> Position | None:
    good = sum(is_good(capture.position, capture.template) for capture in captures)
    if outcome is Outcome.LIKELY or (outcome is Outcome.NOT_FOUND and good >= ENOUGH_GOOD_CAPTURES):
        return None
    held = [position for match in candidates for position in match.child.positions]
    taken = {capture.position for capture in captures}
    return next((position for position in (*held, *FINGERS) if position not in taken), None)
