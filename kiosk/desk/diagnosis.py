"""Whether this computer, this stick and this program are fit for a day's work."""

import hashlib
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import numpy as np

from kiosk.capture.devices import list_devices
from kiosk.desk import safekeeping, session
from kiosk.desk.session import Desk
from kiosk.errors import Refusal
from kiosk.identity.modalities import modality_of
from kiosk.images import Image
from kiosk.modality import Retake
from kiosk.positions import Trait
from kiosk.progress import Progress, silent
from kiosk.resources import CHECKSUMS, FROZEN, MODELS, PROGRAM

BACKUP_DAYS = 7


@dataclass(frozen=True)
class Finding:
    subject: str
    problem: Refusal | None  # a sentence that the window can translate
    blocking: bool = True  # a missing camera or backup does not stop care


def quick_checks(folder: Path, desk: Desk | None = None) -> list[Finding]:
    """What the window checks quietly at start. The last backup is known only after signing in."""
    findings = [
        Finding("models", _model_problem()),
        Finding("storage", _storage_problem(folder)),
        Finding("cameras", _camera_problem(), blocking=False),
        Finding("clock", _clock_problem(desk), blocking=False),
    ]
    return findings + ([Finding("backup", _backup_problem(desk), blocking=False)] if desk else [])


def slow_checks(progress: Progress = silent) -> Iterator[Finding]:
    if FROZEN:
        yield Finding("program", _program_problem(progress))
    yield from self_tests()


def self_tests() -> list[Finding]:
    return [Finding(f"{trait} recognition", self_test(trait)) for trait in Trait]


def self_test(trait: Trait) -> Refusal | None:
    """Tell two drawn children apart, by every path that a search takes. This also loads all the compiled code."""
    modality, draw = modality_of(trait), _drawing(trait)
    fault = Refusal("Recognition does not work on this computer; use cards and names, and report it.")
    frames = draw(1, 0), draw(1, 1), draw(2, 0)
    probe, same, other = templates = [modality.extract(frame) for frame in frames]
    if any(isinstance(template, Retake) for template in templates) or not modality.assess(frames[0]).outlines:
        return fault
    same, other = (modality.load(modality.dump(template)) for template in (same, other))
    probe = modality.mirror(modality.mirror(probe))
    entries = np.stack([np.frombuffer(modality.index_entry(template), np.uint8) for template in (same, other)])
    scores = [
        modality.screen(probe, entries).tolist(),
        *([compare(probe, same), compare(probe, other)] for compare in (modality.compare, modality.compare_closely)),
    ]
    return None if all(true > np.nan_to_num(false, nan=-np.inf) for true, false in scores) else fault


def _drawing(trait: Trait) -> Callable[[int, int], Image]:
    from kiosk.synthetic.eye.photo import draw_eye_photo
    from kiosk.synthetic.finger.photo import draw_finger_photo

    return draw_finger_photo if trait is Trait.FINGER else draw_eye_photo


def _model_problem() -> Refusal | None:
    """Each model's card states its checksum."""
    for name in sorted({path.stem for path in MODELS.iterdir() if path.suffix in (".onnx", ".md")}):
        model, card = MODELS / f"{name}.onnx", MODELS / f"{name}.md"
        if not card.exists() or _checksum(model).encode() not in card.read_bytes():
            return _spoiled(model.name)
    return None


def _program_problem(progress: Progress) -> Refusal | None:
    lines = (PROGRAM / CHECKSUMS).read_text("utf-8", "replace").splitlines() if (PROGRAM / CHECKSUMS).exists() else []
    for done, line in enumerate(lines):
        progress(done, len(lines))
        checksum, _, name = line.partition("  ")
        if _checksum(PROGRAM / name) != checksum:
            return _spoiled(name)
    return None if lines else _spoiled(CHECKSUMS)


def _checksum(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return "unreadable"


def _spoiled(name: str) -> Refusal:
    return Refusal("{file} is missing or damaged; copy the program to the stick again.", file=name)


def _storage_problem(folder: Path) -> Refusal | None:
    nearest = next(path for path in (folder.absolute(), *folder.absolute().parents) if path.exists())
    if not os.access(nearest, os.W_OK):
        return Refusal("The stick is read-only, so nothing can be saved; check its lock switch.")
    return safekeeping.storage_warning(nearest)


def _camera_problem() -> Refusal | None:
    return None if list_devices() else Refusal("No camera is plugged in; cards and names still work.")


def _clock_problem(desk: Desk | None) -> Refusal | None:
    if session.clock_looks_wrong(desk) if desk else date.today() < session.EARLIEST_PLAUSIBLE_DAY:
        return Refusal("The computer's date, {today}, looks wrong.", today=date.today())
    return None


def _backup_problem(desk: Desk) -> Refusal | None:
    changes, made = safekeeping.changes_since_backup(desk), safekeeping.backups(desk)
    if changes and not (made and 0 <= (desk.today - made[-1].day).days <= BACKUP_DAYS):
        return Refusal("There is no recent backup; changes not backed up: {count}.", count=changes)
    return None
