"""From evidence to an answer. The more children are searched, the more evidence an answer needs."""

import math
from collections.abc import Sequence
from enum import StrEnum

from kiosk.identity.matching import AGREES, Match

# The share of searches for an unenrolled child that may end in each answer.
FALSE_LIKELY_RATE = 0.001
FALSE_DUPLICATE_RATE = 0.01
FALSE_POSSIBLE_RATE = 0.03
# A small register is judged as if it held this many. The spare evidence covers a camera that was never measured.
LEAST_SEARCHED = 1000
CLEAR_LEAD = 2.0  # over the runner-up
CONFIRMS = 5.0  # one swapped baby in 100,000 would pass
MOST_CANDIDATES = 5


class Outcome(StrEnum):
    LIKELY = "likely"
    POSSIBLE = "possible"
    NOT_FOUND = "not_found"
    UNUSABLE = "unusable"


class Verdict(StrEnum):
    CONFIRMED = "confirmed"
    MISMATCH = "mismatch"
    INCONCLUSIVE = "inconclusive"


def needed(false_rate: float, searched: int) -> float:
    """The evidence that some stranger among `searched` children reaches in `false_rate` of searches."""
    return math.log10(max(searched, LEAST_SEARCHED) / false_rate)


def decide(matches: Sequence[Match], searched: int) -> tuple[Outcome, list[Match]]:
    """The answer and its candidates, from matches that are in order, best first."""
    likely, possible = needed(FALSE_LIKELY_RATE, searched), needed(FALSE_POSSIBLE_RATE, searched)
    candidates = [match for match in matches if match.reaches(possible)][:MOST_CANDIDATES]
    if not candidates:
        return Outcome.NOT_FOUND, []
    best, *others = matches
    rivalled = any(other.evidence >= min(likely, best.evidence - CLEAR_LEAD) for other in others)
    clear = best.evidence >= likely and best.sound and not rivalled
    return Outcome.LIKELY if clear else Outcome.POSSIBLE, candidates


def duplicates_among(matches: Sequence[Match], searched: int) -> list[Match]:
    return [match for match in matches if match.reaches(needed(FALSE_DUPLICATE_RATE, searched))]


def judge(match: Match) -> Verdict:
    """One child's check. Only good samples can accuse, and only when nothing speaks for the child."""
    if match.evidence >= CONFIRMS and match.sound:
        return Verdict.CONFIRMED
    if match.differing and not match.agreeing and match.evidence < AGREES:
        return Verdict.MISMATCH
    return Verdict.INCONCLUSIVE
