"""Labelled sets of made-up fingers and eyes, in the form that `kiosk evaluate` reads."""

import csv
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from kiosk.errors import Refusal
from kiosk.evaluation.manifest import COLUMNS, MANIFEST_NAME, MAX_PICTURES
from kiosk.files import replacing
from kiosk.identity.workers import THREADS, in_parallel
from kiosk.images import Image, write_image
from kiosk.positions import EYES, FINGERS, Trait
from kiosk.progress import Progress, silent
from kiosk.synthetic.eye.photo import draw_eye_photo
from kiosk.synthetic.finger.photo import draw_finger_photo

FIRST_IDENTITY = 2_000_000  # above those that practice and the recipes draw
RETRACTED_SHARE = 0.3  # of the children: seen at an eye examination, with drops and a retractor


def require_room(folder: Path, pictures: int) -> None:
    if pictures > MAX_PICTURES:
        raise Refusal("A set can hold at most {limit} pictures; make several, with other seeds.", limit=MAX_PICTURES)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Refusal("{folder} is in use; name a new or empty folder.", folder=folder.name)


def drawn_identities(trait: Trait, count: int, samples: int, seed: int) -> Iterator[list[Image]]:
    """The samples of each finger or eye. Sets with different seeds share none."""
    draw = partial(_draw_finger if trait is Trait.FINGER else _draw_eye, samples=samples)
    identities = range(FIRST_IDENTITY + seed * MAX_PICTURES, FIRST_IDENTITY + (seed + 1) * MAX_PICTURES)[:count]
    for first in range(0, count, THREADS):
        yield from in_parallel(draw, identities[first : first + THREADS])


def save_set(
    folder: Path, trait: Trait, identities: Iterable[list[Image]], count: int, progress: Progress = silent
) -> Path:
    """Write the pictures, then the manifest, whose path is returned. A set that is not finished is removed."""
    positions, suffix = (FINGERS, "jpg") if trait is Trait.FINGER else (EYES, "png")
    rows: list[tuple[str, str, str]] = []
    folder.mkdir(parents=True, exist_ok=True)
    try:
        for number, frames in enumerate(identities):
            subject, position = f"{number // len(positions) + 1:05}", positions[number % len(positions)]
            for sample, frame in enumerate(frames, 1):
                rows.append((name := f"{subject}-{position}-{sample}.{suffix}", subject, position))
                write_image(folder / name, frame)
            progress(number + 1, count)
        with replacing(folder / MANIFEST_NAME) as draft, draft.open("w", newline="") as file:
            csv.writer(file).writerows([COLUMNS, *rows])
    except BaseException:
        for name, _, _ in rows:
            (folder / name).unlink(missing_ok=True)
        raise
    return folder / MANIFEST_NAME


def _draw_finger(identity: int, samples: int) -> list[Image]:
    darkness = np.random.default_rng(identity // len(FINGERS)).uniform(0, 0.85)
    return [draw_finger_photo(identity, visit, darkness=darkness) for visit in range(samples)]


def _draw_eye(identity: int, samples: int) -> list[Image]:
    random = np.random.default_rng(identity // len(EYES))
    if random.random() < RETRACTED_SHARE:
        dilations = random.uniform(0.55, 0.72, samples).tolist()
        return [draw_eye_photo(identity, visit, retracted=True, dilation=wide) for visit, wide in enumerate(dilations)]
    return [draw_eye_photo(identity, visit) for visit in range(samples)]
