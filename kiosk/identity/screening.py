"""The first stage of a search: every index entry gets a rough score, and a few children go on."""

from collections.abc import Sequence
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from kiosk.identity.gallery import NOBODY, Snapshot
from kiosk.identity.matching import Pairing, Probes
from kiosk.identity.modalities import modality_of
from kiosk.identity.workers import in_parallel

COUNTED_SHARE = 0.05  # lower places earn nothing, so that one excellent finger outweighs four middling ones

Shortlist = list[tuple[str, list[Pairing]]]


def shortlist(
    snapshot: Snapshot, eligible: NDArray[np.bool_], probes: Probes, pairings: Sequence[Pairing], most: int
) -> Shortlist:
    """The most promising children first, each with the pairings in which they stood out.

    Rough scores are combined by their ranks, which need no calibration and mean the same for fingers and eyes.
    """
    pairings = [pairing for pairing in pairings if snapshot.columns[pairing.enrolled].blocks]
    merits = np.zeros((len(pairings), len(eligible)), np.float32)
    for merit, pairing, scores in zip(merits, pairings, _rough_scores(snapshot, probes, pairings), strict=True):
        owners = snapshot.columns[pairing.enrolled].owners
        rows = np.flatnonzero((owners != NOBODY) & eligible[owners])
        counted = max(most, int(COUNTED_SHARE * len(rows)))
        best = rows[_highest(scores[rows], counted)]
        np.maximum.at(merit, owners[best], np.log((counted + 1) / np.arange(1, len(best) + 1, dtype=np.float32)))
    totals = merits.sum(axis=0)
    return [
        (snapshot.children[number], [pairings[index] for index in np.flatnonzero(merits[:, number])])
        for number in _highest(totals, most)
        if totals[number] > 0
    ]


def _rough_scores(snapshot: Snapshot, probes: Probes, pairings: Sequence[Pairing]) -> list[NDArray[np.float32]]:
    def screen(task: tuple[Pairing, NDArray[np.uint8]]) -> NDArray[np.float32]:
        pairing, block = task
        return modality_of(pairing.enrolled.trait).screen(probes.template(pairing), block)

    blocks = [snapshot.columns[pairing.enrolled].blocks for pairing in pairings]
    tasks = [(pairing, block) for pairing, theirs in zip(pairings, blocks, strict=True) for block in theirs]
    scores = iter(in_parallel(screen, tasks))
    return [np.concatenate(list(islice(scores, len(theirs)))) for theirs in blocks]


def _highest(values: NDArray[np.float32], count: int) -> NDArray[np.intp]:
    """Where the `count` highest values lie, highest first."""
    top = np.argpartition(-values, count)[:count] if count < len(values) else np.arange(len(values))
    return top[np.argsort(-values[top], kind="stable")]
