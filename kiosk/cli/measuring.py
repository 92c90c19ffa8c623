"""Commands that measure the recognisers. None of them touches a clinic's register."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kiosk.cli.terminal import Json, answer, columns, progress_bar
from kiosk.errors import Refusal
from kiosk.positions import Trait

if TYPE_CHECKING:
    from kiosk.evaluation.evaluate import Summary

commands = typer.Typer()

ModalityName = Annotated[Trait, typer.Option("--modality", case_sensitive=False, help="What the pictures show.")]
METHODS_HELP = "desk; child-clef for fingers; osiris, usit, hdbif, wiris or dgr for irises."


@commands.command()
def inspect(
    image: Annotated[Path, typer.Argument(metavar="IMAGE")],
    trait: ModalityName,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each stage, and a finger's .xyt, here.")
    ] = None,
    method: Annotated[str, typer.Option(metavar="NAME", help=METHODS_HELP)] = "desk",
    as_json: Json = False,
) -> None:
    """Show what the kiosk sees in one picture."""
    from kiosk.evaluation.methods import method_named
    from kiosk.finger.child_clef.xyt import xyt_text
    from kiosk.images import read_image, write_image

    frame = read_image(image)
    seen = method_named(trait, method).inspect(frame)
    if out:
        out.mkdir(parents=True, exist_ok=True)
        for number, (stage, picture) in enumerate(seen.stages.items(), 1):
            write_image(out / f"{number}-{re.sub(r'[^a-z0-9]+', '-', stage.lower())}.png", picture)
        if trait is Trait.FINGER:
            (out / f"{image.stem}.xyt").write_text(xyt_text(seen.facts, len(frame)), newline="\n")
    verdict = {"usable": seen.retake is None, "reason": seen.retake, "quality": round(float(seen.quality), 3)}
    lines: list[tuple[str, object]] = [("usable", seen.retake or "yes"), ("quality", verdict["quality"])]
    lines += [(name, len(fact) if isinstance(fact, list) else fact) for name, fact in seen.facts.items()]
    answer(as_json, {**seen.facts, **verdict}, columns(lines))


@commands.command()
def evaluate(
    manifest: Annotated[
        Path,
        typer.Argument(metavar="MANIFEST", help="A CSV with path, subject and position, or a folder of CLCF names."),
    ],
    trait: ModalityName,
    method: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help=f"{METHODS_HELP} Repeat it, or say all.")
    ] = None,
    scores: Annotated[Path | None, typer.Option(metavar="FILE.npz", help="Save every pair's score.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE.pdf", help="Save the full tables and plots.")] = None,
    min_sharpness: Annotated[
        float, typer.Option(min=0, max=100, help="Drop pictures under this ISO sharpness; the iris paper used 10.")
    ] = 0,
    as_json: Json = False,
) -> None:
    """Measure error rates and speed on your own labelled pictures."""
    from dataclasses import asdict

    from kiosk.evaluation import evaluate as evaluating
    from kiosk.evaluation.manifest import read_pictures
    from kiosk.evaluation.methods import methods_named

    _require_writable(scores, ".npz")
    _require_writable(report, ".pdf")
    pictures, recognisers, evaluations = read_pictures(manifest), methods_named(trait, method or []), {}
    if min_sharpness:
        from kiosk.evaluation.frames import drop_blurred

        with progress_bar("Measuring sharpness") as progress:
            pictures = drop_blurred(pictures, min_sharpness, progress)
    for name, recogniser in recognisers.items():
        with progress_bar(f"Reading and comparing: {name}") as progress:
            evaluations[name] = evaluating.evaluate(recogniser, pictures, progress, progress)
    if scores:
        evaluating.save_scores(evaluations, scores)
    summaries = {name: evaluating.summarise(evaluation) for name, evaluation in evaluations.items()}
    results = {name: asdict(summary) for name, summary in summaries.items()}
    if report:
        from kiosk.evaluation.report import save_report

        with progress_bar("Writing the report") as progress:
            for name, breakdown in save_report(report, trait, evaluations, progress).items():
                results[name] |= asdict(breakdown)
    answer(as_json, {**next(iter(results.values())), "methods": results}, _in_words(summaries))


def _require_writable(file: Path | None, suffix: str) -> None:
    """Before the long work, and so that a slip cannot replace the manifest or a picture."""
    if file and (file.is_dir() or not file.parent.is_dir()):
        raise Refusal("{file} cannot be written; name a file in a folder that exists.", file=file)
    if file and file.suffix.lower() != suffix and file.exists() and file.stat().st_size:
        raise Refusal("{file} exists and is not a {suffix} file; choose a new name.", file=file, suffix=suffix)


def _in_words(summaries: "Mapping[str, Summary]") -> str:
    lines: list[tuple[str, str]] = []
    for name, summary in summaries.items():
        dropped = f"{summary.dropped} dropped as blurred and " if summary.dropped else ""
        lines += [
            ("Method", name),
            ("Pictures", f"{summary.images}, of which {dropped}{summary.refused} refused"),
            *(("", f"{count}: {reason}") for reason, count in summary.refusals.items()),
            ("Pairs", f"{summary.genuine_pairs} genuine, {summary.impostor_pairs} impostor"),
            ("Equal error rate", _measured(summary.eer, "%")),
            ("FNMR at FMR 0.1%", _measured(summary.fnmr, "%")),
            ("Extraction", _measured(summary.extract_ms, " ms")),
            ("Comparison", _measured(summary.compare_us, " microseconds")),
            ("", ""),
        ]
    return columns(lines[:-1])


def _measured(value: float | None, unit: str) -> str:
    return "not measurable" if value is None else f"{value:g}{unit}"
