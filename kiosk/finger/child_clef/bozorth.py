"""The BOZORTH3 matcher: link the lines that two webs share, grow the links into clusters, and count the links in the
largest set of clusters that agree. Where a minutia could pair two ways, NIST tries both; we keep the first.
"""

import math

import numpy as np
from numpy.typing import NDArray

from kiosk.compiled import jit
from kiosk.finger.child_clef.web import END, HEADING, HIGH_ANGLE, LOW_ANGLE, SQUARED_LENGTH, START, Web

Integers = NDArray[np.int32]
Floats = NDArray[np.float64]

# NIST's own settings.
FEWEST_MINUTIAE = 10
ANGLE_TOLERANCE = 11
LENGTH_TOLERANCE = 0.1  # of the sum of two squared lengths
SMALLEST_CLUSTER = 3
MOST_LINKS = 20_000

MOST_CLUSTERS = 256
SIZE, TURN, PROBE_X, PROBE_Y, REFERENCE_X, REFERENCE_Y = range(6)  # what is kept of a cluster
NONE = -1


def match(probe: Web, reference: Web) -> int:
    """NIST takes a score over 40 for the same finger."""
    if min(len(probe.points), len(reference.points)) < FEWEST_MINUTIAE:
        return 0
    return _match(*probe, *reference)


@jit
def _match(points: Integers, lines: Integers, their_points: Integers, their_lines: Integers) -> int:
    pairings, turns = _link(lines, their_lines, len(their_points))
    clusters, partners = _grow_clusters(pairings, turns, points, their_points)
    return _largest_agreement(clusters, partners, len(their_points))


@jit
def _link(mine: Integers, theirs: Integers, their_count: int) -> tuple[Integers, Integers]:
    """Two lines that are alike pair the minutiae at each end. Gives those pairings, two to a link, and each turn."""
    pairings, turns = np.empty(2 * MOST_LINKS, np.int32), np.empty(MOST_LINKS, np.int32)
    alike = np.empty(theirs.shape[1], np.bool_)
    count = first = last = 0
    for line in range(mine.shape[1]):
        low, high, squared = mine[LOW_ANGLE, line], mine[HIGH_ANGLE, line], mine[SQUARED_LENGTH, line]
        while first < len(alike) and theirs[LOW_ANGLE, first] < low - ANGLE_TOLERANCE:
            first += 1
        while last < len(alike) and theirs[LOW_ANGLE, last] <= low + ANGLE_TOLERANCE:
            last += 1
        shortest = np.int32(math.ceil(squared * (1 - LENGTH_TOLERANCE) / (1 + LENGTH_TOLERANCE)))
        longest = np.int32(squared * (1 + LENGTH_TOLERANCE) / (1 - LENGTH_TOLERANCE))
        highs, lengths = theirs[HIGH_ANGLE, first:last], theirs[SQUARED_LENGTH, first:last]
        for at in range(len(highs)):  # free of branches, so that it vectorises
            alike[at] = (
                (abs(highs[at] - high) <= ANGLE_TOLERANCE) & (lengths[at] >= shortest) & (lengths[at] <= longest)
            )
        for at in range(len(highs)):
            if alike[at] and count < MOST_LINKS:
                pairings[2 * count] = mine[START, line] * their_count + theirs[START, first + at]
                pairings[2 * count + 1] = mine[END, line] * their_count + theirs[END, first + at]
                turns[count] = mine[HEADING, line] - theirs[HEADING, first + at]
                count += 1
    return pairings[: 2 * count], turns[:count]


