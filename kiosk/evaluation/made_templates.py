"""Templates of made-up fingers and eyes, without pictures, for registers too large to draw.

A finger is grown on the template's own grid: each sample's ridge phase starts at random and settles into step with its
neighbours along a drawn flow. Where it cannot, it winds round a point, and that is a minutia, as on skin.
Sizes, densities and confidences are those of poor photos, which are the hardest to tell apart.
"""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from kiosk.compiled import jit
from kiosk.finger.planes import FIELD_STEP_PX, PERIOD_PX
from kiosk.finger.template import FingerTemplate, build_template
from kiosk.iris.strip import COLUMNS, ROWS
from kiosk.iris.template import IrisTemplate, template_from
from kiosk.modality import Template
from kiosk.positions import Trait

Array = NDArray[Any]

GRID = 44, 29
_DOWN, _ACROSS = (FIELD_STEP_PX * (steps - steps.mean()) for steps in np.indices(GRID, np.float32))
_FINENESS = 0.15 * (_ACROSS / 110) ** 2 - _DOWN / 3000 - 0.04  # sides curve away; ridges widen towards the joint
_UPWARDS = -np.linspace(0.55, 1, ROWS, dtype=np.float32)[:, None] * np.sin(
    np.linspace(0, 2 * np.pi, COLUMNS, dtype=np.float32)
)


def make_template(trait: Trait, random: np.random.Generator) -> Template:
    return make_finger(random) if trait is Trait.FINGER else make_eye(random)


def make_finger(random: np.random.Generator, least_half_width_px: float = 55) -> FingerTemplate:
    uniform = random.uniform
    wobble, spacing, smudge = cv2.resize(random.standard_normal((6, 5, 3), np.float32), GRID[::-1]).transpose(2, 0, 1)
    kinks, crowding = cv2.resize(random.standard_normal((15, 12, 2), np.float32), GRID[::-1]).transpose(2, 0, 1)
    normal = (_flow(random) + np.pi / 2 + 0.08 * wobble + 0.09 * kinks) % np.pi
    foreshortening = 0.14 * np.cos(2 * normal)  # a rounded finger crowds the ridges that run along it
    wave_number = 2 * np.pi / PERIOD_PX * np.exp(0.1 * spacing + 0.07 * crowding + foreshortening + _FINENESS)
    phase, winding = (
        random.standard_normal((*GRID, 2), np.float32).view(np.complex64)[..., 0],
        np.zeros(GRID, np.float32),
    )
    _settle(phase, normal, wave_number, int(random.integers(4, 9)), winding)

    half_width_px = uniform(least_half_width_px, 110)
    outward = np.hypot(_ACROSS, _DOWN / uniform(1.15, 1.6)) / half_width_px
    clarity = np.clip(5 * (1.1 - outward) + 0.6 * smudge, 0, 1)
    rows, columns = np.nonzero((winding != 0) & (clarity > 0.4))
    x, y, confidence = random.random((3, len(rows)))
    direction = normal[rows, columns] + winding[rows, columns] * np.pi / 2
    minutiae = [FIELD_STEP_PX * (columns + x), FIELD_STEP_PX * (rows + y), direction, 0.14 + 0.7 * confidence**0.8]
    planes = [255 * clarity, normal * 255.9 / np.pi, 128 * wave_number, 128 + np.angle(phase) * 127.9 / np.pi]
    return build_template(np.array(minutiae).T, np.dstack(planes).astype(np.uint8), uniform(0.3, 0.8))


def make_eye(random: np.random.Generator) -> IrisTemplate:
    fibres = random.standard_normal((int(random.integers(5, 10)), int(random.integers(70, 110))), np.float32)
    strip = 100 + 10 * cv2.resize(fibres, (COLUMNS, ROWS), interpolation=cv2.INTER_CUBIC)
    between_lids = (random.uniform(0.5, 1) > _UPWARDS) & (-random.uniform(0.75, 1.1) < _UPWARDS)
    return template_from(strip, between_lids, random.uniform(0.7, 1))


def _flow(random: np.random.Generator) -> Array:
    """Ridge direction about a loop or a whorl, drawn out along the finger; with neither, an arch."""
    uniform = random.uniform
    length = uniform(1.05, 1.6)
    offset = _ACROSS - uniform(-25, 25) + 1j * (_DOWN - uniform(-40, 110)) / length
    flow = 0.6 * np.tanh(offset.real / 70) * np.clip(0.3 - offset.imag / 100, 0, 1)
    loops = int(random.choice(3, p=(0.12, 0.63, 0.25)))
    for side in random.permutation((-1, 1))[:loops].tolist():
        delta = complex(side * uniform(25, 110), uniform(45, 110))
        parallel_sides = uniform(0.5, 0.9) * np.sin(np.angle(-offset * delta)) * np.exp(-np.abs(offset) / 70)
        flow = flow + (np.angle(offset / (offset - delta)) - parallel_sides) / 2
        offset = offset - complex(uniform(-20, 20), uniform(5, 35))
    return np.arctan2(length * np.sin(flow), np.cos(flow))


@jit
def _settle(phase: Array, normal: Array, wave_number: Array, sweeps: int, winding: Array) -> None:
    """Turn each unit `phase` towards what its neighbours predict, then mark the cells that it winds round."""
    rows, columns = phase.shape
    advance, flipped = np.empty((2, rows, columns), np.complex64), np.zeros((2, rows, columns), np.bool_)
    wave = FIELD_STEP_PX * wave_number * (np.cos(normal) + 1j * np.sin(normal))
    for down in range(2):  # from each sample to the next one right, and the next one down
        for y in range(rows - down):
            for x in range(columns - 1 + down):
                there = y + down, x + 1 - down
                flipped[down, y, x] = abs(normal[y, x] - normal[there]) > np.pi / 2  # the phase then runs backwards
                mean = (wave[y, x] + (-wave[there] if flipped[down, y, x] else wave[there])) / 2
                step = np.float32(mean.imag if down else mean.real)
                advance[down, y, x] = complex(np.cos(step), np.sin(step))
    for _ in range(sweeps):
        for y in range(1, rows - 1):
            for x in range(1, columns - 1):
                pull = np.complex64(0)
                for down in range(2):
                    ahead, behind = (down, y, x), (down, y - down, x - 1 + down)
                    pull += _seen(phase[y + down, x + 1 - down], flipped[ahead]) * advance[ahead].conjugate()
                    pull += _seen(phase[behind[1:]] * advance[behind], flipped[behind])
                phase[y, x] = pull * (1 / np.sqrt(pull.real**2 + pull.imag**2 + np.float32(1e-9)))
    for y in range(1, rows - 2):
        for x in range(1, columns - 2):
            total = 0.0
            for down, row, column, sign in (0, y, x, 1), (1, y, x + 1, 1), (0, y + 1, x, -1), (1, y, x, -1):
                edge, end = (down, row, column), phase[row + down, column + 1 - down]
                slip = _seen(end, flipped[edge]) * (phase[row, column] * advance[edge]).conjugate()
                mean = wave[row, column] + (-1 if flipped[edge] else 1) * wave[row + down, column + 1 - down]
                turn = np.arctan2(slip.imag, slip.real) + (mean.imag if down else mean.real) / 2
                total += sign * turn * (-1 if abs(normal[y, x] - normal[row, column]) > np.pi / 2 else 1)
            winding[y, x] = np.sign(total) * (abs(total) > np.pi)


@jit
def _seen(phase: complex, flipped: bool) -> complex:
    return phase.conjugate() if flipped else phase
