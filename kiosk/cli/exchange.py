"""Commands that carry registers between the desks of a programme."""

from pathlib import Path
from typing import Annotated

import typer

from kiosk.cli.accounts import show_recovery_key
from kiosk.cli.terminal import Json, RegisterFolder, answer, open_desk, passphrase, progress_bar
from kiosk.errors import Refusal

commands = typer.Typer()

InvitationFile = Annotated[Path, typer.Argument(metavar="FILE", help="The invitation file.")]
ExchangeFile = Annotated[Path, typer.Argument(metavar="FILE", help="The exchange file.")]


@commands.command()
def invite(folder: RegisterFolder, file: InvitationFile, as_json: Json = False) -> None:
    """Write an invitation for another desk, and show its code. Supervisors only."""
    from kiosk.desk import exchange

    with open_desk(folder, writes=True) as desk:
        code = exchange.invite(desk, file)
    answer(as_json, {"code": code}, f"Code: {code}\nPass it on by voice or on paper, never with the file.")


@commands.command()
def join(
    file: InvitationFile,
    folder: RegisterFolder,
    code: Annotated[str, typer.Option(help="The code that came with the invitation.")],
    site: Annotated[str, typer.Option(help="For a new register: the desk's name.")] = "",
    operator: Annotated[str, typer.Option(help="For a new register: the first supervisor's name.")] = "",
    as_json: Json = False,
) -> None:
    """Make a new register in the inviting desk's programme, or give an existing one that programme's key."""
    from kiosk.desk import exchange
    from kiosk.register import opening
    from kiosk.register.operators import new_recovery_key

    if opening.exists(folder) and not (site or operator):
        with open_desk(folder, writes=True) as desk:
            exchange.accept_invitation(desk, file, code)
        answer(as_json, {"recovery_key": None}, "This desk now has the programme's key.")
    elif opening.exists(folder):
        raise Refusal(
            "There is already a register in {folder}; to join it, leave out --site and --operator.", folder=folder
        )
    else:
        key = new_recovery_key()
        exchange.join(file, code, folder, site, operator, passphrase(new=True), key).close()
        show_recovery_key(as_json, key)


@commands.command()
def send(
    folder: RegisterFolder,
    file: ExchangeFile,
    days: Annotated[int | None, typer.Option(min=1, max=3650, help="Only children changed in the last DAYS.")] = None,
    as_json: Json = False,
) -> None:
    """Write an encrypted exchange file for the programme's other desks."""
    from kiosk.desk import exchange

    with open_desk(folder) as desk, progress_bar("Writing") as progress:
        sent = exchange.send(desk, file, days, progress)
    answer(as_json, sent, f"Wrote {sent.children} records.")
    if sent.unreadable:
        raise Refusal("The file lacks {count} children whose records here are damaged.", count=sent.unreadable)


@commands.command()
def receive(folder: RegisterFolder, file: ExchangeFile, as_json: Json = False) -> None:
    """Merge another desk's exchange file. Any order, any number of times."""
    from kiosk.desk import exchange

    with open_desk(folder, writes=True) as desk, progress_bar("Merging") as progress:
        received = exchange.receive(desk, file, progress)
    result = {"site": received.site, "children": received.children, "changed": len(received.changed)}
    answer(as_json, result, "Received {children} records from {site}; {changed} were new or changed.".format(**result))
