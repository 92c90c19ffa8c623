"""Train the iris segmenter on drawn eyes.

python -m models.training.iris_segmenter WORK_FOLDER [--steps N] [--nested]
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from kiosk.synthetic.eye.labelled import SIDE_PX, draw_labelled_eye
from models.training import common
from models.training.iris_network import Segmenter

SEED, BATCH, STEPS = 1, 16, 9_800
SCENES, HELD_OUT = 22_000, 800


def drawn_scenes(path: Path) -> NDArray[np.uint8]:
    if not path.exists():
        rng = np.random.default_rng(SEED)
        np.save(path, np.stack([draw_labelled_eye(rng) for _ in range(SCENES + HELD_OUT)]))
    return np.load(path, mmap_mode="r")


def normalise(pictures: torch.Tensor) -> torch.Tensor:
    return (pictures - pictures.mean((2, 3), True)) / (pictures.std((2, 3), keepdim=True) + 1e-4)


def augment(scenes: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """A fresh mirror, turn of up to 15 degrees, zoom, tone curve and sensor noise. Labels come at half size."""
    count = len(scenes)
    turn, zoom = 0.26 * (2 * torch.rand(count) - 1) * (torch.rand(count) < 0.5), 1 + 0.03 * torch.randn(count)
    mirror, shift = 2.0 * torch.randint(2, (count,)) - 1, 0.02 * torch.randn(2, count)
    cos, sin = zoom * turn.cos(), zoom * turn.sin()
    affine = torch.stack([mirror * cos, -sin, shift[0], mirror * sin, cos, shift[1]], 1).reshape(count, 2, 3)

    def warp(layers: torch.Tensor, mode: str) -> torch.Tensor:
        grid = functional.affine_grid(affine, layers.shape, align_corners=False)
        return functional.grid_sample(layers, grid, mode, "border", align_corners=False)

    each = count, 1, 1, 1
    pictures = (warp(scenes[:, :1], "bicubic").clamp(0, 1) + 0.004) ** torch.exp(0.35 * torch.randn(each))
    pictures = normalise(torch.minimum(pictures, pictures.mean((2, 3), True) * (1.15 + 4 * torch.rand(each))))
    pictures = pictures + torch.randn_like(pictures) * 0.15 * torch.rand(each) ** 3
    labels = functional.avg_pool2d(warp(scenes[:, 1:], "bilinear"), 2)
    return pictures.contiguous(memory_format=torch.channels_last), labels


def losses(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """Cross-entropy, and Dice for each picture. Clutter is asked for only where the disc shows."""
    logits = logits.contiguous()
    weight = torch.ones_like(labels)
    weight[:, 3] = 2 * labels[:, 2]
    found, true = logits[:, :3].sigmoid(), labels[:, :3]
    dice = (found - true).square().sum((2, 3)) / ((found * found + true * true).sum((2, 3)) + 10)
    return torch.stack([3 * functional.binary_cross_entropy_with_logits(logits, labels, weight), dice.mean()])


@torch.no_grad()
def overlaps(network: Segmenter, scenes: NDArray[np.uint8]) -> list[float]:
    """Intersection over union of the disc, the pupil and the usable iris."""

    def regions(layers: torch.Tensor) -> torch.Tensor:
        disc, pupil, visible, clutter = layers.unbind(1)
        return torch.stack([disc, pupil, visible & ~pupil & ~clutter], 1)

    batch = torch.from_numpy(scenes / np.float32(255))
    found = regions(torch.cat([network.eval()(normalise(part[:, :1])) > 0 for part in batch.split(50)]))
    true = regions(batch[:, 1:] > 0.5)
    return ((found & true).sum((0, 2, 3)) / (found | true).sum((0, 2, 3))).tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--nested", action="store_true")
    options = parser.parse_args()
    common.start(SEED)
    options.folder.mkdir(parents=True, exist_ok=True)
    scenes = drawn_scenes(options.folder / "eyes.npy")
    network = Segmenter(options.nested).to(memory_format=torch.channels_last)

    def step_losses(step: int) -> torch.Tensor:
        torch.manual_seed(SEED * 1_000_000 + step)
        pictures, labels = augment(torch.from_numpy(scenes[torch.randint(SCENES, (BATCH,)).numpy()]) / 255)
        return losses(network.coarse(pictures), labels)

    stem = options.folder / f"{'nested' if options.nested else 'plain'}-{options.steps}"
    common.fit(network, step_losses, options.steps, stem.with_suffix(".pt"))
    print("Held-out IoU of disc, pupil and usable iris:", np.round(overlaps(network, scenes[SCENES:]), 4))
    example = torch.zeros(1, 1, SIDE_PX, SIDE_PX)
    common.export(network, example, stem.with_suffix(".onnx"), ["logits"], {2: "height", 3: "width"})


if __name__ == "__main__":
    main()
