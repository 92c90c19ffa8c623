"""Commands that back a register up, restore it and check it."""

from pathlib import Path
from typing import Annotated

import typer

from kiosk.cli.accounts import new_passphrase, recovery_key
from kiosk.cli.terminal import Json, RegisterFolder, answer, open_desk, operator_name, passphrase, progress_bar
from kiosk.errors import Refusal

commands = typer.Typer()

BackupFile = Annotated[Path, typer.Argument(metavar="FILE", help="The backup file.")]


@commands.command()
def backup(folder: RegisterFolder, file: BackupFile, as_json: Json = False) -> None:
    """Write an encrypted backup, and read it back."""
    from kiosk.desk import safekeeping

    with open_desk(folder) as desk, progress_bar("Backing up") as progress:
        safekeeping.back_up(desk, file, progress)
        children = desk.register.count()
    answer(as_json, {"file": str(file), "children": children}, f"Backed up and read back: {children} children.")


@commands.command()
def restore(
    file: BackupFile,
    folder: RegisterFolder,
    recover: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Open it with KIOSK_RECOVERY_KEY, and give NAME KIOSK_NEW_PASSPHRASE."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Make a new register from a backup. It never overwrites one."""
    from kiosk.desk import safekeeping

    sign_in = (recover, new_passphrase(), recovery_key()) if recover else (operator_name(), passphrase(), "")
    with progress_bar("Restoring") as progress:
        safekeeping.restore(file, folder, *sign_in, progress)
    answer(as_json, {"register": str(folder)}, "Restored. Receive the other desks' files to catch up.")


@commands.command()
def check(folder: RegisterFolder, as_json: Json = False) -> None:
    """Read the whole register, and say what is damaged. Exit 1 on damage."""
    import dataclasses

    from kiosk.desk import safekeeping

    with open_desk(folder) as desk, progress_bar("Checking") as progress:
        found = safekeeping.check_register(desk, progress)
    lines = [
        f"{found.whole} children read back whole.",
        *([f"{found.lost} children cannot be read at all."] if found.lost else []),
        *(f"{child}: details and doses are readable, the history is not." for child in found.damaged_histories),
        *(f"{child}: details and doses are readable, fingers and eyes are not." for child in found.damaged_templates),
        *(f"Damaged: the register's {part}." for part in found.damaged_parts),
    ]
    answer(as_json, {"sound": found.sound, **dataclasses.asdict(found)}, "\n".join(lines))
    if not found.sound:
        raise Refusal("The register is damaged; send what is whole to a file, restore a backup, and receive that file.")
