"""Train models/child-clef.onnx on drawn skin: python -m models.training.child_clef WORK_FOLDER"""

import sys
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from kiosk.finger.child_clef.enhancement import BLOCK_PX, enhance
from kiosk.finger.child_clef.minutiae import NETWORK, SCORE
from kiosk.finger.planes import Plane
from kiosk.resources import MODELS
from kiosk.synthetic.finger.master import Master
from kiosk.synthetic.finger.patches import cut_piece, draw_patch
from kiosk.synthetic.noise import Canvas
from models.training.common import convolution, export, fit, stack, start
from models.training.finger_masters import masters

SEED = 11
STEPS = 3000
BATCH = 16
SHEETS, SHEET_PX = 4000, 160  # enhanced once, since that costs more than learning from them
PATCH_PX = 96
REACH_PX = 9.5  # a block answers for minutiae a little beyond its edge, so that none falls between two


class Pyramid(nn.Module):
    """Atrous spatial pyramid pooling: one level seen at three dilations, then brought to one value a block."""

    def __init__(self, inputs: int, width: int, cells_per_block: int, outputs: int) -> None:
        super().__init__()
        self.branches = nn.ModuleList(convolution(inputs, width, dilation=rate) for rate in (1, 2, 3))
        self.to_blocks = nn.Conv2d(3 * width, outputs, cells_per_block, cells_per_block, bias=False)

    def forward(self, level: torch.Tensor) -> torch.Tensor:
        return self.to_blocks(torch.cat([branch(level) for branch in self.branches], dim=1))


class ChildClefNet(nn.Module):
    """Gives, per block of 16 pixels, the channels that `kiosk.finger.child_clef.minutiae` names."""

    def __init__(self, fused: int = 96) -> None:
        super().__init__()
        self.second = nn.Sequential(convolution(1, 16, 6, 2), convolution(16, 32, 4, 2), convolution(32, 32))
        self.third = nn.Sequential(nn.MaxPool2d(2), convolution(32, 32))
        self.average = nn.AvgPool2d(2)
        self.pyramids = nn.ModuleList(Pyramid(32, 8, cells, fused) for cells in (4, 2, 1))
        self.fuse = nn.Sequential(nn.BatchNorm2d(fused), nn.ReLU(), convolution(fused, fused, 1))
        self.head = nn.Conv2d(fused, 5, 1)
        self.head.weight.data *= 0.1
        self.head.bias.data[SCORE] = -2

    def forward(self, ridges: torch.Tensor) -> torch.Tensor:
        fine = self.second(ridges)
        coarse = self.third(fine)
        levels = fine, coarse, self.average(coarse)
        return self.head(self.fuse(sum(pyramid(level) for pyramid, level in zip(self.pyramids, levels, strict=True))))


def draw_sheet(number: int, prints: list[Master]) -> Master:
    """Spoilt skin after the paper's enhancement, with the minutiae that lie under it."""
    canvas = Canvas((SEED, number, 0), SHEET_PX, SHEET_PX)
    piece = cut_piece(canvas, prints[number % len(prints)])
    patch = draw_patch(canvas, piece.ridges)
    inside = (patch.inside_px > -canvas.uniform(0, 40)).astype(np.float32)
    x, y = piece.minutiae[:, :2].astype(int).T
    ridges = enhance(patch.picture.astype(np.float32), inside).ridges
    return Master(ridges.astype(np.float16), piece.minutiae[patch.inside_px[y, x] > 4])


def sample(random: np.random.Generator, sheet: Master) -> tuple[Plane, Plane]:
    """A patch of a sheet, in any of its eight symmetries and either polarity."""
    left, top = random.integers(SHEET_PX - PATCH_PX + 1, size=2)
    ridges = sheet.ridges[top : top + PATCH_PX, left : left + PATCH_PX].astype(np.float32) * random.choice((-1, 1))
    x, y, direction = (np.vstack([sheet.minutiae, (-99, -99, 0)]) - (left, top, 0)).T
    if random.random() < 0.5:
        ridges, x, direction = ridges[:, ::-1], PATCH_PX - 1 - x, np.pi - direction
    if random.random() < 0.5:
        ridges, y, direction = ridges[::-1], PATCH_PX - 1 - y, -direction
    if random.random() < 0.5:
        ridges, x, y, direction = ridges.T, y, x, np.pi / 2 - direction
    centres = np.arange(0, PATCH_PX, BLOCK_PX) + (BLOCK_PX - 1) / 2
    nearest = np.maximum(np.abs(x - centres[:, None]), np.abs(y - centres[:, None, None])).argmin(axis=2)
    right, down = x[nearest] - centres, y[nearest] - centres[:, None]
    present = np.clip((REACH_PX - np.maximum(np.abs(right), np.abs(down))) / 3 + 0.5, 0, 1)
    labels = [present, right / BLOCK_PX, down / BLOCK_PX, np.cos(direction)[nearest], np.sin(direction)[nearest]]
    return ridges[None], np.stack(labels)


def losses(network: nn.Module, ridges: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    blocks, present = network(ridges), labels[:, :1]
    misses = functional.smooth_l1_loss(blocks[:, 1:], labels[:, 1:], reduction="none", beta=0.1) * present
    place, heading = (part.sum() / (present.sum() + 1) for part in misses.split(2, dim=1))
    return torch.stack([3 * functional.binary_cross_entropy_with_logits(blocks[:, :1], present), place, heading / 3])


def train(work: Path) -> None:
    start(SEED)
    prints, network = masters(work), ChildClefNet().to(memory_format=torch.channels_last)
    sheets = [draw_sheet(number, prints) for number in range(SHEETS)]

    def step_losses(step: int) -> torch.Tensor:
        random = np.random.default_rng((SEED, step, 1))
        return losses(network, *stack([sample(random, sheets[n]) for n in random.integers(SHEETS, size=BATCH)]))

    fit(network, step_losses, STEPS, work / f"{NETWORK}.pt", peak_rate=0.7)
    example = torch.zeros(1, 1, PATCH_PX, PATCH_PX)
    export(network, example, MODELS / f"{NETWORK}.onnx", ["blocks"], {2: "height", 3: "width"})


if __name__ == "__main__":
    train(Path(sys.argv[1]))
