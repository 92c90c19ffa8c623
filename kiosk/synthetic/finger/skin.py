"""Skin at a ridge period of about 8 px: its relief and blemishes, and how a lamp or a platen shows them."""

from dataclasses import dataclass

import cv2
import numpy as np

from kiosk.synthetic.noise import Canvas, Plane, blur, slopes, unit

SIDE_LIGHT_GAIN = 1.4  # makes the slope of an 8 px ridge as strong as its height


@dataclass(frozen=True)
class Skin:
    ridges: Plane  # the clean pattern
    relief: Plane  # the same with uneven ridges, pores and incipient ridges
    damage: Plane  # 0 to 1: creases, scars and peeling


def draw_skin(canvas: Canvas, ridges: Plane) -> Skin:
    uniform, noise = canvas.uniform, canvas.noise
    relief = ridges + uniform(0.03, 0.25) * noise(1.3) + uniform(0, 0.25) * noise(2)
    if canvas.chance(0.5):
        pores = unit(noise(0.8 if canvas.chance(0.5) else 1.3) - uniform(0.3, 1.3))
        relief -= uniform(0.5, 2) * pores * np.maximum(ridges, 0)
    if canvas.chance(0.15):  # incipient ridges, in the valleys
        relief += uniform(2, 5) * np.maximum(-ridges - 0.7, 0) * unit(noise(2) + noise(20))
    if canvas.chance(0.15):  # ridges broken into beads
        relief += uniform(0.3, 0.7) * noise(2) * np.maximum(ridges + 0.3, 0)
    damage = _creases(canvas) if canvas.chance(0.55) else canvas.filled(0)
    if canvas.chance(0.2):  # peeling
        damage += unit(3 * (noise(4 if canvas.chance(0.6) else 8) + 0.3 * noise(1.3) - uniform(1.1, 2)))
    return Skin(ridges, relief, unit(damage))


def _creases(canvas: Canvas) -> Plane:
    uniform, lines = canvas.uniform, canvas.filled(0)
    main_angle, spread = uniform(0, np.pi), uniform() ** 2
    count = uniform(10, 24) if canvas.chance(0.2) else 1 + 10 * uniform() ** 2
    for _ in range(int(count * max(1, min(canvas.shape) / 128))):
        angle, middle = main_angle + spread * uniform(-1.5, 1.5), canvas.random.random(2) * canvas.shape[::-1]
        line = middle + np.outer((-1, 0, 1), (np.cos(angle), np.sin(angle))) * uniform(10, 70)
        line += canvas.random.normal(0, 2, (3, 2))
        cv2.polylines(lines, [line.astype(np.int32)], False, (uniform(0.5, 1),), int(1 + 5 * uniform() ** 3))
    return blur(lines, uniform(0.6, 1.3)) * (1.1 + 0.2 * canvas.noise(2))


def contact(canvas: Canvas, skin: Skin, inside_px: Plane) -> Plane:
    """How much of the skin touches a platen, about 0 to 1. Dry skin leaves dots; wet skin floods the valleys."""
    uniform, noise = canvas.uniform, canvas.noise
    pressure = uniform(-0.85, 0.85) + uniform(0, 0.45) * noise(20) + uniform(0, 0.25) * noise(8)
    pressure += uniform(0, 0.35) * noise(1.3) + uniform(0, 0.3) * noise(0.8)
    if canvas.chance(0.15):  # so wet that only beads of the valleys are left
        pressure = 0.4 * pressure + uniform(0.5, 1.1) + uniform(0.2, 0.5) * noise(2)
    lift = uniform(1.5, 4) * skin.damage + np.clip(0.6 - inside_px / uniform(2, 10), 0, 5)
    ink = 0.5 + 0.5 * np.tanh(uniform(0.8, 3.5) * (skin.relief + pressure - lift))
    ink *= np.exp(uniform(0, 0.4) * noise(20) + uniform(0, 0.25) * noise(2) - 0.3)
    smudge = uniform() ** 2 * np.clip(0.5 + 0.5 * noise(20), 0, 2) * unit(inside_px / 10 + 0.5)
    return blur(ink + smudge, uniform(0.4, 1.2))


def side_lit(height: Plane, light: tuple[float, float]) -> Plane:
    """Light from one side brightens one flank of each ridge, which shifts the pattern by up to a quarter period."""
    across, down = slopes(height)
    return height + SIDE_LIGHT_GAIN * (light[0] * across + light[1] * down)


def sheen(canvas: Canvas, skin: Skin, light: tuple[float, float]) -> Plane:
    """The fine changes of brightness in a photo of the skin, about -1 to 1, with ridges bright."""
    uniform, noise = canvas.uniform, canvas.noise
    fullness = uniform(-0.2, 1.0) + uniform(0, 0.15) * noise(20)  # a baby has wide ridges and thin valleys
    height, damage = np.tanh(uniform(0.6, 2.4) * (skin.relief + fullness)), skin.damage
    if canvas.chance(0.35):  # a groove along the top of each ridge, which could pass for a second ridge
        height -= unit(uniform(0, 0.7) + 0.3 * noise(20)) * blur(np.maximum(skin.ridges, 0) ** 2, 0.5)
    if canvas.chance(0.3):  # crazing
        damage = np.maximum(damage, uniform(0.2, 0.8) * np.exp(-((noise(4) / 0.15) ** 2)) * unit(0.5 + 0.5 * noise(8)))
    height = height * (1 - damage) - uniform(0.3, 2.5) * damage
    shine = side_lit(height, light) / (1 + 0.5 * (light[0] ** 2 + light[1] ** 2)) ** 0.5
    if canvas.chance(0.5):  # gloss on the crests
        crests = shine + 0.5 * noise(0.8) + 0.4 * noise(2) + 0.5 * noise(20) - uniform(0.8, 1.8)
        shine += uniform(0.5, 3) * np.maximum(crests, 0)
    if canvas.chance(0.45):  # a flash sparkles on sweat, and on facets of one slope
        across, down = slopes(height)
        facet = np.exp(-((across - uniform(-0.4, 0.4)) ** 2 + (down - uniform(-0.4, 0.4)) ** 2) / 0.08)
        sparkle = np.maximum(noise(0.8) + 0.4 * noise(20) - uniform(0, 1.3), 0)
        shine += uniform(1, 5) * facet * (height > -0.2) * sparkle
    if canvas.chance(0.1):  # white flakes of peeling skin
        shine += uniform(1, 4) * unit(2 * (noise(2) + 0.5 * noise(8) + 0.3 * noise(0.8) - uniform(1.6, 2.4)))
    return shine * np.exp(uniform(0, 0.5) * noise(20) + uniform(0, 0.3) * noise(4))


def mottling(canvas: Canvas) -> Plane:
    """The texture that skin has with or without ridges, on the scale of `sheen`."""
    uniform, noise = canvas.uniform, canvas.noise
    fine = uniform(0, 0.6) * noise(0.8) + uniform(0, 0.5) * noise(1.3)
    return uniform(0.2, 1) * (fine + uniform(0, 0.5) * noise(2) + uniform(0, 0.8) * noise(4))
