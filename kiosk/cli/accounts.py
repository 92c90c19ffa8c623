"""Commands that make a register and look after its operators and keys."""

from enum import StrEnum
from typing import Annotated

import typer

from kiosk.cli.terminal import Json, RegisterFolder, answer, columns, open_desk, passphrase, progress_bar, secret

commands = typer.Typer()

Site = Annotated[str, typer.Option(help="The clinic's or desk's name.")]
FirstOperator = Annotated[str, typer.Option(help="Your name. You become the first supervisor.")]
OperatorName = Annotated[str, typer.Argument(metavar="NAME", help="The operator's name.")]


class RoleName(StrEnum):
    NURSE = "nurse"
    SUPERVISOR = "supervisor"


def show_recovery_key(as_json: bool, key: str) -> None:
    advice = "Write it down and lock it away from the stick: it opens the register if every passphrase is forgotten."
    answer(as_json, {"recovery_key": key}, f"Recovery key: {key}\n{advice}")


def new_passphrase() -> str:
    return secret("KIOSK_NEW_PASSPHRASE", "New passphrase", new=True)


def recovery_key() -> str:
    return secret("KIOSK_RECOVERY_KEY", "Recovery key")


@commands.command()
def init(folder: RegisterFolder, site: Site, operator: FirstOperator, as_json: Json = False) -> None:
    """Make a new register."""
    from kiosk.desk import session
    from kiosk.register.operators import new_recovery_key

    key = new_recovery_key()
    session.set_up(folder, site, operator, passphrase(new=True), key).close()
    show_recovery_key(as_json, key)


@commands.command()
def operators(folder: RegisterFolder, as_json: Json = False) -> None:
    """List the operators."""
    from kiosk.desk import staff

    with open_desk(folder) as desk:
        found = [{"name": o.name, "role": o.role, "active": o.active} for o in staff.list_operators(desk)]
    answer(as_json, found, columns((o["name"], o["role"], "" if o["active"] else "disabled") for o in found))


@commands.command()
def add_operator(
    folder: RegisterFolder,
    name: OperatorName,
    role: Annotated[RoleName, typer.Option(help="What they may do.")] = RoleName.NURSE,
    as_json: Json = False,
) -> None:
    """Add an operator, whose passphrase is KIOSK_NEW_PASSPHRASE. Supervisors only."""
    from kiosk.desk import staff
    from kiosk.register.operators import Role

    with open_desk(folder, writes=True) as desk:
        staff.add_operator(desk, name, Role(role), new_passphrase())
    answer(as_json, {"name": name}, "Saved.")


@commands.command()
def disable_operator(folder: RegisterFolder, name: OperatorName, as_json: Json = False) -> None:
    """Stop an operator from signing in. Supervisors only."""
    from kiosk.desk import staff

    with open_desk(folder, writes=True) as desk:
        staff.disable_operator(desk, name)
    answer(as_json, {"name": name}, "Disabled. If they may have copied the stick, rotate the keys too.")


@commands.command()
def set_passphrase(folder: RegisterFolder, name: OperatorName, as_json: Json = False) -> None:
    """Change your passphrase to KIOSK_NEW_PASSPHRASE. A supervisor may reset anyone's."""
    from kiosk.desk import staff

    with open_desk(folder, writes=True) as desk:
        staff.set_passphrase(desk, name, new_passphrase())
    answer(as_json, {"name": name}, "Saved.")


@commands.command()
def recover(folder: RegisterFolder, name: OperatorName, as_json: Json = False) -> None:
    """Set a passphrase to KIOSK_NEW_PASSPHRASE with KIOSK_RECOVERY_KEY. A new name becomes a supervisor."""
    from kiosk.desk import session

    session.recover(folder, recovery_key(), name, new_passphrase()).close()
    answer(as_json, {"name": name}, "Saved.")


@commands.command()
def new_recovery_key(folder: RegisterFolder, as_json: Json = False) -> None:
    """Replace a lost or exposed recovery key. Supervisors only."""
    from kiosk.desk import staff
    from kiosk.register import operators

    key = operators.new_recovery_key()
    with open_desk(folder, writes=True) as desk:
        staff.replace_recovery_key(desk, key)
    show_recovery_key(as_json, key)


@commands.command()
def rotate_keys(folder: RegisterFolder, as_json: Json = False) -> None:
    """Encrypt everything under new keys, after a theft or a departure. Supervisors only."""
    from kiosk.desk import staff

    with open_desk(folder, writes=True) as desk, progress_bar("Encrypting") as progress:
        staff.rotate_keys(desk, progress)
    answer(as_json, {"rotated": True}, "Rotated. Make a new backup, and invite the other desks again.")


@commands.command()
def audit(
    folder: RegisterFolder,
    last: Annotated[int, typer.Option(min=1, max=10**6, help="How many events to show.")] = 50,
    as_json: Json = False,
) -> None:
    """Show who did what, latest first. Supervisors only."""
    from kiosk.desk import staff
    from kiosk.register.events import Noted

    with open_desk(folder) as desk:
        events = staff.audit_trail(desk, last)
    found = [
        {"day": e.day, "at": e.at, "site": e.site, "operator": e.operator, "child": e.child or None, "event": e.body}
        for e in events
    ]
    what = (f"{e.body.action} {e.body.detail}" if isinstance(e.body, Noted) else type(e.body).__name__ for e in events)
    answer(as_json, found, columns((e.day, e.site, e.operator, w, e.child) for e, w in zip(events, what, strict=True)))