@jit
def _grow_clusters(pairings: Integers, turns: Integers, mine: Integers, theirs: Integers) -> tuple[Floats, Integers]:
    """Each cluster, and the partner that it gives each of the probe's minutiae. Well-linked pairings seed first."""
    latest, earlier = np.full(len(mine) * len(theirs), NONE, np.int32), np.empty(len(pairings), np.int32)
    degrees = np.zeros(len(latest), np.int32)
    for end, pairing in enumerate(pairings):  # chains together the ends of links that meet
        earlier[end], latest[pairing] = latest[pairing], end
        degrees[pairing] += 1
    seeds = np.flatnonzero(degrees > 1)
    clusters, partners = np.zeros((MOST_CLUSTERS, 6)), np.empty((MOST_CLUSTERS, len(mine)), np.int32)
    used, members, taken = (
        np.zeros(len(turns), np.bool_),
        np.empty(len(turns), np.int32),
        np.empty(len(theirs), np.bool_),
    )
    queue, count = np.empty(len(mine), np.int32), 0
    for seed in seeds[np.argsort(-degrees[seeds])]:
        if count == MOST_CLUSTERS or latest[seed] == NONE:
            continue
        partner = partners[count]
        partner[:], taken[:] = NONE, False
        partner[seed // len(theirs)], taken[seed % len(theirs)] = seed % len(theirs), True
        queue[0], queued, visited, size = seed, 1, 0, 0
        while visited < queued:
            end, latest[queue[visited]] = latest[queue[visited]], NONE
            visited += 1
            while end != NONE:
                own, other = divmod(pairings[end ^ 1], len(theirs))
                if not used[end // 2] and partner[own] == NONE and not taken[other]:
                    partner[own], taken[other], queue[queued] = other, True, pairings[end ^ 1]
                    queued += 1
                if not used[end // 2] and partner[own] == other:
                    used[end // 2], members[size] = True, end // 2
                    size += 1
                end = earlier[end]
        if size >= SMALLEST_CLUSTER:
            _describe(members[:size], pairings, turns, mine, theirs, clusters[count])
            count += clusters[count, SIZE] >= SMALLEST_CLUSTER
    return clusters[:count], partners[:count]


@jit
def _describe(
    links: Integers, pairings: Integers, turns: Integers, mine: Integers, theirs: Integers, cluster: Floats
) -> None:
    """Count the links that turn as the cluster does on average, and find their middle on each finger."""
    mean_turn = 0.0
    for link in links:
        mean_turn += _apart(turns[link], turns[links[0]])
    cluster[:], cluster[TURN] = 0, turns[links[0]] + mean_turn / len(links)
    for link in links:
        if abs(_apart(turns[link], cluster[TURN])) <= ANGLE_TOLERANCE:
            cluster[SIZE] += 1
            for end in range(2):
                own, other = divmod(pairings[2 * link + end], len(theirs))
                for axis in range(2):
                    cluster[PROBE_X + axis] += mine[own, axis]
                    cluster[REFERENCE_X + axis] += theirs[other, axis]
    cluster[PROBE_X:] /= 2 * max(cluster[SIZE], 1)


@jit
def _largest_agreement(clusters: Floats, partners: Integers, their_count: int) -> int:
    """From each cluster in turn, add the later ones that agree with all those so far."""
    chosen, best = np.empty(len(clusters), np.int64), 0.0
    for first in range(len(clusters)):
        chosen[0], count, total = first, 1, clusters[first, SIZE]
        for other in range(first + 1, len(clusters)):
            for one in chosen[:count]:
                if not _lie_alike(clusters, one, other) or _overlap(partners[one], partners[other], their_count):
                    break
            else:
                chosen[count], count, total = other, count + 1, total + clusters[other, SIZE]
        best = max(best, total)
    return int(best)


@jit
def _lie_alike(clusters: Floats, one: int, other: int) -> bool:
    """Whether two clusters turn alike, and the line between them is alike on the two fingers."""
    difference = _apart(clusters[other, TURN], clusters[one, TURN])
    if abs(difference) > ANGLE_TOLERANCE:
        return False
    x, y = clusters[other, PROBE_X] - clusters[one, PROBE_X], clusters[other, PROBE_Y] - clusters[one, PROBE_Y]
    their_x = clusters[other, REFERENCE_X] - clusters[one, REFERENCE_X]
    their_y = clusters[other, REFERENCE_Y] - clusters[one, REFERENCE_Y]
    squared, their_squared = x * x + y * y, their_x * their_x + their_y * their_y
    if abs(squared - their_squared) > LENGTH_TOLERANCE * (squared + their_squared):
        return False
    turn = math.degrees(math.atan2(y, x) - math.atan2(their_y, their_x))
    return abs(_apart(turn, clusters[one, TURN] + difference / 2)) <= ANGLE_TOLERANCE


@jit
def _overlap(partner: Integers, other_partner: Integers, their_count: int) -> bool:
    """Whether two clusters share a minutia, on either finger."""
    taken = np.zeros(their_count, np.bool_)
    taken[partner[partner != NONE]] = True
    return bool(((other_partner != NONE) & ((partner != NONE) | taken[other_partner])).any())


@jit
def _apart(degrees: float, other: float) -> float:
    return degrees - other - 360 * math.floor((degrees - other) / 360 + 0.5)
