"""A score matrix with who is who, and the other ways of counting it: by whole child, and by age."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from kiosk.evaluation.manifest import Picture
from kiosk.evaluation.rates import Scores

Flags = NDArray[np.bool_]

AGE_BANDS = {  # the first day of each
    "under 1 month": 0,
    "1 to 2 months": 30,
    "3 to 5 months": 91,
    "6 to 11 months": 182,
    "1 year": 365,
    "2 years and over": 730,
}


@dataclass(frozen=True)
class Trials:
    scores: Scores
    subjects: NDArray[np.intp]  # a number for each row's child
    identities: NDArray[np.intp]  # and for its finger or eye
    counted: Flags  # the pairs that are trials; symmetric, and false on the diagonal

    @property
    def genuine(self) -> Flags:
        return self.counted & (self.identities[:, None] == self.identities)

    @property
    def impostor(self) -> Flags:
        return self.counted & (self.identities[:, None] != self.identities)


def by_picture(scores: Scores, pictures: Sequence[Picture]) -> Trials:
    known = np.array([picture.identity is not None for picture in pictures])
    subjects = _numbered([picture.subject.casefold() for picture in pictures])
    identities = _numbered([picture.identity or "" for picture in pictures])
    return Trials(scores, subjects, identities, known[:, None] & known & ~np.eye(len(known), dtype=bool))


def by_child(scores: Scores, pictures: Sequence[Picture]) -> Trials | None:
    """Fuse a child's fingers, or eyes. None if every child has only one.

    A child's nth attempt is the nth picture of each position. Two attempts score the mean over the positions that could
    be compared, and are no trial if they share no position.
    """
    taken: Counter[str] = Counter()
    attempts: dict[tuple[str, int], int] = {}
    of_position = defaultdict(list)
    for row, picture in enumerate(pictures):
        if picture.identity:
            attempt = attempts.setdefault((picture.subject.casefold(), taken[picture.identity]), len(attempts))
            of_position[picture.position.casefold()].append((row, attempt))
            taken[picture.identity] += 1
    if len(attempts) == taken.total():
        return None
    total, compared = np.zeros((2, len(attempts), len(attempts)), np.float32)
    counted = np.zeros(total.shape, bool)
    for members in of_position.values():
        rows, their_attempts = zip(*members, strict=True)
        part, place = scores[np.ix_(rows, rows)], np.ix_(their_attempts, their_attempts)
        total[place] += np.nan_to_num(part)
        compared[place] += ~np.isnan(part)
        counted[place] = True
    np.fill_diagonal(counted, False)
    subjects = _numbered([subject for subject, _ in attempts])
    compared[compared == 0] = np.nan
    return Trials(total / compared, subjects, subjects, counted)


def by_age(trials: Trials, pictures: Sequence[Picture]) -> dict[str, Trials]:
    """A pair belongs to the age of its younger picture, the one that would have been enrolled."""
    ages = [-1 if picture.age_days is None else picture.age_days for picture in pictures]
    bands = (np.searchsorted(list(AGE_BANDS.values()), ages, side="right") - 1).astype(np.int8)
    younger = np.minimum(bands[:, None], bands)
    return {
        name: replace(trials, counted=trials.counted & (younger == band))
        for band, name in enumerate(AGE_BANDS)
        if band in bands
    }


def _numbered(labels: Sequence[str]) -> NDArray[np.intp]:
    return np.unique(labels, return_inverse=True)[1]
