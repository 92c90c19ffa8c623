"""The parts of a child that the kiosk can enrol."""

from enum import StrEnum


class Trait(StrEnum):
    FINGER = "finger"
    IRIS = "iris"


class Position(StrEnum):
    LEFT_THUMB = "left_thumb"
    RIGHT_THUMB = "right_thumb"
    LEFT_INDEX = "left_index"
    RIGHT_INDEX = "right_index"
    LEFT_EYE = "left_eye"
    RIGHT_EYE = "right_eye"

    @property
    def trait(self) -> Trait:
        return Trait.IRIS if self.endswith("eye") else Trait.FINGER


FINGERS = tuple(position for position in Position if position.trait is Trait.FINGER)
EYES = tuple(position for position in Position if position.trait is Trait.IRIS)
