"""Train models/iris-dgr.onnx on drawn irises: python -m models.training.iris_dgr WORK_FOLDER"""

import sys
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from kiosk.iris.baselines.dgr import BEST_NODES, NETWORK, network_input
from kiosk.iris.strip import COLUMNS, ROWS
from kiosk.resources import MODELS
from kiosk.synthetic.eye.texture import draw_texture
from kiosk.synthetic.noise import Canvas, Plane, blur
from models.training.common import convolution, export, fit, stack, start

SEED = 13
STEPS = 600
EYES_PER_BATCH = 4
TURNS = 6  # each counts as another eye, or the network would tell eyes by their grain and not by their pattern
TEMPERATURE = 0.15
WIDTH, NODE_FEATURES, HEADS = 48, 32, 4
MAP_ROWS, MAP_COLUMNS = 4, 32
WRAP_COLUMNS = 16


class SqueezeExcite(nn.Module):
    """Weighs each channel by its mean over the nodes."""

    def __init__(self) -> None:
        super().__init__()
        self.gate = nn.Sequential(nn.Linear(WIDTH, WIDTH // 4), nn.ReLU(), nn.Linear(WIDTH // 4, WIDTH), nn.Sigmoid())

    def forward(self, nodes: torch.Tensor) -> torch.Tensor:
        return nodes * self.gate(nodes.mean(dim=1, keepdim=True))


class GraphAttention(nn.Module):
    def __init__(self, heads: int) -> None:
        super().__init__()
        self.heads, self.excite = heads, SqueezeExcite()
        self.project, self.attend = nn.Linear(WIDTH, WIDTH, bias=False), nn.Linear(WIDTH, 2 * heads, bias=False)

    def forward(self, nodes: torch.Tensor, edges: torch.Tensor) -> torch.Tensor:
        projected = self.project(self.excite(nodes))
        own, other = self.attend(projected).transpose(1, 2).chunk(2, dim=1)
        logits = functional.leaky_relu(own[..., None] + other[:, :, None], 0.2) * edges[:, None]
        attention = (logits - 30 * (edges[:, None] < 0.01)).softmax(dim=3)
        values = projected.reshape(-1, projected.shape[1], self.heads, WIDTH // self.heads).transpose(1, 2)
        return functional.elu((attention @ values).transpose(1, 2).flatten(2))


class DynamicGraphNetwork(nn.Module):
    """From a strip to 32 node vectors and a global one. Each node strays from its anchor as the picture suggests."""

    def __init__(self) -> None:
        super().__init__()
        layers = convolution(1, 16, 6, 2), convolution(16, 32, 4, 2), convolution(32, WIDTH, 4, 2)
        self.backbone = nn.Sequential(*layers, nn.Conv2d(WIDTH, WIDTH, 3, padding=1), nn.BatchNorm2d(WIDTH))
        self.whole = nn.Sequential(nn.Conv2d(WIDTH, 8, (2, 1), (2, 1)), nn.Flatten())
        self.place_head = nn.Conv2d(WIDTH, 2, 2, 2)
        self.place_head.weight.data *= 0.01
        self.attention = nn.ModuleList([GraphAttention(HEADS), GraphAttention(1)])
        self.describe = nn.Linear(WIDTH, NODE_FEATURES, bias=False)
        rows, columns = torch.meshgrid(torch.arange(1.0, MAP_ROWS, 2), torch.arange(1.0, MAP_COLUMNS, 2), indexing="ij")
        self.register_buffer("anchors", torch.stack([columns, rows], dim=2).flatten(0, 1))
        self.register_buffer("extent", torch.tensor([MAP_COLUMNS, MAP_ROWS]))

    def forward(self, strips: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        wrapped = torch.cat([strips[..., -WRAP_COLUMNS:], strips, strips[..., :WRAP_COLUMNS]], dim=3)
        features = self.backbone(wrapped)[..., WRAP_COLUMNS // 8 : -WRAP_COLUMNS // 8]
        places = self.anchors + 0.5 * self.place_head(features).tanh().flatten(2).transpose(1, 2)  # in cells
        grid = 2 * places / self.extent - 1
        nodes = functional.grid_sample(features, grid[:, None], align_corners=False)[:, :, 0].transpose(1, 2)
        edges = torch.exp(-0.5 * (places[:, :, None] - places[:, None]).square().sum(dim=3))
        refined = self.attention[1](self.attention[0](nodes, edges), edges)
        return _shortened(self.describe(nodes + refined)), _shortened(self.whole(features))


def _shortened(vectors: torch.Tensor) -> torch.Tensor:
    """Of length 1 unless they are faint, so that two hidden patches need not look alike."""
    return vectors / (vectors.square().sum(dim=-1, keepdim=True) + 1).sqrt()


def draw_view(canvas: Canvas, texture: Plane) -> Plane:
    """The strip that one visit might give: badly outlined, unevenly dilated, blurred, noisy and partly hidden."""
    uniform, normal = canvas.uniform, canvas.random.normal
    column, depth = canvas.x + COLUMNS / 2, (canvas.y + ROWS / 2 + 0.5) / ROWS

    def wave(size: float) -> Plane:
        return normal(0, size) * np.cos(2 * np.pi * column / COLUMNS + uniform(0, 7))

    depth = depth + normal(0, 0.12) * depth * (1 - depth) + (normal(0, 0.03) + wave(0.04)) * depth + wave(0.015)
    column = column + uniform(-0.6, 0.6) + wave(0.8) + 0.3 * canvas.noise(8)
    x, y = (column % COLUMNS).astype(np.float32), (depth * len(texture)).clip(0, len(texture) - 1).astype(np.float32)
    strip = blur(cv2.remap(texture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP), uniform(0.4, 1.1))
    strip *= 1 + uniform(0, 0.04) * canvas.noise(0.3) + uniform(0, 0.05) * canvas.noise(4) + wave(0.1)
    lids = uniform(0, 1.3) * np.sin(2 * np.pi * column / COLUMNS + normal(0, 0.3)) ** 2 * uniform()
    mask = (depth < 1.1 - lids) & (canvas.noise(4) < uniform(1.2, 4))
    return network_input((100 * strip).clip(0, 255).astype(np.float32), mask)


def losses(network: nn.Module, first: torch.Tensor, second: torch.Tensor) -> torch.Tensor:
    """Each view must pick out the other view of its own eye: by its graph, by each node, and by its global vector."""
    (nodes, other_nodes), (whole, other_whole) = (part.chunk(2) for part in network(torch.cat([first, second])))
    cosines = torch.einsum("anf,bnf->abn", nodes, other_nodes)
    graphs, answers = cosines.topk(BEST_NODES, dim=2).values.mean(dim=2), torch.arange(len(first))
    choices = [
        (graphs, answers),
        (whole @ other_whole.T, answers),
        (cosines, answers[:, None].expand(-1, nodes.shape[1])),
    ]
    return torch.stack([functional.cross_entropy(scores / TEMPERATURE, answer) for scores, answer in choices])


def train(work: Path) -> None:
    start(SEED)
    network = DynamicGraphNetwork().to(memory_format=torch.channels_last)

    def step_losses(step: int) -> torch.Tensor:
        canvas = Canvas((SEED, step), ROWS, COLUMNS)
        textures = [draw_texture(canvas.random, canvas.uniform(0.02, 0.1)) for _ in range(EYES_PER_BATCH)]
        turned = [np.roll(one, turn * COLUMNS // TURNS, axis=1) for one in textures for turn in range(TURNS)]
        return losses(network, *stack([(draw_view(canvas, one), draw_view(canvas, one)) for one in turned]))

    work.mkdir(parents=True, exist_ok=True)
    fit(network, step_losses, STEPS, work / f"{NETWORK}.pt", peak_rate=0.5)
    export(network, torch.zeros(2, 1, ROWS, COLUMNS), MODELS / f"{NETWORK}.onnx", ["nodes", "whole"], {0: "shifts"})


if __name__ == "__main__":
    train(Path(sys.argv[1]))
