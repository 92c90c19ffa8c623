"""The command that finds a child without biometrics."""

from typing import Annotated

import typer

from kiosk.cli.terminal import Json, RegisterFolder, answer, open_desk, progress_bar

commands = typer.Typer()


@commands.command()
def search(
    folder: RegisterFolder,
    text: Annotated[str, typer.Argument(metavar="TEXT", help="In any script, digits or usual spelling.")],
    limit: Annotated[int, typer.Option(min=1, help="The most children to list.")] = 50,
    as_json: Json = False,
) -> None:
    """Find children by name, carer, phone, place or card number, best first."""
    from kiosk.cli import views
    from kiosk.desk import searching

    with open_desk(folder) as desk, progress_bar("Reading") as progress:
        searching.load_names(desk, progress)
        found = [views.brief(child) for child in searching.search(desk, text, limit)]
    answer(as_json, found, views.listing(found) or "Nobody fits.")
