"""Train models/finger-ridges.onnx on drawn skin: python -m models.training.finger_ridges WORK_FOLDER"""

import sys
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from kiosk.finger.planes import CELL_PX, PERIOD_PX, Plane, blur, even_contrast, gradient, per_cell
from kiosk.resources import MODELS
from kiosk.synthetic.finger.master import Master
from kiosk.synthetic.finger.patches import cut_piece, draw_patch
from kiosk.synthetic.noise import Canvas
from models.training.common import convolution, export, fit, stack, start
from models.training.finger_masters import masters

SEED = 2
STEPS = 30_000
BATCH = 12
PATCH_PX = 96
MINUTIA_SPREAD_PX = 3.2


class RidgeNetwork(nn.Module):
    """A U-Net that works at a quarter of the picture's resolution. The sides must be multiples of 16.

    Gives the clean ridges and, per cell, the channels that `kiosk.finger.ridges` names.
    """

    def __init__(self, fine: int = 40, middle: int = 64, coarse: int = 80) -> None:
        super().__init__()
        self.down4 = nn.Sequential(convolution(1, 16, 6, 2), convolution(16, fine, 4, 2), convolution(fine, fine))
        self.down8 = nn.Sequential(convolution(fine, middle, 3, 2), convolution(middle, middle))
        self.down16 = nn.Sequential(
            convolution(middle, coarse, 3, 2), convolution(coarse, coarse), convolution(coarse, middle, 1)
        )
        self.up8 = nn.Sequential(convolution(middle, middle), convolution(middle, fine, 1))
        self.up4 = nn.ModuleList(convolution(fine, fine) for _ in range(4))
        self.ridge_head, self.cell_head = nn.Conv2d(fine, CELL_PX**2, 1), nn.Conv2d(fine, 9, 1)
        self.ridge_head.weight.data *= 0.1
        self.cell_head.weight.data *= 0.1
        self.cell_head.bias.data[4] = -3.5  # minutiae are rare

    def forward(self, picture: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        fine = self.down4(picture)
        middle = self.down8(fine)
        middle = self.up8(middle + functional.interpolate(self.down16(middle), scale_factor=2.0))
        fine = fine + functional.interpolate(middle, scale_factor=2.0)
        for layer in self.up4:
            fine = fine + layer(fine)
        return functional.pixel_shuffle(self.ridge_head(fine), CELL_PX), self.cell_head(fine)


def flow_labels(ridges: Plane) -> list[Plane]:
    """Cosine and sine of twice the ridge normal, and the logarithm of the period over the standard one."""
    across, down = gradient(ridges)
    xx, yy, xy, power = (blur(per_cell(product), 1.1) for product in (across**2, down**2, across * down, ridges**2))
    slope = xx + yy + 1e-6
    wave_number = np.arcsin(np.sqrt(slope / (power + 1e-6)).clip(0.2, 0.97))
    return [(xx - yy) / slope, 2 * xy / slope, np.log(2 * np.pi / PERIOD_PX / wave_number)]


def minutia_labels(minutiae: Plane) -> list[Plane]:
    """Per cell, the nearness of the nearest minutia, the way to it in cells, and its direction's cosine and sine."""
    centres = np.arange(PATCH_PX // CELL_PX) * CELL_PX + (CELL_PX - 1) / 2
    x, y, direction = np.vstack([minutiae, (-99, -99, 0)]).T
    nearest = ((x - centres[:, None]) ** 2 + (y - centres[:, None, None]) ** 2).argmin(axis=2)
    right, down = x[nearest] - centres, y[nearest] - centres[:, None]
    heat = np.exp(-(right**2 + down**2) / (2 * MINUTIA_SPREAD_PX**2))
    return [heat, right / CELL_PX, down / CELL_PX, np.cos(direction)[nearest], np.sin(direction)[nearest]]


def sample(canvas: Canvas, prints: list[Master]) -> tuple[Plane, Plane, Plane]:
    piece = cut_piece(canvas, prints[canvas.random.integers(len(prints))])
    patch = draw_patch(canvas, piece.ridges)
    inside = np.clip(patch.inside_px / 4 + 0.5, 0, 1)
    x, y = piece.minutiae[:, :2].astype(int).T
    labels = [per_cell(inside), *flow_labels(piece.ridges), *minutia_labels(piece.minutiae[patch.inside_px[y, x] > 3])]
    return even_contrast(patch.picture.astype(np.float32))[None], (patch.bright_lines * inside)[None], np.stack(labels)


def losses(network: nn.Module, picture: torch.Tensor, clean: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    ridges, cells = network(picture)
    inside, heat = labels[:, :1], labels[:, 4:5]
    near = heat * (heat > 0.2)

    def squared_error(channels: slice, weight: torch.Tensor) -> torch.Tensor:
        return ((cells[:, channels] - labels[:, channels]) ** 2 * weight).sum() / (weight.sum() + 1)

    return torch.stack(
        [
            2 * functional.mse_loss(ridges, clean),
            0.5 * functional.binary_cross_entropy_with_logits(cells[:, :1], inside),
            squared_error(slice(1, 3), inside),
            4 * squared_error(slice(3, 4), inside),
            10 * functional.binary_cross_entropy_with_logits(cells[:, 4:5], heat),
            0.15 * squared_error(slice(5, 7), near),
            0.3 * squared_error(slice(7, 9), near),
        ]
    )


def train(work: Path) -> None:
    start(SEED)
    prints, network = masters(work), RidgeNetwork().to(memory_format=torch.channels_last)

    def step_losses(step: int) -> torch.Tensor:
        canvas = Canvas((SEED, step), PATCH_PX, PATCH_PX)
        return losses(network, *stack([sample(canvas, prints) for _ in range(BATCH)]))

    fit(network, step_losses, STEPS, work / "finger-ridges.pt", peak_rate=0.7)
    example = torch.zeros(1, 1, PATCH_PX, PATCH_PX)
    export(network, example, MODELS / "finger-ridges.onnx", ["ridges", "cells"], {2: "height", 3: "width"})


if __name__ == "__main__":
    train(Path(sys.argv[1]))
