"""A whole finger as a lit, rounded solid, painted over a picture."""

from dataclasses import dataclass

import cv2
import numpy as np

from kiosk.synthetic.finger.backdrops import Colour, tinted
from kiosk.synthetic.finger.master import WIDTH_PX
from kiosk.synthetic.noise import Canvas, Plane, unit

MASTER_PX_PER_RADIUS = 120.0


@dataclass(frozen=True)
class Build:
    """One finger's proportions, in radii (half its width at the pad)."""

    cap: float = 1.1  # from the very tip to full width
    pad: float = 3.0  # from the very tip to the first joint
    taper: float = 0.02  # widening per radius of length
    waist: float = 0.03  # narrowing at the joint
    bend: float = 0.0
    flare: float = 0.0  # how fast it spreads into the hand below the joint, as a thumb does
    crease: float = 0.25  # how dark the joint's crease is, 0 to 1


@dataclass(frozen=True)
class Pose:
    x: float  # the middle of the pad, in pixels from the picture's centre
    y: float
    radius_px: float
    angle: float = 0.0  # clockwise from pointing up
    roll: float = 0.0  # about its own axis


@dataclass(frozen=True)
class Surface:
    """Where each pixel of a picture lies on a finger."""

    across: Plane  # radii from the axis
    along: Plane  # radii from the very tip
    outward: Plane  # 0 on the axis and 1 on the outline
    cover: Plane  # 1 on the finger and 0 off it
    radius_px: float


def any_build(canvas: Canvas) -> Build:
    uniform = canvas.uniform
    crease = uniform(0.05, 0.4) if canvas.chance(0.8) else 0.0
    pad = uniform(2.5, 3.7) if crease else 3.6
    slim = canvas.chance(0.75)  # otherwise a plain rod
    return Build(
        cap=uniform(0.9, 2.0) if slim else 1.0,
        pad=pad,
        taper=slim * uniform(-0.01, 0.07),
        waist=slim * uniform(0, 0.16) * (crease > 0),
        bend=slim * uniform(-0.02, 0.02),
        flare=uniform(0.02, 0.4) if slim and canvas.chance(0.25) else 0.0,
        crease=crease,
    )


def surface(canvas: Canvas, build: Build, pose: Pose) -> Surface:
    x, y = (canvas.x - pose.x) / pose.radius_px, (canvas.y - pose.y) / pose.radius_px
    cosine, sine = float(np.cos(pose.angle)), float(np.sin(pose.angle))
    down = y * cosine - x * sine
    across, along = x * cosine + y * sine + build.bend * down**2, down + 1.5
    width = 1 + build.taper * np.clip(down, -2, 6) - build.waist / (1 + 4 * (along - build.pad) ** 2)
    width += build.flare * np.maximum(along - build.pad - 1, 0) ** 2
    outward = np.sqrt((across / width) ** 2 + np.maximum(1 - along / build.cap, 0) ** 2)
    return Surface(across, along, outward, unit((1 - outward) * pose.radius_px + 0.5), pose.radius_px)


def wrap(flat_skin: Plane, finger: Surface, roll: float) -> Plane:
    """A master-sized picture laid round the finger, so that it is foreshortened towards the sides."""
    turn = np.arcsin(np.clip(0.92 * finger.across, -1, 1)) + roll
    x, y = WIDTH_PX / 2 + MASTER_PX_PER_RADIUS / 0.92 * turn, MASTER_PX_PER_RADIUS * finger.along
    return cv2.remap(flat_skin, x, y, cv2.INTER_LINEAR)


def shading(canvas: Canvas, build: Build, finger: Surface) -> Plane:
    """Light on the bare solid, about 1 where it faces the camera."""
    uniform = canvas.uniform
    facing = np.sqrt(unit(1 - finger.outward**2))
    rounding = uniform(0.05, 0.7)
    light = 1 - rounding + rounding * facing + uniform(-0.2, 0.2) * np.clip(finger.across, -1, 1)
    light *= 1 + uniform(-0.06, 0.04) * np.clip(finger.along - 1.5, -2, 6)
    line = finger.along + uniform(-0.12, 0.12) * finger.across + uniform(-0.05, 0.12) * finger.across**2
    for place in (build.pad, build.pad + uniform(0, 0.25), build.pad + 2.6, build.pad + 2.9):
        light *= 1 - uniform(0.4, 1) * build.crease / (
            1 + ((line - place) / max(uniform(0.02, 0.06), 0.6 / finger.radius_px)) ** 2
        )
    return light


def paint(picture: Colour, cover: Plane, light: Plane, tone: Colour) -> Colour:
    return cv2.blendLinear(tinted(light, tone), picture, cover, 1 - cover)


def skin_tone(darkness: float) -> Colour:
    """From very light (0) to very dark (1)."""
    return (np.array([178, 190, 232]) * np.array([0.2, 0.25, 0.36]) ** darkness).astype(np.float32)
