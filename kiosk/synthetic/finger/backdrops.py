"""What lies behind a finger in a clinic. Wood and cloth have lines that could pass for ridges."""

from collections.abc import Callable

import cv2
import numpy as np

from kiosk.synthetic.noise import Canvas, Plane, blur, unit

Colour = Plane
"""float32 blue, green and red from 0 to 255: three numbers, or a picture of them."""


def any_colour(canvas: Canvas) -> Colour:
    tint = np.exp(canvas.uniform() ** 2 * canvas.random.normal(0, 0.6, 3))
    return (canvas.uniform(5, 250) * tint / tint.max()).astype(np.float32)


def tinted(shade: Plane, colour: Colour) -> Colour:
    return cv2.merge([shade * float(channel) for channel in colour])


def plain(canvas: Canvas, period_px: float) -> Plane:
    return 1 + canvas.uniform(0, 0.3) * canvas.ramp() / max(canvas.shape)


def stripes(canvas: Canvas, period_px: float) -> Plane:
    wave = np.sin(2 * np.pi / period_px * (canvas.ramp() + canvas.uniform(0, 1.5) * canvas.noise(20)))
    return 1 + canvas.uniform(0.1, 0.5) * np.tanh(canvas.uniform(1, 4) * wave)


def corduroy(canvas: Canvas, period_px: float) -> Plane:
    folds = canvas.uniform(0.1, 0.6) * period_px * canvas.noise(20) + 0.05 * period_px * canvas.noise(4)
    cords = np.abs(np.sin(np.pi / period_px * (canvas.ramp() + folds)))
    return 0.6 + 0.5 * cords + 0.05 * canvas.noise(0.8) + 0.08 * canvas.noise(20)


def gauze(canvas: Canvas, period_px: float) -> Plane:
    angle, threads = canvas.uniform(0, np.pi), canvas.filled(0)
    for turn in (0, np.pi / 2):
        sag = period_px * (canvas.uniform(0.1, 0.4) * canvas.noise(20) + 0.06 * canvas.noise(4))
        threads = np.maximum(threads, np.sin(2 * np.pi / period_px * (canvas.ramp(angle + turn) + sag)))
    return 0.65 + 0.45 * threads


def wood(canvas: Canvas, period_px: float) -> Plane:
    angle, size = canvas.uniform(0, np.pi), max(canvas.shape)
    across, along = canvas.ramp(angle) + size * canvas.uniform(-0.7, 0.7), canvas.ramp(angle + np.pi / 2)
    radius = np.hypot(across, canvas.uniform(0, 0.35) * (along + size * canvas.uniform(-1, 1)))
    radius += period_px * (canvas.uniform(0.1, 0.9) * canvas.noise(20) + canvas.uniform(0, 0.1) * canvas.noise(4))
    rings = np.sin(2 * np.pi / period_px * radius + canvas.uniform(0, 3) * np.sin(radius / period_px * 1.3))
    return 1 + canvas.uniform(0.05, 0.3) * rings + 0.04 * canvas.noise(0.8) + 0.05 * canvas.noise(8)


def speckle(canvas: Canvas, period_px: float) -> Plane:
    sigma_px = float(canvas.random.choice((0.3, 0.8, 1.3, 2, 4)))
    return 1 + canvas.uniform(0.05, 0.6) * np.tanh(canvas.scale(0.5, 6) * canvas.noise(sigma_px))


Texture = Callable[[Canvas, float], Plane]
TEXTURES: dict[str, Texture] = {draw.__name__: draw for draw in (plain, stripes, corduroy, gauze, wood, speckle)}


def distant_room(canvas: Canvas) -> Colour:
    """Patches of colour, far out of focus."""
    rows, columns = canvas.random.integers(2, 12, 2)
    spread = canvas.random.normal(0, 1, (rows, columns, 1)) + canvas.uniform() * canvas.random.normal(
        0, 1, (rows, columns, 3)
    )
    patches = any_colour(canvas) + canvas.uniform(5, 55) * spread.astype(np.float32)
    return cv2.resize(patches, canvas.shape[::-1], interpolation=cv2.INTER_CUBIC).clip(0, 255)


def any_surface(canvas: Canvas) -> Colour:
    if canvas.chance(0.35):
        return distant_room(canvas)
    if canvas.chance(0.15):  # printed cloth
        motif = unit(4 * (canvas.noise(float(canvas.random.choice((1.3, 2, 4, 8)))) + canvas.uniform(-0.7, 0.7)))
        return tinted(motif, any_colour(canvas)) + tinted(1 - motif, any_colour(canvas))
    texture = list(TEXTURES.values())[canvas.random.integers(len(TEXTURES))]
    return tinted(texture(canvas, max(canvas.shape) * canvas.scale(0.02, 0.15)), any_colour(canvas))


def cluttered(canvas: Canvas) -> Colour:
    """One or two surfaces, with the edges, bars and blobs of furniture over them."""
    picture, size = any_surface(canvas), max(canvas.shape)
    for _ in range(canvas.random.choice(3, p=(0.55, 0.3, 0.15))):
        second = unit(canvas.ramp() + size * canvas.uniform(-0.3, 0.3))
        picture = cv2.blendLinear(any_surface(canvas), picture, second, 1 - second)
    for _ in range(int(25 * canvas.uniform() ** 3)):
        middle, colour = canvas.random.random(2) * canvas.shape[::-1], any_colour(canvas).tolist()
        box = (middle.tolist(), (size * canvas.scale(0.01, 0.4), size * canvas.scale(0.03, 1)), canvas.uniform(0, 180))
        if canvas.chance(0.7):
            cv2.fillConvexPoly(picture, cv2.boxPoints(box).astype(np.int32), colour)
        else:
            cv2.ellipse(picture, (box[0], (box[1][0], box[1][0] * canvas.uniform(1, 2)), box[2]), colour, -1)
    return blur(picture, 0.4 + 0.02 * size * canvas.uniform() ** 2)
