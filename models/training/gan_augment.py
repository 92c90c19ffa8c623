"""Adaptive discriminator augmentation: as much of it as keeps the discriminator from learning a small set by heart."""

import math

import torch
from torch import nn
from torch.nn import functional

TARGET_CONFIDENCE = 0.6  # the mean sign of its verdicts on training pictures
MOST_PROBABILITY = 0.8  # above this the generator starts to draw the augmentations


class Augment(nn.Module):
    """Applies each change to each picture with one probability, which `adapt` steers."""

    def __init__(self, pictures_to_saturate: float) -> None:
        super().__init__()
        self.register_buffer("probability", torch.zeros(()))
        self.pace = 1 / pictures_to_saturate

    def adapt(self, real_verdicts: torch.Tensor) -> None:
        excess = real_verdicts.detach().sign().mean() - TARGET_CONFIDENCE
        self.probability.add_(excess.sign() * len(real_verdicts) * self.pace).clamp_(0, MOST_PROBABILITY)

    def forward(self, pictures: torch.Tensor) -> torch.Tensor:
        count = len(pictures)

        def sometimes(values: torch.Tensor) -> torch.Tensor:
            return values * (torch.rand(count) < self.probability)

        mirror = 1 - 2 * sometimes(torch.randint(2, (count,)))
        turn, zoom = sometimes(math.pi * (2 * torch.rand(count) - 1)), 2 ** sometimes(0.2 * torch.randn(count))
        cosine, sine, shift = zoom * turn.cos(), zoom * turn.sin(), sometimes(0.25 * torch.randn(2, count))
        motion = torch.stack([mirror * cosine, -sine, shift[0], mirror * sine, cosine, shift[1]], dim=1)
        grid = functional.affine_grid(motion.reshape(count, 2, 3), list(pictures.shape), align_corners=False)
        moved = functional.grid_sample(pictures, grid, padding_mode="reflection", align_corners=False)
        contrast, brightness = 2 ** sometimes(0.5 * torch.randn(count)), sometimes(0.2 * torch.randn(count))
        return moved * contrast[:, None, None, None] + brightness[:, None, None, None]
