"""The command that makes labelled sets of made-up fingers and eyes."""

from pathlib import Path
from typing import Annotated

import typer

from kiosk.cli.terminal import Json, answer, columns, progress_bar
from kiosk.errors import Refusal
from kiosk.positions import Trait

commands = typer.Typer()


@commands.command()
def synthesise(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    trait: Annotated[Trait, typer.Option("--modality", case_sensitive=False, help="What to draw.")] = Trait.IRIS,
    identities: Annotated[int, typer.Option(min=1, help="How many fingers or eyes.")] = 500,
    samples: Annotated[int, typer.Option(min=1, max=100, help="Pictures of each.")] = 2,
    seed: Annotated[int, typer.Option(min=0, help="Another seed gives other children.")] = 0,
    generator: Annotated[
        Path | None, typer.Option(metavar="FILE.onnx", help="Take eyes from your own trained generator.")
    ] = None,
    training: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The generator's training pictures, which no sample may match.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Make a labelled set of made-up fingers or eyes, with a manifest for `evaluate`."""
    from kiosk.evaluation.generator import Generator
    from kiosk.evaluation.synthesis import drawn_identities, require_room, save_set

    if bool(generator) != bool(training) or (generator and trait is not Trait.IRIS):
        raise Refusal("--generator and --training go together, and are for irises only.")
    require_room(folder, identities * samples)
    with progress_bar("Making pictures") as progress:
        source = Generator(generator, training, progress) if generator and training else None
        wanted = identities, samples, seed
        made = source.safe_identities(*wanted) if source else drawn_identities(trait, *wanted)
        manifest = save_set(folder, trait, made, identities, progress)
    result = {"manifest": str(manifest), "identities": identities, "pictures": identities * samples}
    result |= {"dropped": source.dropped} if source else {}
    answer(as_json, result, columns(result.items()))
