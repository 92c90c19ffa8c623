"""Macro photos of a drawn baby's finger, for practice, the simulated camera and tests."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

import cv2
import numpy as np

from kiosk.images import Image
from kiosk.synthetic.finger.backdrops import Colour, distant_room
from kiosk.synthetic.finger.body import Build, Pose, paint, shading, skin_tone, surface, wrap
from kiosk.synthetic.finger.master import HEIGHT_PX, WIDTH_PX, Master, grow_master
from kiosk.synthetic.finger.skin import draw_skin, side_lit
from kiosk.synthetic.noise import Canvas, Plane, blur, to_bytes, unit

FRAME_SHAPE = (720, 1280)
RADIUS_PX = 150.0  # gives a ridge period of 10 px
STREAM = 7  # keeps these fingers apart from the ones that the models were trained on
SETTLING_FRAMES = 12


@lru_cache(maxsize=64)
def master_of(identity: int) -> Master:
    return grow_master(np.random.default_rng((STREAM, identity)))


def draw_finger_photo(
    identity: int,
    visit: int = 0,
    *,
    growth: float = 1.0,
    darkness: float | None = None,
    pose: Pose | None = None,
    backdrop: Colour | None = None,
) -> Image:
    """A 1280x720 BGR photo. The identity fixes the ridges and skin tone; the visit fixes pose, light and blemishes.

    A `backdrop` sets the picture's size. It may be another photo, which puts two fingers in the frame.
    """
    canvas = Canvas((STREAM, identity, visit, 1), *(FRAME_SHAPE if backdrop is None else backdrop.shape[:2]))
    uniform = canvas.uniform
    if darkness is None:
        darkness = np.random.default_rng((STREAM, identity, 2)).uniform(0, 0.85)
    if pose is None:
        radius_px = RADIUS_PX * growth * uniform(0.95, 1.08)
        pose = Pose(uniform(-70, 70), uniform(-15, 25), radius_px, uniform(-0.3, 0.3), uniform(-0.15, 0.15))
    build = Build()
    finger = surface(canvas, build, pose)
    ridges = wrap(_flat_skin(identity, visit), finger, pose.roll) * unit(4 * (1 - finger.outward))
    light = shading(canvas, build, finger) * (1 + uniform(0.06, 0.08) * ridges + 0.015 * canvas.noise(8))
    behind = distant_room(canvas) if backdrop is None else backdrop.astype(np.float32)
    picture = blur(paint(behind, finger.cover, light, skin_tone(darkness)), 0.8)
    return to_bytes(picture + 1.2 * canvas.random.standard_normal((*canvas.shape, 1), np.float32))


def _flat_skin(identity: int, visit: int) -> Plane:
    """A baby's wide ridges and thin valleys, with the creases and peeling of the day."""
    canvas = Canvas((STREAM, identity, visit, 3), HEIGHT_PX, WIDTH_PX)
    skin = draw_skin(canvas, master_of(identity).ridges)
    height = np.tanh(1.5 * (0.5 * (skin.relief + skin.ridges) + 0.4)) * (1 - 0.7 * skin.damage) - 0.6 * skin.damage
    return side_lit(height - height.mean(), (canvas.uniform(-0.3, 0.3), canvas.uniform(-0.3, 0.3)))


def moving_frames(photo: Image) -> Iterator[Image]:
    """Endless video of a photo, at a few milliseconds a frame: it slides in out of focus, settles, then trembles."""
    height, width = photo.shape[:2]
    for frame in count():
        unsettled = max(0.0, 1 - frame / SETTLING_FRAMES)
        motion = cv2.getRotationMatrix2D((width / 2, height), 1.2 * np.sin(frame / 9), 1)
        motion[:, 2] += (5 * np.sin(frame / 7), 4 * np.cos(frame / 11) + 0.2 * height * unsettled**2)
        moved = cv2.warpAffine(photo, motion, (width, height), borderMode=cv2.BORDER_REPLICATE)
        defocus_px = 1 + round(28 * unsettled)
        yield cv2.blur(moved, (defocus_px, defocus_px)) if unsettled else moved
