"""The pictures themselves, whichever method reads them: dropping blurred ones, and measuring their quality."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kiosk.errors import Refusal
from kiosk.evaluation.manifest import Picture
from kiosk.identity.modalities import modality_of
from kiosk.identity.workers import in_parallel
from kiosk.images import read_image, to_grey
from kiosk.iris.iso import SHARPNESS_KERNEL, sharpness
from kiosk.positions import Trait
from kiosk.progress import Progress, silent

ISO_TITLES = {  # those that the iris paper plots
    "usable_iris_area": "Usable iris area (%)",
    "iris_sclera_contrast_any_pupil": "Iris-sclera contrast (%)",
    "grey_scale_utilisation": "Grey scale utilisation (bits)",
    "iris_radius": "Iris radius (pixels)",
    "pupil_iris_ratio": "Pupil-iris ratio (%)",
    "sharpness": "Sharpness (0 to 100)",
    "motion_blur": "Motion blur (1 is none)",
}


def drop_blurred(pictures: Sequence[Picture], least: float, progress: Progress = silent) -> list[Picture]:
    """Mark as dropped those under this ISO sharpness. An unreadable file stays, and counts as a failure."""

    def measure(picture: Picture) -> float | None:
        try:
            grey = to_grey(read_image(picture.path))
        except Refusal:
            return None
        return sharpness(grey) if min(grey.shape) >= len(SHARPNESS_KERNEL) else 0.0

    scores = in_parallel(measure, pictures, progress)
    if (best := max((score for score in scores if score is not None), default=least)) < least:
        raise Refusal("No picture is that sharp; the sharpest scores {best}.", best=f"{best:.3g}")
    return [
        replace(picture, dropped=score is not None and score < least)
        for picture, score in zip(pictures, scores, strict=True)
    ]


def measure_qualities(trait: Trait, pictures: Sequence[Picture], progress: Progress = silent) -> dict[str, list[float]]:
    """Each measure's title and its values, as the desk sees the pictures that were kept."""
    modality = modality_of(trait)

    def measure(picture: Picture) -> dict[str, float]:
        try:
            seen = modality.inspect(read_image(picture.path))
        except Refusal:
            return {}
        facts: dict[str, Any] = dict(seen.facts)
        values = {"Overall quality (0 to 100)": 100 * seen.quality}
        if "iso" in facts:
            values |= {title: facts["iso"][name] for name, title in ISO_TITLES.items()}
        if "ridge_period_px" in facts:
            values |= {"Minutiae": len(facts["minutiae"]), "Ridge period (pixels)": facts["ridge_period_px"]}
        return values

    columns = defaultdict(list)
    for values in in_parallel(measure, [picture for picture in pictures if not picture.dropped], progress):
        for title, value in values.items():
            columns[title].append(value)
    return dict(columns)
