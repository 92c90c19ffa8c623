"""Small pictures of whole scenes, with where their fingertips are: what the fingertip finder learns from.

Skin takes any hue here, and a third of the scenes are grey, so that colour says nothing about what is a finger.
"""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from kiosk.images import Image
from kiosk.synthetic.finger import backdrops
from kiosk.synthetic.finger.backdrops import Colour, any_colour, tinted
from kiosk.synthetic.finger.body import MASTER_PX_PER_RADIUS, Pose, any_build, paint, shading, skin_tone, surface, wrap
from kiosk.synthetic.finger.master import HEIGHT_PX, WIDTH_PX, Master
from kiosk.synthetic.finger.skin import contact, draw_skin, mottling, sheen
from kiosk.synthetic.noise import Canvas, Plane, blur, to_bytes, unit


@dataclass(frozen=True)
class Scene:
    picture: Colour
    tips: Plane  # 1 on the pad of any photographed finger
    cores: Plane  # the same without the rims, so that touching fingers stay apart
    radius_px: Plane  # of the finger at each pixel
    bare_print: Plane  # 1 on ridges with no finger's outline: a contact scan, or a tight crop


def draw_scene(canvas: Canvas, master: Master) -> tuple[Image, Scene]:
    kind = canvas.uniform()
    if kind < 0.17:
        scene = _bare_print(canvas, master)
    elif kind < 0.32:
        scene = _empty(canvas, _without_finger(canvas))
    else:
        scene = _with_fingers(canvas, master)
    return _photograph(canvas, scene.picture), scene


def _empty(canvas: Canvas, picture: Colour) -> Scene:
    return Scene(picture, canvas.filled(0), canvas.filled(0), canvas.filled(1), canvas.filled(0))


def _any_skin(canvas: Canvas) -> Colour:
    return skin_tone(canvas.uniform(-0.1, 1.1)) if canvas.chance(0.4) else 25 + 0.9 * any_colour(canvas)


def _with_fingers(canvas: Canvas, master: Master) -> Scene:
    uniform, (height, width) = canvas.uniform, canvas.shape
    backdrop = backdrops.cluttered(canvas) * (uniform(0.02, 0.4) if canvas.chance(0.2) else 1)
    radius_px = min(height, width) * (canvas.scale(0.065, 0.55) if canvas.chance(0.75) else uniform(0.07, 0.16))
    room_x, room_y = max(0.08 * width, width / 2 - 1.3 * radius_px), max(0.08 * height, height / 2 - 1.3 * radius_px)
    angle = uniform(-0.5, 0.5) if canvas.chance(0.4) else uniform(0, 2 * np.pi)
    child, tone = Pose(room_x * uniform(-1, 1), room_y * uniform(-1, 1), radius_px, angle), _any_skin(canvas)
    fingers = [(child, tone)]
    other_tone = tone * uniform(0.75, 1.2) if canvas.chance(0.4) else _any_skin(canvas)
    for _ in range(canvas.random.choice(3, p=(0.42, 0.46, 0.12))):
        place = 0 if canvas.chance(0.75) else len(fingers)  # usually behind the child's
        fingers.insert(place, (_neighbour(canvas, child), other_tone))
    scene = _empty(canvas, backdrop)
    if canvas.chance(0.35):
        scene = _add_hand(canvas, scene, child, tone)
    for pose, colour in fingers:
        scene = _add_finger(canvas, scene, master, pose, colour)
    return scene


def _neighbour(canvas: Canvas, child: Pose) -> Pose:
    """An adult's finger that holds the child's or lies near it, or another of the child's own."""
    uniform = canvas.uniform
    radius_px = child.radius_px * canvas.scale(0.9, 2.6)
    side = 1 if canvas.chance(0.5) else -1
    gap = side * (child.radius_px + radius_px) * (uniform(0.75, 1.2) if canvas.chance(0.6) else uniform(1.2, 2.2))
    offset = complex(gap, child.radius_px * uniform(-1, 3.5)) * np.exp(1j * child.angle)
    angle = child.angle - side * (uniform(-0.15, 0.3) if canvas.chance(0.5) else uniform(0, 2.6))
    return Pose(child.x + float(offset.real), child.y + float(offset.imag), radius_px, angle)


def _add_hand(canvas: Canvas, scene: Scene, pose: Pose, tone: Colour) -> Scene:
    """A palm and knuckles at the finger's root."""
    picture, uniform = scene.picture, canvas.uniform
    for _ in range(canvas.random.integers(1, 5)):
        size_px = pose.radius_px * canvas.scale(1.2, 4)
        place = complex(pose.radius_px * uniform(-4, 4), size_px + pose.radius_px * uniform(2.5, 6))
        place = complex(pose.x, pose.y) + place * complex(np.exp(1j * pose.angle))
        outward = np.hypot(canvas.x - place.real, canvas.y - place.imag) / size_px + 0.04 * canvas.noise(8)
        light = uniform(0.4, 0.7) + 0.4 * np.sqrt(unit(1 - outward**2)) + 0.04 * canvas.noise(2)
        picture = paint(picture, unit((1 - outward) * size_px), light, tone)
    return replace(scene, picture=picture)


