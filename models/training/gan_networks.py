"""StyleGAN2's generator and discriminator (Karras et al., 2020), for grey squares of any power of two."""

import math
from itertools import pairwise

import torch
from torch import nn
from torch.nn import functional

LATENT = 64


def widths(side: int) -> list[int]:
    """Channels at 4, 8, 16... pixels. A larger picture gets a wider network."""
    return [min(side, 10 * side // 2**level) for level in range(2, side.bit_length())]


def activate(features: torch.Tensor) -> torch.Tensor:
    return functional.leaky_relu(features, 0.2) * math.sqrt(2)


def enlarge(features: torch.Tensor) -> torch.Tensor:
    return functional.interpolate(features, scale_factor=2.0, mode="bilinear")


class Equalised(nn.Module):
    """A dense layer, or with a kernel a convolution, whose weights are scaled in use so that all learn at one pace."""

    def __init__(self, inputs: int, outputs: int, kernel: int = 0, pace: float = 1.0) -> None:
        super().__init__()
        self.stored = nn.Parameter(torch.randn(outputs, inputs, *[kernel] * (2 if kernel else 0)) / pace)
        self.bias, self.pace = nn.Parameter(torch.zeros(outputs)), pace

    def weight(self) -> torch.Tensor:
        return self.stored * (self.pace / self.stored[0].numel() ** 0.5)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        if self.stored.ndim == 2:
            return functional.linear(features, self.weight(), self.pace * self.bias)
        return functional.conv2d(features, self.weight(), self.bias, padding=self.stored.shape[2] // 2)


class Styled(nn.Module):
    """A convolution whose inputs the style scales, with noise added. It is demodulated, unless it paints pixels."""

    def __init__(self, inputs: int, outputs: int, kernel: int = 3) -> None:
        super().__init__()
        self.affine, self.layer = Equalised(LATENT, inputs), Equalised(inputs, outputs, kernel)
        self.noise_strength, self.padding = nn.Parameter(torch.zeros(())), kernel // 2

    def forward(self, features: torch.Tensor, style: torch.Tensor, noise: torch.Tensor | None = None) -> torch.Tensor:
        scales, weight, bias = 1 + self.affine(style), self.layer.weight(), self.layer.bias[:, None, None]
        features = functional.conv2d(features * scales[:, :, None, None], weight, padding=self.padding)
        if noise is None:
            return features + bias
        demodulation = (scales.square() @ weight.square().sum(dim=(2, 3)).T + 1e-8).rsqrt()
        return activate(features * demodulation[:, :, None, None] + (self.noise_strength * noise + bias))


class Generator(nn.Module):
    """From rows of `numbers` normal random values, the latent and then each level's noise, to pictures."""

    def __init__(self, side: int) -> None:
        super().__init__()
        channels = widths(side)
        self.sides = [4 * 2**level for level in range(len(channels))]
        self.numbers = LATENT + sum(one**2 for one in self.sides)
        self.mapping = nn.ModuleList(Equalised(LATENT, LATENT, pace=0.01) for _ in range(2))
        self.start = nn.Parameter(torch.randn(1, channels[0], 4, 4))
        self.first = nn.ModuleList(Styled(*step) for step in pairwise([channels[0], *channels]))
        self.second = nn.ModuleList(Styled(width, width) for width in channels)
        self.paint = nn.ModuleList(Styled(width, 1, kernel=1) for width in channels)

    def style(self, numbers: torch.Tensor) -> torch.Tensor:
        style = numbers[:, :LATENT] * numbers[:, :LATENT].square().mean(dim=1, keepdim=True).rsqrt()
        for layer in self.mapping:
            style = activate(layer(style))
        return style

    def synthesise(self, style: torch.Tensor, numbers: torch.Tensor) -> torch.Tensor:
        noises = numbers[:, LATENT:].split([side**2 for side in self.sides], dim=1)
        features, picture = self.start, torch.zeros(())
        for level, side in enumerate(self.sides):
            if level:
                features, picture = enlarge(features), enlarge(picture)
            noise = noises[level].reshape(-1, 1, side, side)
            features = self.second[level](self.first[level](features, style, noise), style, noise)
            features = features.contiguous(memory_format=torch.channels_last)
            picture = picture + self.paint[level](features, style) / len(self.sides)
        return picture

    def forward(self, numbers: torch.Tensor) -> torch.Tensor:
        return self.synthesise(self.style(numbers), numbers)


class Halving(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.first, self.second = Equalised(inputs, inputs, 3), Equalised(inputs, outputs, 3)
        self.skip = Equalised(inputs, outputs, 1)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        learned = activate(self.second(functional.avg_pool2d(activate(self.first(features)), 2)))
        return (learned + self.skip(functional.avg_pool2d(features, 2))) / math.sqrt(2)


class Discriminator(nn.Module):
    def __init__(self, side: int) -> None:
        super().__init__()
        channels = widths(side)[::-1]
        self.read = Equalised(1, channels[0], 1)
        self.blocks = nn.Sequential(*(Halving(*step) for step in pairwise(channels)))
        width = channels[-1]
        self.last, self.dense, self.judge = (
            Equalised(width + 1, width, 3),
            Equalised(16 * width, width),
            Equalised(width, 1),
        )

    def forward(self, pictures: torch.Tensor) -> torch.Tensor:
        features = self.blocks(activate(self.read(pictures)).contiguous(memory_format=torch.channels_last))
        variety = (features.var(dim=0) + 1e-8).sqrt().mean()  # lets it see a batch whose pictures are all alike
        features = activate(self.last(torch.cat([features, variety.expand_as(features[:, :1])], dim=1)))
        return self.judge(activate(self.dense(features.flatten(1))))[:, 0]
