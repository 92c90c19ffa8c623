"""What every recipe shares: one seeded thread, the optimiser and its schedule, checkpoints and ONNX export."""

import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch import nn

REPORT_EVERY_STEPS = 200


def start(seed: int) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    cv2.setNumThreads(1)


def convolution(inputs: int, outputs: int, kernel: int = 3, stride: int = 1, dilation: int = 1) -> nn.Module:
    padding = dilation * ((kernel - 1) // 2)
    layer = nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def stack(samples: Sequence[Sequence[Any]]) -> list[torch.Tensor]:
    """A batch from samples that are each a tuple of (channel, y, x) arrays, in the layout fastest on a CPU."""
    parts = (torch.from_numpy(np.stack(part)).float() for part in zip(*samples, strict=True))
    return [part.contiguous(memory_format=torch.channels_last) if part.ndim == 4 else part for part in parts]


class Optimiser:
    """Muon for the inner weight matrices; Adam for biases, norms and any layer with `head` in its name."""

    def __init__(self, network: nn.Module) -> None:
        named = dict(network.named_parameters())
        inner = {name for name, weight in named.items() if weight.ndim > 1 and "head" not in name}
        self.matrices = [weight for name, weight in named.items() if name in inner]
        self.momenta = [torch.zeros_like(weight) for weight in self.matrices]
        self.adam = torch.optim.Adam([weight for name, weight in named.items() if name not in inner], betas=(0.9, 0.98))

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """One update, at `rate` times the full learning rates."""
        self.adam.param_groups[0]["lr"] = 4e-3 * rate
        self.adam.step()
        for weight, momentum in zip(self.matrices, self.momenta, strict=True):
            nesterov = weight.grad.add(momentum.mul_(0.9).add_(weight.grad), alpha=0.9)
            update = _orthogonalise(nesterov.reshape(len(weight), -1))
            weight.mul_(1 - 6e-4 * rate).sub_(update.reshape(weight.shape), alpha=0.02 * rate)


def _orthogonalise(matrix: torch.Tensor) -> torch.Tensor:
    """Newton-Schulz iteration, with the coefficients published for Muon."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonalise(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


def schedule(step: int, steps: int) -> float:
    """A short warm-up, a plateau, then a straight fall to nothing over the last 70% of the run."""
    return min((step + 1) / 30, 1, (1 - step / steps) / 0.7)


def fit(
    network: nn.Module, losses: Callable[[int], torch.Tensor], steps: int, checkpoint: Path, peak_rate: float = 1.0
) -> None:
    """Minimise the sum of `losses(step)`, carrying on from `checkpoint` if it exists.

    A recipe that seeds each batch from its step gives the same weights however often it is interrupted.
    """
    optimiser, first = Optimiser(network), 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.adam.load_state_dict(saved["adam"])
        optimiser.momenta, first = saved["momenta"], saved["step"]
    network.train()
    recent = []
    for step in range(first, steps):
        parts = losses(step)
        network.zero_grad()
        parts.sum().backward()
        optimiser.step(peak_rate * schedule(step, steps))
        recent.append(parts.detach().numpy())
        if (step + 1) % REPORT_EVERY_STEPS == 0 or step + 1 == steps:
            print(f"step {step + 1}, {time.process_time():.0f} CPU s:", np.mean(recent, axis=0).round(3), flush=True)
            recent.clear()
            state = {"network": network.state_dict(), "adam": optimiser.adam.state_dict()}
            torch.save({**state, "momenta": optimiser.momenta, "step": step + 1}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)


def export(
    network: nn.Module, example: torch.Tensor, path: Path, outputs: Sequence[str], free_axes: Mapping[int, str]
) -> None:
    """Write an ONNX file whose input is named `input`, and whose `free_axes` may have any length."""
    axes = {name: {axis: f"{name}_{label}" for axis, label in free_axes.items()} for name in ("input", *outputs)}
    torch.onnx.export(
        network.eval().to(memory_format=torch.contiguous_format),
        (example,),
        str(path),
        input_names=["input"],
        output_names=list(outputs),
        dynamic_axes=axes,
        dynamo=False,  # the newer exporter writes this computer's paths into the file
    )
