"""The leakage filter: does a generated eye match any eye that the generator was trained on?"""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kiosk.errors import Refusal
from kiosk.evaluation.manifest import picture_files
from kiosk.identity.calibration import best_of, calibrations
from kiosk.identity.workers import in_parallel
from kiosk.images import Image, read_image
from kiosk.iris.modality import IRIS
from kiosk.iris.template import IrisTemplate, template_from
from kiosk.modality import Retake
from kiosk.positions import Trait
from kiosk.progress import Progress, silent

# In decades, after allowing for the number of comparisons. By chance alone a quarter of all new eyes reach this and
# are dropped: another sample costs nothing, and a leak cannot be called back.
LEAK_EVIDENCE = 0.5


@dataclass(frozen=True)
class TrainingEye:
    path: Path
    digest: str  # of the pixels, so that a generator can name what it saw without holding it
    template: IrisTemplate


def read_training_eyes(folder: Path, progress: Progress = silent) -> list[TrainingEye]:
    """The pictures in which an iris can be read. The filter cannot protect the others, so nothing may train on them."""

    def read(path: Path) -> TrainingEye | None:
        frame = read_image(path)
        template = _bare_template(frame)
        return TrainingEye(path, hashlib.sha256(frame.data).hexdigest()[:16], template) if template else None

    eyes = [eye for eye in in_parallel(read, picture_files(folder), progress) if eye]
    if not eyes:
        raise Refusal("No picture in {folder} shows an iris that can be read.", folder=folder.name)
    return eyes


def is_safe(sample: Image, training: Sequence[TrainingEye]) -> bool:
    """False if it matches at any turn, mirrored or not; and false if it cannot be read, and so cannot be checked."""
    template = _bare_template(sample)
    if template is None:
        return False
    scores = [IRIS.compare_closely(one, eye.template) for one in (template, IRIS.mirror(template)) for eye in training]
    known = [score for score in scores if not math.isnan(score)]
    return bool(known) and best_of([calibrations()[Trait.IRIS].evidence(max(known))] * len(known)) < LEAK_EVIDENCE


def _bare_template(frame: Image) -> IrisTemplate | None:
    """Without its traces: the desk discounts the noise and reflections that two frames share, and a copy shares all."""
    template = IRIS.extract(frame)
    return None if isinstance(template, Retake) else template_from(template.strip, template.mask, template.quality)
