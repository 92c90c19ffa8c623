"""The command that times the kiosk on a made-up register."""

from pathlib import Path
from typing import Annotated

import typer

from kiosk.cli.terminal import Json, answer, columns, progress_bar
from kiosk.resources import PROGRAM

commands = typer.Typer()

BENCH_FOLDER = PROGRAM / "build" / "bench"


@commands.command()
def bench(
    children: Annotated[int, typer.Option(min=1, max=1_000_000, help="The size of the register.")] = 10_000,
    folder: Annotated[Path, typer.Option(help="Where built registers are kept.")] = BENCH_FOLDER,
    as_json: Json = False,
) -> None:
    """Time opening, finding and name search on a register of made-up children, which is built once and kept."""
    from dataclasses import asdict

    from kiosk.evaluation.bench import measure
    from kiosk.evaluation.bench_register import build

    register = folder / f"{children}-children"
    with progress_bar("Building the register") as progress:
        build(register, children, progress)
    with progress_bar("Timing") as progress:
        result = {**asdict(measure(register, progress)), "register": str(register)}
    answer(as_json, result, columns(result.items()))
