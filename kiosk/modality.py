"""What fingers and irises both offer, so that capture, identity and evaluation are each written once."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from kiosk.images import Image


class Retake(StrEnum):
    """Why a frame will not do, as something that the nurse can act on."""

    NO_FINGER = "No fingertip is in the picture."
    WHICH_FINGER = "Show only the baby's fingertip."
    WIPE = "Wipe the finger."
    NO_EYE = "No open eye is in the picture."
    EYE_COVERED = "Wait until the eye opens wider."
    NOT_INFRARED = "The iris needs the near-infrared camera; this picture is in colour."
    CLOSER = "Move closer."
    FURTHER = "Move back a little."
    CENTRE = "Move to the middle of the picture."
    HOLD_STILL = "Hold still: the picture is blurred."
    TOO_DARK = "It is too dark."
    GLARE = "There is glare: shade or tilt the camera."


@dataclass(frozen=True)
class Assessment:
    """A quick verdict on a live frame. With no hint, the frame is good enough to be taken unasked."""

    quality: float  # 0 to 1
    hint: Retake | None
    outlines: tuple[NDArray[np.float32], ...] = ()  # closed curves of (x, y), in the frame's pixels


@dataclass(frozen=True)
class Inspection:
    """Everything that extraction saw in one picture."""

    quality: float
    retake: Retake | None
    facts: Mapping[str, object]  # plain JSON values, positions in the picture's pixels
    stages: Mapping[str, Image]  # a picture of each stage, in order


class Template(Protocol):
    @property
    def quality(self) -> float:
        """0 to 1: how well this sample can be expected to match."""


T = TypeVar("T", bound=Template)


class Method(Protocol[T]):
    """Enough to be evaluated. Safe to call from several threads."""

    def extract(self, frame: Image) -> T | Retake:
        """A template, unless the frame is hopeless."""

    def compare(self, probe: T, reference: T) -> float:
        """Similarity, higher for the same finger or eye; NaN where the two overlap too little to tell."""

    def inspect(self, frame: Image) -> Inspection: ...


class Modality(Method[T], Protocol[T]):
    """Enough to run a desk."""

    @property
    def version(self) -> str:
        """Changes whenever learned descriptors, codes or index entries would."""

    @property
    def entry_bytes(self) -> int: ...

    def assess(self, frame: Image) -> Assessment: ...

    def compare_closely(self, probe: T, reference: T) -> float:
        """As `compare`, and on its scale, but with no short cuts: for checking one child."""

    def mirror(self, template: T) -> T:
        """The template that a mirroring camera would have given."""

    def dump(self, template: T) -> bytes:
        """The stored form: physical quantities, which a later matcher can still use."""

    def load(self, stored: bytes) -> T:
        """The reverse of `dump`, rebuilding whatever was learned under another version."""

    def index_entry(self, template: T) -> bytes:
        """The `entry_bytes` that stand for a template in the first stage of a search."""

    def screen(self, probe: T, entries: NDArray[np.uint8]) -> NDArray[np.float32]:
        """A rough similarity to each row of index entries. Releases the GIL."""
