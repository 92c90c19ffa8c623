"""One child among all: screen the index, compare a shortlist, and examine the few that remain."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kiosk.identity.decision import CLEAR_LEAD, FALSE_LIKELY_RATE, FALSE_POSSIBLE_RATE, needed
from kiosk.identity.gallery import NOBODY, Gallery, Snapshot
from kiosk.identity.matching import Match, Pairing, Probes, examine, glance
from kiosk.identity.modalities import Capture
from kiosk.identity.screening import Shortlist, shortlist
from kiosk.identity.workers import in_parallel
from kiosk.positions import Position
from kiosk.progress import Progress, silent
from kiosk.register.child import Child
from kiosk.register.faults import Damaged
from kiosk.register.register import Register

LEAST_COMPARISONS = 30
COMPARISONS_PER_ROOT = 0.5  # times the root of the children searched: 50 at 10,000, and 160 at 100,000
FIRST_LOOK = 4  # the head of the shortlist, which settles most searches
SMALL_REGISTER = 1000  # up to here every search is thorough, and tries every capture in every slot
NEAR_MISS = 1.0  # a child this far short of "possible" is still examined
MOST_FINALISTS = 8


@dataclass(frozen=True)
class Found:
    matches: Sequence[Match]  # best first, whether or not any is good enough
    searched: int
    complete: bool  # False if damage hid some children, so that finding nobody proves nothing


def search(
    gallery: Gallery,
    captures: Sequence[Capture],
    progress: Progress = silent,
    *,
    thorough: bool = False,
    among: Collection[str] | None = None,
    without: Collection[str] = (),
) -> Found:
    """Stops at a clear match unless `thorough`. `progress` reports only on loading the index."""
    probes = Probes(captures)
    snapshot = gallery.snapshot(probes.traits, progress)
    eligible = _eligible(snapshot, among, without)
    searched, comparer = int(eligible.sum()), _Comparer(gallery.register, probes)
    small = searched <= SMALL_REGISTER

    comparisons = max(LEAST_COMPARISONS, int(COMPARISONS_PER_ROOT * math.sqrt(searched)))
    in_place = [Pairing(position, position) for position in probes.positions]
    listed = shortlist(snapshot, eligible, probes, in_place, comparisons)
    glances = comparer.glance(listed[:FIRST_LOOK])
    clear = needed(FALSE_LIKELY_RATE, searched) + CLEAR_LEAD
    if thorough or small or not any(match.evidence >= clear for match in glances):
        astray = shortlist(snapshot, eligible, probes, _mishaps(probes, every_capture=small), comparisons // 3)
        glances += comparer.glance(listed[FIRST_LOOK:] + astray)
    finalists = _finalists(glances, needed(FALSE_POSSIBLE_RATE, searched) - NEAR_MISS)
    return Found(comparer.examine(finalists), searched, snapshot.complete and not comparer.met_damage)


def _eligible(snapshot: Snapshot, among: Collection[str] | None, without: Collection[str]) -> NDArray[np.bool_]:
    """By number, the children who hold a sample that could match."""
    eligible = np.zeros(len(snapshot.children), np.bool_)
    for column in snapshot.columns.values():
        eligible[column.owners[column.owners != NOBODY]] = True
    if among is not None or without:
        ids = snapshot.children[: len(eligible)]
        eligible &= np.array([id not in without and (among is None or id in among) for id in ids], np.bool_)
    return eligible


def _mishaps(probes: Probes, *, every_capture: bool) -> list[Pairing]:
    """Wrong slots and mirrored cameras. One capture is enough to find the child; `examine` then places the rest."""
    return [
        Pairing(captured, enrolled, mirrored)
        for trait in probes.traits
        for captured in probes.of(trait)[: None if every_capture else 1]
        for enrolled in Position
        for mirrored in (False, True)
        if enrolled.trait is trait and (mirrored or enrolled != captured)
    ]


def _finalists(glances: Sequence[Match], least_evidence: float) -> list[Child]:
    best_first = sorted(glances, key=lambda match: -match.evidence)
    children = {match.child.id: match.child for match in best_first if match.evidence >= least_evidence}
    return list(children.values())[:MOST_FINALISTS]


class _Comparer:
    """Passes over a child who was erased meanwhile, or whose rows are damaged."""

    def __init__(self, register: Register, probes: Probes) -> None:
        self._register, self._probes = register, probes
        self.met_damage = False

    def glance(self, listed: Shortlist) -> list[Match]:
        def one(id: str, pairings: list[Pairing]) -> Match | None:
            child = self._register.find(id)
            return glance(self._register, child, self._probes, pairings) if child else None

        return self._each(one, listed)

    def examine(self, children: Sequence[Child]) -> list[Match]:
        matches = self._each(examine, [(self._register, child, self._probes) for child in children])
        return sorted(matches, key=lambda match: -match.evidence)

    def _each(self, compare: Callable[..., Match | None], tasks: Sequence[tuple]) -> list[Match]:
        def unless_damaged(task: tuple) -> Match | None:
            try:
                return compare(*task)
            except Damaged:
                self.met_damage = True
                return None

        return [match for match in in_parallel(unless_damaged, tasks) if match]
