"""Train a StyleGAN2-ADA on a site's own eyes: python -m models.training.eye_gan PICTURES GENERATOR.onnx

The generator and its checkpoint can hold the training eyes, so guard them as you do the pictures. Only what
`kiosk synthesise` lets through is fit to share. See docs/synthesis.md.
"""

import copy
import sys
import time
from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
import onnx
import torch
import typer
from torch import nn
from torch.nn import functional

from kiosk.errors import Refusal
from kiosk.evaluation.generator import TRAINED_ON
from kiosk.evaluation.leakage import read_training_eyes
from kiosk.files import replacing
from kiosk.images import read_image, to_grey
from models.training.common import REPORT_EVERY_STEPS, export, start
from models.training.gan_augment import Augment
from models.training.gan_networks import Discriminator, Generator

SEED = 14
SIDES = 32, 64, 128, 256, 512
LEARNING_RATE, BETAS = 0.0025, (0.0, 0.99)
R1_EVERY_STEPS, PATH_EVERY_STEPS = 16, 8  # each penalty is paid now and then, at that many times its weight
PATH_WEIGHT = 2.0
AVERAGED_SHARE = 0.05  # the half-life of the exported weights, as a share of the run so far


class Game(nn.Module):
    """The two networks, and all else that a checkpoint must hold."""

    def __init__(self, side: int, batch: int, steps: int) -> None:
        super().__init__()
        self.generator, self.discriminator = Generator(side), Discriminator(side)
        self.average, self.augment = copy.deepcopy(self.generator), Augment(min(500_000, batch * steps))
        self.register_buffer("usual_path", torch.zeros(()))
        self.r1_weight = 0.0002 * side**2 / batch  # the authors' rule of thumb
        self.optimisers = [
            torch.optim.Adam(network.parameters(), LEARNING_RATE, BETAS)
            for network in (self.generator, self.discriminator)
        ]

    def play(self, reals: torch.Tensor, step: int) -> list[float]:
        """One step for each side. Gives their losses."""
        numbers = torch.randn(len(reals), self.generator.numbers)
        fakes = self.augment(self.generator(numbers))
        forging = functional.softplus(-self.discriminator.requires_grad_(False)(fakes)).mean()
        self._descend(0, forging + (self._path_penalty(numbers[::2]) if step % PATH_EVERY_STEPS == 0 else 0))

        self.discriminator.requires_grad_(True)
        reals = self.augment(reals).requires_grad_(step % R1_EVERY_STEPS == 0)
        verdicts = self.discriminator(reals)
        judging = (functional.softplus(-verdicts) + functional.softplus(self.discriminator(fakes.detach()))).mean()
        self._descend(1, judging + (self._r1_penalty(reals, verdicts) if reals.requires_grad else 0))

        self.augment.adapt(verdicts)
        for kept, latest in zip(self.average.parameters(), self.generator.parameters(), strict=True):
            kept.data.lerp_(latest.data, 1 - 0.5 ** (1 / (AVERAGED_SHARE * (step + 1))))
        return [forging.item(), judging.item()]

    def _descend(self, side: int, loss: torch.Tensor) -> None:
        self.optimisers[side].zero_grad()
        loss.backward()
        self.optimisers[side].step()

    def _r1_penalty(self, reals: torch.Tensor, verdicts: torch.Tensor) -> torch.Tensor:
        (slopes,) = torch.autograd.grad(verdicts.sum(), reals, create_graph=True)
        return R1_EVERY_STEPS * self.r1_weight / 2 * slopes.square().sum() / len(reals)

    def _path_penalty(self, numbers: torch.Tensor) -> torch.Tensor:
        """A step in style should change every picture by the same amount."""
        style = self.generator.style(numbers)
        pictures = self.generator.synthesise(style, numbers)
        probe = (pictures * torch.randn_like(pictures)).sum() / pictures.shape[2]
        lengths = torch.autograd.grad(probe, style, create_graph=True)[0].norm(dim=1) / len(self.generator.sides)
        self.usual_path.lerp_(lengths.detach().mean(), 0.01)
        return PATH_EVERY_STEPS * PATH_WEIGHT * (lengths - self.usual_path).square().mean()


def run(game: Game, pictures: torch.Tensor, batch: int, steps: int, checkpoint: Path, digests: str) -> None:
    """Carries on from `checkpoint` if it exists."""
    first, recent = 0, []
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        if (saved["digests"], saved["side"]) != (digests, pictures.shape[2]):
            raise Refusal("{file} comes from other pictures or another size; remove it.", file=checkpoint.name)
        game.load_state_dict(saved["game"])
        for optimiser, state in zip(game.optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        first = saved["step"]
    for step in range(first, steps):
        torch.manual_seed(SEED + step)
        recent.append(game.play(pictures[torch.randint(len(pictures), (batch,))] / 127.5 - 1, step))
        if (step + 1) % REPORT_EVERY_STEPS == 0 or step + 1 == steps:
            losses, augmented = np.mean(recent, axis=0).round(3), float(game.augment.probability)
            print(f"step {step + 1}, {time.process_time():.0f} CPU s: {losses}, augmenting {augmented:.2f}", flush=True)
            recent.clear()
            state = {"game": game.state_dict(), "optimisers": [one.state_dict() for one in game.optimisers]}
            with replacing(checkpoint) as draft:
                torch.save({**state, "step": step + 1, "digests": digests, "side": pictures.shape[2]}, draft)


def train(
    folder: Annotated[Path, typer.Argument(metavar="PICTURES")],
    out: Annotated[Path, typer.Argument(metavar="GENERATOR.onnx")],
    side: Annotated[int, typer.Option(help="The pictures are scaled to this square.")] = 256,
    batch: Annotated[int, typer.Option(min=4)] = 32,
    steps: Annotated[int, typer.Option(min=1)] = 50_000,
    threads: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    """Train a generator of eyes, on a graphics card if PyTorch has one."""
    if side not in SIDES:
        raise Refusal("The side must be one of {sides}.", sides=SIDES)
    start(SEED)
    torch.set_num_threads(threads)
    eyes = read_training_eyes(folder)
    print(f"Training on the {len(eyes)} pictures whose iris can be read.", flush=True)
    squares = [cv2.resize(to_grey(read_image(eye.path)), (side, side), interpolation=cv2.INTER_AREA) for eye in eyes]
    digests = " ".join(sorted(eye.digest for eye in eyes))
    with torch.device("cuda" if torch.cuda.is_available() else "cpu"):
        game = Game(side, batch, steps)
        run(game, torch.tensor(np.stack(squares)[:, None]), batch, steps, out.with_suffix(".pt"), digests)
    with replacing(out) as draft:
        export(game.average.cpu(), torch.ones(1, game.average.numbers), draft, ["picture"], {})
        model = onnx.load(draft, format="protobuf")
        onnx.helper.set_model_props(model, {TRAINED_ON: digests})
        draft.write_bytes(model.SerializeToString())


if __name__ == "__main__":
    try:
        typer.run(train)
    except Refusal as refusal:
        sys.exit(str(refusal))