def _add_finger(canvas: Canvas, scene: Scene, master: Master, pose: Pose, tone: Colour) -> Scene:
    uniform, build, picture = canvas.uniform, any_build(canvas), scene.picture
    finger = surface(canvas, build, pose)
    if canvas.chance(0.25):  # its shadow
        shift = np.c_[np.eye(2), canvas.random.normal(0, 0.4 * pose.radius_px, 2)]
        shadow = blur(cv2.warpAffine(finger.cover, shift, canvas.shape[::-1]), uniform(0.5, 4))
        picture = picture * (1 - uniform(0.2, 0.8) * shadow)[..., None]
    if canvas.chance(0.15):  # the nail, showing past the tip
        nail = unit(pose.radius_px * (0.8 - np.hypot(finger.across, finger.along - uniform(0.55, 0.75))))
        picture = paint(picture, nail, canvas.filled(uniform(0.6, 1.2)), 0.5 * (tone + tone.mean()))
    light = shading(canvas, build, finger) * (
        1 + uniform(0, 0.05) * canvas.noise(8) + uniform(0, 0.03) * canvas.noise(2)
    )
    if pose.radius_px > 24:  # large enough for ridges to show
        ridges = blur(master.ridges, 0.45 * MASTER_PX_PER_RADIUS / pose.radius_px)
        light *= 1 + canvas.scale(0.02, 0.6) * wrap(ridges, finger, 0) * unit(1 + 0.6 * canvas.noise(20))
    if canvas.chance(0.25):  # the shadow of the camera, or a highlight
        light *= 1 + uniform(-0.55, 0.4) * unit(uniform(1, 4) * (canvas.noise(20) - uniform(0, 1.2)))
    pad = finger.cover * unit((build.pad - finger.along) * pose.radius_px + 0.5)
    core = unit((0.72 - finger.outward) * pose.radius_px + 0.5) * pad
    if pad.sum() < 0.6 * pose.radius_px**2 and pad.mean() < 0.1:  # too little is in the frame to be known for a tip
        pad, core = 0 * pad, 0 * core
    hidden = 1 - finger.cover
    skin = tinted(light, tone)
    if canvas.chance(0.6):  # flushed and pale patches, and a pad of another shade
        flush = uniform(0, 0.08) * canvas.noise(8 if pose.radius_px < 20 else 20) + uniform(-0.1, 0.1) * pad
        skin += tinted(flush, tone * canvas.random.normal(0, 1, 3))
    return Scene(
        cv2.blendLinear(skin, picture, finger.cover, hidden),
        scene.tips * hidden + pad,
        scene.cores * unit((finger.outward - 1) * pose.radius_px - 2) + core,
        np.where(finger.cover > 0.5, np.float32(pose.radius_px), scene.radius_px),
        scene.bare_print,
    )


def _bare_print(canvas: Canvas, master: Master) -> Scene:
    """Drawn at full size, then reduced as a real picture would be."""
    uniform, cropped = canvas.uniform, canvas.chance(0.35)
    enlargement = canvas.scale(1.0, 2.6) if cropped else canvas.scale(1.6, 3.6)
    full = Canvas(canvas.random, int(canvas.shape[0] * enlargement), int(canvas.shape[1] * enlargement))
    angle = uniform(-25, 25) if canvas.chance(0.6) else uniform(0, 360)
    placing = cv2.getRotationMatrix2D((WIDTH_PX / 2, HEIGHT_PX / 2), angle, uniform(0.8, 1.15))
    placing[:, 2] += (np.array(full.shape[::-1]) - (WIDTH_PX, HEIGHT_PX)) / 2 + canvas.random.normal(0, 25, 2)
    skin = draw_skin(full, cv2.warpAffine(master.ridges, placing, full.shape[::-1], borderMode=cv2.BORDER_REFLECT))
    if cropped and canvas.chance(0.7):
        inside_px = full.filled(99)
        shine = sheen(full, skin, (uniform(-1, 1), uniform(-1, 1))) + mottling(full)
        grey = 1 + canvas.scale(0.025, 0.3) * shine + uniform(0, 0.06) * full.noise(20)
        grey *= 1 - uniform(0, 1.2) * ((full.ramp() + uniform(-50, 50)) / max(full.shape)) ** 2
        tone = _any_skin(canvas)
    else:
        inside_px = full.filled(99) if cropped else _print_outline(full)
        grey, tone = _platen(full, contact(full, skin, inside_px), inside_px), np.full(3, 255, np.float32)
    grey, inside = (
        cv2.resize(plane, canvas.shape[::-1], interpolation=cv2.INTER_AREA) for plane in (grey, unit(inside_px))
    )
    return replace(_empty(canvas, tinted(grey, tone)), bare_print=inside)


