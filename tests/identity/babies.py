"""Made-up babies for the tests of searching and deciding: real templates and matchers, but no pictures to draw."""

from functools import cache

import numpy as np

from kiosk.desk import consent
from kiosk.desk.enrolling import Review, enrol
from kiosk.evaluation.made_templates import make_eye, make_finger
from kiosk.finger.template import build_template
from kiosk.identity.modalities import Capture, modality_of
from kiosk.iris.template import template_from
from kiosk.positions import FINGERS, Position, Trait
from kiosk.register.events import Details

LT, RT, LI, RI, LE, RE = Position
AGREED = consent.answered(biometrics=True, sharing=False)
ADULT = 999


@cache
def template(baby, position, visit=0, quality=0.95):
    """Each visit misses some minutiae and misplaces the rest, or turns the eye and adds noise."""
    own, day = (np.random.default_rng((baby, list(Position).index(position), *more)) for more in ((), (visit + 1,)))
    if position.trait is Trait.IRIS:
        eye = make_eye(own)
        strip, mask = (np.roll(plane, visit, axis=1) for plane in (eye.strip, eye.mask))
        return template_from(strip + day.normal(0, 2, strip.shape), mask, quality)
    finger = make_finger(own, least_half_width_px=100)
    minutiae = finger.minutiae[day.random(len(finger.minutiae)) < 0.9]
    return build_template(minutiae + day.normal(0, (1, 1, 0.05, 0), minutiae.shape), finger.field, quality)


def captures(baby, positions=FINGERS, visit=1, quality=0.95):
    return [Capture(position, template(baby, position, visit, quality)) for position in positions]


def in_slot(position, capture):
    return Capture(position, capture.template)


def mirrored(taken):
    return [Capture(one.position, modality_of(one.position.trait).mirror(one.template)) for one in taken]


def enrolled(desk, baby, positions=FINGERS, quality=0.95, **details):
    """Put straight into the register, with no search."""
    return enrolled_with(desk, captures(baby, positions, 0, quality), **details)


def enrolled_with(desk, taken, **details):
    return enrol(desk, Details(**details), AGREED, taken, reviewed=Review()).child


def ids(matches):
    return [match.child.id for match in matches]
