"""The first stage of a search: every index entry gets a rough score, and a few children go on."""

from collections.abc import Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from kiosk.identity.gallery import NOBODY, Snapshot
from kiosk.identity.matching import Pairing, Probes
from kiosk.identity.modalities import modality_of
from kiosk.identity.workers import in_parallel

COUNTED_SHARE = 0.03  # lower scores earn nothing, so that one excellent finger outweighs four middling ones

Scores = NDArray[np.float32]
Shortlist = list[tuple[str, list[Pairing]]]


def shortlist(
    snapshot: Snapshot, eligible: NDArray[np.bool_], probes: Probes, pairings: Sequence[Pairing], comparisons: int
) -> Shortlist:
    """The most promising children first, each with the pairings in which they stood out: about so many in all."""
    merits = np.zeros((len(pairings), len(eligible)), np.float32)
    screened = _screen(snapshot, eligible, probes, pairings)
    for trait in probes.traits:
        theirs = [index for index in screened if pairings[index].enrolled.trait is trait]
        floor, unit = _upper_tail([screened[index][1] for index in theirs], least=comparisons)
        for index in theirs:
            owners, scores = screened[index]
            high = scores >= floor
            np.maximum.at(merits[index], owners[high], (scores[high] - floor) / unit + 1e-3)
    totals, listed = merits.sum(axis=0), []
    standing_out = np.flatnonzero(totals)
    for number in standing_out[np.argsort(-totals[standing_out], kind="stable")]:
        if comparisons <= 0:
            break
        listed.append(
            (snapshot.children[number], [pairings[index] for index in np.flatnonzero(merits[:, number]).tolist()])
        )
        comparisons -= len(listed[-1][1])
    return listed


def _screen(
    snapshot: Snapshot, eligible: NDArray[np.bool_], probes: Probes, pairings: Sequence[Pairing]
) -> dict[int, tuple[NDArray[np.int32], Scores]]:
    """The eligible owners and their rough scores, by the index of each pairing that has any."""

    def screen(task: tuple[Pairing, NDArray[np.uint8]]) -> Scores:
        pairing, block = task
        return modality_of(pairing.enrolled.trait).screen(probes.template(pairing), block)

    tasks = [(pairing, block) for pairing in pairings for block in snapshot.columns[pairing.enrolled].blocks]
    by_block, screened = iter(in_parallel(screen, tasks)), {}
    for index, pairing in enumerate(pairings):
        column = snapshot.columns[pairing.enrolled]
        scores, wanted = list(islice(by_block, len(column.blocks))), (column.owners != NOBODY) & eligible[column.owners]
        if wanted.any():
            screened[index] = column.owners[wanted], np.concatenate(scores)[wanted]
    return screened


def _upper_tail(columns: Sequence[Scores], least: int) -> tuple[float, float]:
    """Where this search's highest scores begin, and their usual excess over that.

    Nearly all are strangers', so an excess in these units means the same for fingers and eyes, with no calibration.
    """
    if not columns:
        return 0, 1
    scores = np.concatenate(columns)
    below = max(0, len(scores) - max(least, int(COUNTED_SHARE * len(scores))))
    highest = np.partition(scores, below)[below:]
    return float(highest[0]), float(np.median(highest - highest[0])) or 1