def _print_outline(canvas: Canvas) -> Plane:
    """Distance into an oval print, which may run off the platen."""
    uniform, size = canvas.uniform, min(canvas.shape)
    half_width_px, angle = min(150, size * uniform(0.16, 0.55)), uniform(-0.4, 0.4) + canvas.chance(0.2) * np.pi / 2
    across = canvas.ramp(angle) + size * uniform(-0.2, 0.2)
    along = (canvas.ramp(angle + np.pi / 2) + size * uniform(-0.35, 0.35)) / uniform(1.1, 1.8)
    inside_px = half_width_px - np.hypot(across, along) + uniform(0, 8) * canvas.noise(20)
    return np.minimum(inside_px, canvas.ramp() + size * uniform(0.2, 0.5)) if canvas.chance(0.2) else inside_px


def _platen(canvas: Canvas, ink: Plane, inside_px: Plane) -> Plane:
    uniform = canvas.uniform
    paper = uniform(0.4, 1.15) + uniform() ** 2 * 0.08 * canvas.noise(20) + uniform() ** 3 * 0.08 * canvas.noise(2)
    if canvas.chance(0.25):  # thermal and capacitive sensors brighten the valleys too
        paper += uniform(0.1, 0.6) * unit(inside_px / 6 + 1)
    grey = paper * (1 - uniform(0.3, 1.3) * ink)
    if canvas.chance(0.3):  # the sensor's own border
        border = np.abs(canvas.x) + uniform(-0.1, 0.1) * canvas.y > canvas.shape[1] * uniform(0.38, 0.5)
        grey = np.where(border & (inside_px < 20), np.float32(uniform(0, 1.2)), grey)
    return unit(1 - grey if canvas.chance(0.12) else grey)


def _without_finger(canvas: Canvas) -> Colour:
    if canvas.chance(0.22):
        return _eye(canvas)
    if canvas.chance(0.45):  # lines as fine as ridges, from further away
        enlargement = canvas.scale(1.5, 4)
        full = Canvas(canvas.random, int(canvas.shape[0] * enlargement), int(canvas.shape[1] * enlargement))
        texture = list(backdrops.TEXTURES.values())[canvas.random.integers(1, len(backdrops.TEXTURES))]
        shade = texture(full, enlargement * canvas.scale(1.5, 7))
        return tinted(cv2.resize(shade, canvas.shape[::-1], interpolation=cv2.INTER_AREA), _any_skin(canvas))
    return backdrops.cluttered(canvas) if canvas.chance(0.4) else backdrops.any_surface(canvas)


def _eye(canvas: Canvas) -> Colour:
    """Only as much of an eye as shows in a thumbnail."""
    uniform, noise, size = canvas.uniform, canvas.noise, min(canvas.shape)
    iris_px = size * uniform(0.15, 0.45)
    x, y = (canvas.x + size * uniform(-0.15, 0.15)) / iris_px, (canvas.y + size * uniform(-0.15, 0.15)) / iris_px
    radius = np.hypot(x, y)
    eye = uniform(0.6, 1.1) - uniform(0.15, 0.6) * unit(12 * (1 - radius)) * (1 + uniform(0, 0.3) * noise(1.3))
    eye += (uniform(0, 0.2) - eye) * unit(20 * (uniform(0.2, 0.7) - radius))
    lid = np.abs(y + uniform(-0.3, 0.1)) - uniform(0.55, 1.3) * (1 - (x / uniform(1.8, 2.6)) ** 2)
    skin = uniform(0.5, 1) + 0.08 * noise(20) + 0.02 * noise(0.8) - uniform(0, 0.2) * np.exp(-((6 * lid - 2.5) ** 2))
    lashes = uniform(0.1, 0.6) * np.exp(-((lid / uniform(0.08, 0.3)) ** 2)) * unit(0.7 + 0.5 * noise(0.8)[:1])
    return tinted(eye + (skin - eye) * unit(10 * lid) - lashes * np.where(y < 0, 1, 0.4).astype("f"), _any_skin(canvas))


def _photograph(canvas: Canvas, picture: Colour) -> Image:
    uniform = canvas.uniform
    if canvas.chance(0.3):
        picture = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    if canvas.chance(0.3):  # a phone's tone curve
        picture = 255 * np.tanh(picture * (canvas.scale(1, 2.5) / 255))
    gain = canvas.scale(0.15, 1.5) if canvas.chance(0.25) else 1.0
    exposure = gain * (1 + uniform(0, 0.4) * canvas.ramp() / max(canvas.shape))
    if canvas.chance(0.08):  # a flickering lamp
        exposure *= 1 + uniform(0.02, 0.15) * np.sin(canvas.y * canvas.scale(0.2, 3))
    picture = blur(picture, 0.3 + uniform() ** 4) * exposure[..., None]
    return to_bytes(picture + (3 * uniform() ** 3 * canvas.noise(0.3))[..., None])
