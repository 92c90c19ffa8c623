"""Drawn photos and their templates, made once for all the finger tests."""

from functools import cache

from kiosk.finger.modality import FINGER
from kiosk.modality import Retake
from kiosk.synthetic.finger.photo import draw_finger_photo

STRANGERS_BELOW = 20  # about the highest that different real fingers score
SAME_ABOVE = 60

photo = cache(draw_finger_photo)


@cache
def template(identity, visit=0):
    return extracted(photo(identity, visit))


def extracted(frame):
    found = FINGER.extract(frame)
    assert not isinstance(found, Retake), found
    return found


def score(frame, identity):
    return FINGER.compare(extracted(frame), template(identity))
