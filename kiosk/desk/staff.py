"""Personal accounts, keys and the audit trail."""

from kiosk.desk.session import Desk, required_name
from kiosk.errors import Refusal
from kiosk.progress import Progress, silent
from kiosk.register import operators, rotation
from kiosk.register.cipher import plain_code
from kiosk.register.events import Event
from kiosk.register.operators import Operator, Role


def list_operators(desk: Desk) -> list[Operator]:
    return operators.operators(desk.register.vault)


def add_operator(desk: Desk, name: str, role: Role, passphrase: str) -> None:
    desk.register.require_supervisor()
    with desk.register.noting("added an operator", f"{required_name(name)} ({role})") as vault:
        operators.add(vault, required_name(name), role, passphrase)


def disable_operator(desk: Desk, name: str) -> None:
    """They can no longer open this stick. A copy that they took still opens, with what it held then."""
    desk.register.require_supervisor()
    if desk.register.operator.is_called(name):
        raise Refusal("You cannot disable yourself; ask another supervisor.")
    with desk.register.noting("disabled an operator", required_name(name)) as vault:
        operators.disable(vault, operators.named(vault, name))


def set_passphrase(desk: Desk, name: str, passphrase: str) -> None:
    """One's own or, for a supervisor, anyone's. It enables a disabled operator again."""
    if not desk.register.operator.is_called(name):
        desk.register.require_supervisor()
    with desk.register.noting("set a passphrase", required_name(name)) as vault:
        operators.set_passphrase(vault, operators.named(vault, name), passphrase)


def is_same_key(recovery_key: str, typed: str) -> bool:
    """Whether a key was copied down correctly."""
    return plain_code(recovery_key) == plain_code(typed)


def replace_recovery_key(desk: Desk, recovery_key: str) -> None:
    desk.register.require_supervisor()
    with desk.register.noting("replaced the recovery key") as vault:
        operators.set_recovery_key(vault, recovery_key)


def rotate_keys(desk: Desk, progress: Progress = silent) -> None:
    """New register, child and programme keys. Passphrases stay; other desks need a new invitation."""
    desk.register.require_supervisor()
    rotation.rotate(desk.register.vault, progress)
    desk.register.note("rotated the keys")


def rename_site(desk: Desk, site: str) -> None:
    """For a stick that began as a copy of another desk's."""
    desk.register.require_supervisor()
    with desk.register.noting("renamed the site", required_name(site)) as vault:
        vault.set_setting("site", required_name(site))
    desk.register.site = required_name(site)


def audit_trail(desk: Desk, most: int = 200, skip: int = 0) -> list[Event]:
    desk.register.require_supervisor()
    return desk.register.trail(most, skip)
