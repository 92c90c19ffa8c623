"""Train models/finger-finder.onnx on drawn scenes: python -m models.training.finger_finder WORK_FOLDER"""

import sys
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from kiosk.finger.planes import Plane, standardise
from kiosk.images import Image
from kiosk.resources import MODELS
from kiosk.synthetic.finger.scenes import draw_scene
from kiosk.synthetic.noise import Canvas
from models.training.common import convolution, export, fit, stack, start
from models.training.finger_masters import masters

SEED = 3
STEPS = 16_000
BATCH = 16
NEW_SCENES_PER_STEP = 5  # drawing costs more than learning, so each scene is shown several times, turned and recoloured
RECENT_SCENES = 1500
SHAPES = ((96, 160), (144, 112), (128, 128))
TYPICAL_RADIUS_PX = 20


class FinderNetwork(nn.Module):
    """A U-Net that sees the whole thumbnail. At half size it gives the channels that `kiosk.finger.locate` names."""

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(convolution(3, 16, 4, 2), convolution(16, 24, 4, 2))
        self.down8 = nn.Sequential(convolution(24, 40, 3, 2), convolution(40, 40))
        self.down16 = convolution(40, 64, 3, 2)
        self.context = nn.ModuleList(convolution(64, 64, dilation=reach) for reach in (1, 2, 1))
        self.whole = nn.Conv2d(64, 64, 1)
        self.to8, self.up8 = convolution(64, 40, 1), nn.Sequential(convolution(40, 40), convolution(40, 24, 1))
        self.up4 = convolution(24, 24)
        self.head = nn.Conv2d(24, 4 * 4, 1)
        self.head.weight.data *= 0.1

    def forward(self, thumbnail: torch.Tensor) -> torch.Tensor:
        fine = self.down4(thumbnail)
        middle = self.down8(fine)
        coarse = self.down16(middle)
        for number, layer in enumerate(self.context):
            coarse = coarse + layer(coarse)
            if number == 1:
                coarse = coarse + self.whole(coarse.mean((2, 3), keepdim=True))
        middle = self.up8(middle + functional.interpolate(self.to8(coarse), scale_factor=2.0))
        fine = self.up4(fine + functional.interpolate(middle, scale_factor=2.0))
        return functional.pixel_shuffle(self.head(fine), 2)


def losses(found: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    core, size = labels[:, 1], labels[:, 3]
    weight = core * torch.exp(-size)  # or small fingers, which are the children's, would hardly count
    emphasis = 1 + labels[:, 0] * (1.5 * torch.exp(-size) - 1).clamp(0, 3)
    masks = [functional.binary_cross_entropy_with_logits(found[:, n], labels[:, n], emphasis) for n in range(3)]
    return torch.stack([*masks, 0.5 * ((found[:, 3] - size).abs() * weight).sum() / (weight.sum() + 1)])


def train(work: Path) -> None:
    start(SEED)
    prints, network = masters(work), FinderNetwork().to(memory_format=torch.channels_last)

    @lru_cache(maxsize=2 * RECENT_SCENES)
    def scene(number: int) -> tuple[Image, Plane]:
        canvas = Canvas((SEED, number), *SHAPES[number % len(SHAPES)])
        picture, truth = draw_scene(canvas, prints[canvas.random.integers(len(prints))])
        labels = np.dstack([truth.tips, truth.cores, truth.bare_print, np.log(truth.radius_px / TYPICAL_RADIUS_PX)])
        labels[..., 3] = np.where(truth.tips > 0, labels[..., 3], 0)
        return picture, cv2.resize(labels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)

    def step_losses(step: int) -> torch.Tensor:
        random, samples = np.random.default_rng((SEED, step, 1)), []
        numbers = step * NEW_SCENES_PER_STEP + random.integers(RECENT_SCENES, size=BATCH)
        axes = (2, 0, 1) if random.random() < 0.6 else (2, 1, 0)
        for number in numbers - numbers % len(SHAPES) + step % len(SHAPES):
            picture, labels = scene(int(number))
            flip = np.s_[:: random.choice((1, 1, -1)), :: random.choice((1, -1))]
            thumbnail = standardise(picture)[..., random.permutation(3)]
            samples.append((thumbnail[flip].transpose(axes), labels[flip].transpose(axes)))
        thumbnails, truths = stack(samples)
        return losses(network(thumbnails), truths)

    fit(network, step_losses, STEPS, work / "finger-finder.pt", peak_rate=0.8)
    export(network, torch.zeros(1, 3, 128, 128), MODELS / "finger-finder.onnx", ["maps"], {2: "height", 3: "width"})


if __name__ == "__main__":
    train(Path(sys.argv[1]))
