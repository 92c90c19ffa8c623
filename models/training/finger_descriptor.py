"""Train models/finger-descriptor.onnx: python -m models.training.finger_descriptor WORK_FOLDER

It learns from what models/finger-ridges.onnx reads in drawn prints, so that model must be made first.
"""

import pickle
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from torch.nn import functional

from kiosk.finger.descriptor import BITS, READINGS, RING_POINTS, surroundings
from kiosk.finger.features import find_minutiae, measure_field
from kiosk.finger.lanes import CODE_BYTES
from kiosk.finger.ridges import read_view
from kiosk.resources import MODELS
from kiosk.synthetic.finger.master import HEIGHT_PX, WIDTH_PX, Master, grow_master
from kiosk.synthetic.finger.patches import draw_patch
from kiosk.synthetic.noise import Canvas
from models.training.common import export, fit, start

SEED = 4
FINGERS = 4000
VIEWS = 3
VIEW_PX = 240
STEPS = 5000
FINGERS_PER_BATCH = 20
WIDTH = 384


@dataclass(frozen=True)
class View:
    readings: NDArray[np.float16]  # each minutia's surroundings
    places: NDArray[Any]  # where each lies on the master, as a complex number
    directions: NDArray[Any]


def views_of(master: Master, canvas: Canvas) -> list[View]:
    """A finger, bent to a new shape and seen several times with roll, perspective and elastic skin."""
    uniform, grid = canvas.uniform, canvas.x + 1j * canvas.y

    def wobble(size_px: float) -> NDArray[Any]:
        return uniform(0, size_px) * (canvas.noise(45) + 1j * canvas.noise(45))

    def turn() -> complex:
        return complex(np.exp(1j * uniform(0, 2 * np.pi)))

    finger = grid + wobble(6) + uniform(0, 0.12) * turn() * grid.conj() + complex(uniform(-20, 20), uniform(-50, 50))
    mirror, zoom, polarity = np.sign(uniform(-1, 1)), uniform(0.78, 1.02), np.sign(uniform(-1, 1))
    views = []
    for _ in range(VIEWS):
        axis, size = turn(), canvas.scale(0.93, 1.07)
        across = (grid / axis).real + uniform(-40, 40)
        curvature = uniform() ** 2 * axis * across**3 / 200_000
        spot = size * (finger + wobble(4) + uniform(0, 0.15) * turn() * grid.conj() + curvature)
        x, y = WIDTH_PX / 2 + zoom * mirror * spot.real, HEIGHT_PX / 2 + zoom * spot.imag
        clean = cv2.remap(master.ridges, x.astype("f"), y.astype("f"), cv2.INTER_LINEAR) * float(polarity)
        ridges = read_view(draw_patch(canvas, clean).picture.astype(np.float32), canvas.filled(1))
        minutiae = find_minutiae(ridges)
        minutiae = minutiae[canvas.random.random(len(minutiae)) > 0.15 * uniform()]
        column, row = (minutiae[:, :2] * ridges.stretch).clip(0, VIEW_PX - 1).astype(int).T
        misjudged = canvas.scale(0.87, 1.15)  # two partial views disagree about the mean period
        minutiae[:, :2] /= misjudged
        readings = surroundings(minutiae, measure_field(replace(ridges, stretch=ridges.stretch * misjudged)))
        views.append(View(readings.astype(np.float16), spot[row, column], minutiae[:, 2]))
    return views


def matched_rows(fingers: list[list[View]], random: np.random.Generator) -> torch.Tensor:
    """Row n of each half is the same minutia in two views, each partly hidden behind a random edge."""
    left, right = [], []
    for number in random.choice(len(fingers), FINGERS_PER_BATCH, replace=False):
        one, other = (fingers[number][view] for view in random.permutation(VIEWS)[:2])
        same = (np.abs(one.places[:, None] - other.places) < 6) & (
            np.cos(one.directions[:, None] - other.directions) > 0.7
        )
        left.append(one.readings[same.nonzero()[0]])
        right.append(other.readings[same.nonzero()[1]])
    rows = torch.from_numpy(np.concatenate(left + right)).float()
    for farthest_px in (110, 200):
        depth_px = (RING_POINTS * np.exp(2j * np.pi * random.random((len(rows), 1)))).real
        depth_px += random.uniform(5, farthest_px, (len(rows), 1))
        rows *= torch.from_numpy((depth_px / 10).clip(0, 1)).float()[:, None]
    return rows.flatten(1)


def contrastive_loss(codes: torch.Tensor) -> torch.Tensor:
    left, right = functional.normalize(codes).chunk(2)
    logits, target = 14 * left @ right.T, torch.arange(len(left))
    return functional.cross_entropy(logits, target) + functional.cross_entropy(logits.T, target)


def train(work: Path) -> None:
    start(SEED)
    kept, inputs = work / "finger-views.pickle", READINGS * len(RING_POINTS)
    if not kept.exists():
        canvases = (Canvas((SEED, number), VIEW_PX, VIEW_PX) for number in range(FINGERS))
        kept.write_bytes(pickle.dumps([views_of(grow_master(canvas.random), canvas) for canvas in canvases]))
    fingers = pickle.loads(kept.read_bytes())
    network = nn.Sequential(
        nn.Linear(inputs, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, BITS)
    )

    def step_losses(step: int) -> torch.Tensor:
        torch.manual_seed(step)
        rows = functional.dropout(matched_rows(fingers, np.random.default_rng((SEED, step, 1))), 0.05)
        codes = torch.tanh(network(rows) * (1 + 3 * step / STEPS))  # hardening towards bits
        undecided = (1 - codes.abs()).square().mean()
        return torch.stack([contrastive_loss(codes[:, : 8 * CODE_BYTES]), contrastive_loss(codes), 2 * undecided])

    fit(network, step_losses, STEPS, work / "finger-descriptor.pt")
    shipped = nn.Sequential(network, nn.Tanh())
    export(shipped, torch.zeros(2, inputs), MODELS / "finger-descriptor.onnx", ["codes"], {0: "minutiae"})


if __name__ == "__main__":
    train(Path(sys.argv[1]))
