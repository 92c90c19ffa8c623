"""Commands that measure the recognisers. None of them touches a clinic's register."""

import re
from pathlib import Path
from typing import Annotated

import typer

from kiosk.cli.terminal import Json, answer, columns, progress_bar
from kiosk.errors import Refusal
from kiosk.positions import Trait

commands = typer.Typer()

ModalityName = Annotated[Trait, typer.Option("--modality", case_sensitive=False, help="What the pictures show.")]
MethodName = Annotated[str, typer.Option("--method", metavar="NAME", help="Another method than the desk's own.")]


@commands.command()
def inspect(
    image: Annotated[Path, typer.Argument(metavar="IMAGE")],
    trait: ModalityName,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write a picture of each stage here.")] = None,
    method: MethodName = "desk",
    as_json: Json = False,
) -> None:
    """Show what the kiosk sees in one picture."""
    from kiosk.evaluation.methods import method_named
    from kiosk.images import read_image, write_image

    frame = read_image(image)
    seen = method_named(trait, method).inspect(frame)
    if out:
        out.mkdir(parents=True, exist_ok=True)
        for number, (stage, picture) in enumerate(seen.stages.items(), 1):
            write_image(out / f"{number}-{re.sub(r'[^a-z0-9]+', '-', stage.lower())}.png", picture)
    verdict = {"usable": seen.retake is None, "reason": seen.retake, "quality": round(float(seen.quality), 3)}
    lines: list[tuple[str, object]] = [("usable", seen.retake or "yes"), ("quality", verdict["quality"])]
    lines += [(name, len(fact) if isinstance(fact, list) else fact) for name, fact in seen.facts.items()]
    answer(as_json, {**seen.facts, **verdict}, columns(lines))


@commands.command()
def evaluate(
    manifest: Annotated[Path, typer.Argument(metavar="MANIFEST", help="A CSV with path, subject and position.")],
    trait: ModalityName,
    method: MethodName = "desk",
    scores: Annotated[Path | None, typer.Option(metavar="FILE.npz", help="Save every pair's score.")] = None,
    as_json: Json = False,
) -> None:
    """Measure error rates and speed on your own labelled pictures."""
    from kiosk.evaluation import evaluate as evaluating
    from kiosk.evaluation.manifest import read_manifest
    from kiosk.evaluation.methods import method_named

    if scores and (scores.is_dir() or not scores.parent.is_dir()):
        raise Refusal("{file} cannot be written; name a file in a folder that exists.", file=scores)
    pictures, recogniser = read_manifest(manifest), method_named(trait, method)
    with progress_bar("Reading and comparing") as progress:
        evaluation = evaluating.evaluate(recogniser, pictures, progress, progress)
    if scores:
        evaluating.save_scores(evaluation, scores)
    summary = evaluating.summarise(evaluation)
    lines = [
        ("Pictures", f"{summary.images}, of which {summary.refused} refused"),
        *(("", f"{count}: {reason}") for reason, count in summary.refusals.items()),
        ("Pairs", f"{summary.genuine_pairs} genuine, {summary.impostor_pairs} impostor"),
        ("Equal error rate", _measured(summary.eer, "%")),
        ("FNMR at FMR 0.1%", _measured(summary.fnmr, "%")),
        ("Extraction", _measured(summary.extract_ms, " ms")),
        ("Comparison", _measured(summary.compare_us, " microseconds")),
    ]
    answer(as_json, summary, columns(lines))


def _measured(value: float | None, unit: str) -> str:
    return "not measurable" if value is None else f"{value:g}{unit}"
