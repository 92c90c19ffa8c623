"""Commands for one child who was enrolled at two desks."""

from typing import Annotated

import typer

from kiosk.cli.terminal import ChildId, Json, RegisterFolder, answer, open_desk, progress_bar

commands = typer.Typer()

OtherId = Annotated[str, typer.Argument(metavar="OTHER", help="The other record's id or card number.")]


@commands.command("duplicates")
def list_duplicates(folder: RegisterFolder, as_json: Json = False) -> None:
    """Search the children who were received, and list the pairs that may be one child."""
    from kiosk.cli import views
    from kiosk.desk import duplicates

    with open_desk(folder) as desk, progress_bar("Searching") as progress:
        duplicates.search_received(desk, progress)
        pairs = [(views.brief(pair.first), views.brief(pair.second)) for pair in duplicates.queue(desk, progress)]
    text = "\n\n".join(map(views.listing, pairs)) or "No pairs are waiting."
    answer(as_json, [{"first": first, "second": second} for first, second in pairs], text)


@commands.command()
def link(folder: RegisterFolder, child: ChildId, other: OtherId, as_json: Json = False) -> None:
    """Show two records as one child, under CHILD's details. Supervisors only."""
    from kiosk.cli import views
    from kiosk.desk import duplicates, records

    with open_desk(folder, writes=True) as desk:
        linked = duplicates.link(desk, records.open_record(desk, child), records.open_record(desk, other))
    answer(as_json, views.in_full(linked), "Linked. Both cards still work.")


@commands.command()
def unlink(folder: RegisterFolder, child: ChildId, as_json: Json = False) -> None:
    """Part a child's linked records, and put them back in the queue. Supervisors only."""
    from kiosk.desk import duplicates, records

    with open_desk(folder, writes=True) as desk:
        linked = records.open_record(desk, child)
        duplicates.unlink(desk, linked)
    note = "Unlinked. What was recorded while they were linked stays on {child}; check it."
    answer(as_json, {"children": [linked.id, *linked.linked]}, note.format(child=linked.id))


@commands.command()
def different(folder: RegisterFolder, child: ChildId, other: OtherId, as_json: Json = False) -> None:
    """Record that two look-alike records are of different children. Supervisors only."""
    from kiosk.cli import views
    from kiosk.desk import duplicates, records

    with open_desk(folder, writes=True) as desk:
        marked = duplicates.mark_different(desk, records.open_record(desk, child), records.open_record(desk, other))
    answer(as_json, views.in_full(marked), "Marked as different children.")
