"""The infant iris paper's segmenter, shrunk: a U-Net of shared atrous residual blocks, nested or plain."""

import torch
from torch import nn
from torch.nn import functional

from models.training.common import convolution

WIDTHS = 16, 32, 48, 64  # at a half, a quarter, an eighth and a sixteenth of the picture's size


class SharedAtrousResidual(nn.Module):
    """One 3x3 kernel applied at dilations 1 and 2, with the two results joined and added to the input."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.kernel = nn.Conv2d(channels, channels // 2, 3, bias=False).weight
        self.norm = nn.BatchNorm2d(channels)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        both = [functional.conv2d(features, self.kernel, padding=step, dilation=step) for step in (1, 2)]
        return features + functional.relu(self.norm(torch.cat(both, 1)))


def residuals(channels: int, count: int) -> nn.Module:
    return nn.Sequential(*(SharedAtrousResidual(channels) for _ in range(count)))


def doubled(features: torch.Tensor) -> torch.Tensor:
    return functional.interpolate(features, scale_factor=2.0, mode="bilinear")


class Merge(nn.Module):
    """A decoder node: what its own level has so far, plus the level below."""

    def __init__(self, level: int) -> None:
        super().__init__()
        width = WIDTHS[level]
        self.narrow = nn.Conv2d(WIDTHS[level + 1], width, 1)
        self.body = residuals(width, 2) if level == 2 else convolution(width, width)

    def forward(self, earlier: list[torch.Tensor], below: torch.Tensor) -> torch.Tensor:
        return self.body(sum(earlier, doubled(self.narrow(below))))


class Segmenter(nn.Module):
    """Z-normalised grey pictures, with sides a multiple of 16, to logits of disc, pupil, visible disc and clutter."""

    def __init__(self, nested: bool) -> None:
        super().__init__()
        half, quarter, eighth, sixteenth = WIDTHS
        self.encoder = nn.ModuleList(
            [
                convolution(1, half, 6, 2),
                nn.Sequential(convolution(half, quarter, 3, 2), convolution(quarter, quarter)),
                nn.Sequential(convolution(quarter, eighth, 3, 2), residuals(eighth, 1)),
                nn.Sequential(convolution(eighth, sixteenth, 3, 2), residuals(sixteenth, 3)),
            ]
        )
        # A nested U-Net climbs back to the top from every depth; a plain one from the deepest alone.
        self.levels = [level for depth in ((1, 2, 3) if nested else (3,)) for level in reversed(range(depth))]
        self.decoder = nn.ModuleList(Merge(level) for level in self.levels)
        self.head = nn.Conv2d(half, 4, 1)

    def coarse(self, features: torch.Tensor) -> torch.Tensor:
        """Logits at half size, where the loss is taken."""
        nodes = []
        for layer in self.encoder:
            features = layer(features)
            nodes.append([features])
        for level, merge in zip(self.levels, self.decoder, strict=True):
            nodes[level].append(merge(nodes[level], nodes[level + 1][-1]))
        return self.head(nodes[0][-1])

    def forward(self, pictures: torch.Tensor) -> torch.Tensor:
        return doubled(self.coarse(pictures))
