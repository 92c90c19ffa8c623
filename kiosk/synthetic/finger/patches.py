"""Pieces of skin as scanners and cameras spoil them, each with the truth that lies under it."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.images import Image
from kiosk.synthetic.finger.master import HEIGHT_PX, WIDTH_PX, Master
from kiosk.synthetic.finger.skin import contact, draw_skin, mottling, sheen, side_lit
from kiosk.synthetic.noise import Canvas, Plane, blur, motion_blur, through_jpeg, to_bytes, unit

FAR_INSIDE_PX = 99.0


@dataclass(frozen=True)
class Patch:
    picture: Image
    bright_lines: Plane  # the clean pattern, positive where this picture ought to be bright
    inside_px: Plane  # distance into the print, negative outside it


def cut_piece(canvas: Canvas, master: Master) -> Master:
    """A turned, mirrored, scaled and foreshortened piece of a master, the size of the canvas."""
    uniform = canvas.uniform
    zoom = canvas.scale(0.78, 1.42)
    squeeze = np.diag([zoom * (1 - 0.38 * uniform() ** 3), zoom * np.sign(uniform(-1, 1))])
    linear = _rotation(uniform(0, 2 * np.pi)) @ squeeze @ _rotation(uniform(0, 2 * np.pi))
    middle = np.array([WIDTH_PX / 2 + uniform(-72, 72), HEIGHT_PX / 2 + uniform(-104, 104)])
    size = np.array(canvas.shape[::-1])
    shift = size / 2 - linear @ middle
    ridges = cv2.warpAffine(master.ridges, np.c_[linear, shift], canvas.shape[::-1], borderMode=cv2.BORDER_REFLECT)
    places = master.minutiae[:, :2] @ linear.T + shift
    heading = linear @ np.array([np.cos(master.minutiae[:, 2]), np.sin(master.minutiae[:, 2])])
    minutiae = np.c_[places, np.arctan2(heading[1], heading[0])][((places >= 0) & (places < size - 1)).all(axis=1)]
    return Master(ridges if canvas.chance(0.5) else -ridges, minutiae)


def _rotation(angle: float) -> NDArray[np.float64]:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def draw_patch(canvas: Canvas, ridges: Plane) -> Patch:
    uniform, inside_px = canvas.uniform, canvas.filled(FAR_INSIDE_PX)
    if canvas.chance(0.3):
        inside_px = canvas.ramp() + uniform(-25, 45) + uniform(0, 8) * canvas.noise(20)
        inside_px += uniform(0, 3) * canvas.noise(4)
    draw = _scan if canvas.chance(0.35) else _photo
    grey, bright_lines = draw(canvas, ridges, inside_px)
    if canvas.chance(0.15):  # some sensors and some lighting reverse the contrast
        grey, bright_lines = 255 - grey, -bright_lines
    if canvas.chance(0.12):  # the edge of the frame
        frame_px = canvas.ramp() + uniform(5, 45)
        grey = np.where(frame_px > 0, grey, np.float32(uniform(0, 255) if canvas.chance(0.5) else grey.mean()))
        inside_px = np.minimum(inside_px, frame_px)
    picture = to_bytes(grey)
    if canvas.chance(0.3):
        picture = through_jpeg(picture, int(uniform(45, 95)))
    return Patch(picture, bright_lines, inside_px)


def _scan(canvas: Canvas, ridges: Plane, inside_px: Plane) -> tuple[Plane, Plane]:
    uniform, noise = canvas.uniform, canvas.noise
    grey = uniform(150, 270) - uniform(50, 220) * contact(canvas, draw_skin(canvas, ridges), inside_px)
    if canvas.chance(0.3):  # dirt on the platen
        grey -= uniform(10, 80) * np.maximum(noise(1.3) - uniform(1, 2.5), 0)
    if canvas.chance(0.15):  # sensor stripes
        grey += uniform(1, 7) * (noise(0.8)[:1] if canvas.chance(0.5) else noise(0.8)[:, :1])
    grain = uniform() ** 2 * 9 * noise(0.3) + uniform() ** 2 * 6 * noise(1.3)
    return grey + grain + uniform(0, 4) * noise(8), -ridges


def _photo(canvas: Canvas, ridges: Plane, inside_px: Plane) -> tuple[Plane, Plane]:
    uniform, noise, skin = canvas.uniform, canvas.noise, draw_skin(canvas, ridges)
    if canvas.chance(0.35):  # worn or damp skin under even light shows only its highest points, as a platen would
        crests = contact(canvas, skin, inside_px)
        shine = 2.5 * (crests - uniform() * blur(crests, 6)) + uniform() ** 2 * mottling(canvas)
        bright_lines = ridges
    else:
        light_x, light_y = (canvas.random.normal(0, 1, 2) * uniform(0, 1.2)).tolist()
        shine = sheen(canvas, skin, (light_x, light_y)) * unit(0.4 + inside_px / uniform(6, 25)) + mottling(canvas)
        bright_lines = side_lit(ridges, (light_x, light_y))
        bright_lines *= np.sqrt(blur(ridges**2, 4) / (blur(bright_lines**2, 4) + 1e-6))
    contrast = canvas.scale(3.5, 22)
    grey = uniform(50, 190) + contrast * shine + uniform(0, 10) * noise(20) + uniform(0, 0.4) * canvas.ramp()
    if canvas.chance(0.5):  # the finger's outline
        beyond = unit((-inside_px - uniform(3, 15)) / uniform(1, 15))
        grey += beyond * (uniform(5, 240) + uniform() ** 2 * 20 * noise(4) - grey)
    return _through_camera(canvas, grey, contrast), bright_lines


def _through_camera(canvas: Canvas, grey: Plane, contrast: float) -> Plane:
    uniform, noise = canvas.uniform, canvas.noise
    grey = blur(grey, 0.4 + 1.5 * uniform() ** 3)
    if canvas.chance(0.2):
        grey = motion_blur(grey, uniform(2, 6), uniform(0, np.pi))
    if canvas.chance(0.05):  # a flickering lamp
        grey += uniform(0.2, 1) * contrast * np.sin(canvas.y * canvas.scale(0.2, 1.1) + uniform(0, 7))
    grey += uniform() * (uniform(0.3, 1.5 + 0.25 * contrast) * noise(0.3) + uniform(0, 0.25 * contrast) * noise(0.8))
    if canvas.chance(0.15):  # a phone's sharpening
        grey += uniform(0.5, 2) * (grey - blur(grey, uniform(0.8, 2)))
    return grey
