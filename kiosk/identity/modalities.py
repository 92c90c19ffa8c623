"""Which recogniser serves which trait, and what it makes of a picture."""

from dataclasses import dataclass
from typing import Any

from kiosk.images import Image
from kiosk.modality import Modality, Retake, Template
from kiosk.positions import Position, Trait


@dataclass(frozen=True)
class Capture:
    """One finger or eye of the child at the desk, under the position that the nurse named."""

    position: Position
    template: Template


def modality_of(trait: Trait) -> Modality[Any]:
    """Imported on first use, so that a desk with no iris camera never pays for the iris."""
    if trait is Trait.FINGER:
        from kiosk.finger.modality import FINGER

        return FINGER
    from kiosk.iris.modality import IRIS

    return IRIS


def capture(position: Position, frame: Image) -> Capture | Retake:
    template = modality_of(position.trait).extract(frame)
    return template if isinstance(template, Retake) else Capture(position, template)
