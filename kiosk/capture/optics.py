"""Whether a camera and its lens are fine enough for a newborn, judged on an adult. docs/cameras.md gives the method."""

from dataclasses import dataclass
from typing import cast

from kiosk.modality import Inspection, Retake
from kiosk.positions import Trait

NEWBORN_RIDGE_SHARE = 0.4  # of an adult's ridge period: about 0.18 mm against 0.46
NEWBORN_IRIS_SHARE = 0.8  # of an adult's iris: about 9.5 mm against 12
# From ridge to ridge, and across the iris. Drawings still match at 2.5 and 80; the rest is a margin for real lenses.
LEAST_PX = {Trait.FINGER: 4.0, Trait.IRIS: 100.0}


@dataclass(frozen=True)
class Optics:
    newborn_px: float  # what a newborn's ridge period or iris would measure at this distance
    needed_px: float

    @property
    def enough(self) -> bool:
        return self.newborn_px >= self.needed_px


def judge_optics(trait: Trait, adult: Inspection) -> Optics | Retake:
    if adult.retake:
        return adult.retake
    if trait is Trait.FINGER:
        return Optics(NEWBORN_RIDGE_SHARE * cast(float, adult.facts["ridge_period_px"]), LEAST_PX[trait])
    return Optics(NEWBORN_IRIS_SHARE * 2 * cast(dict[str, float], adult.facts["iris"])["radius"], LEAST_PX[trait])
