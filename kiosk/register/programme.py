"""The key that a programme's desks share, and the invitations that carry it."""

import secrets
from pathlib import Path

from msgspec import Raw, Struct

from kiosk.errors import Refusal
from kiosk.files import replacing
from kiosk.register.cipher import SALT_BYTES, Key, new_code, new_id, plain_code
from kiosk.register.faults import Damaged
from kiosk.register.media import Kind, opened, require_replaceable
from kiosk.register.vault import Vault

INVITATION = Kind(b"KIOSK-INVITE", version=1)
CODE_GROUPS = 4
MAX_INVITATION_BYTES = 2**22


class Programme(Struct, frozen=True):
    id: str
    epoch: int
    secret: bytes


class Invitation(Struct, frozen=True):
    programme: Programme
    settings: dict[str, Raw]  # what a new desk takes over, such as the schedule


def new_programme() -> Programme:
    return Programme(new_id(), 1, Key.random().secret)


def programme_of(vault: Vault) -> Programme:
    programme = vault.setting("programme", Programme)
    if programme is None:
        raise Damaged
    return programme


def begin_epoch(vault: Vault) -> None:
    """Files under the old key are refused from now on. The new one reaches other desks only by invitation."""
    programme = programme_of(vault)
    vault.set_setting("programme", Programme(programme.id, programme.epoch + 1, Key.random().secret))


def adopt(vault: Vault, offered: Programme) -> None:
    programme = programme_of(vault)
    if offered.id == programme.id and offered.epoch < programme.epoch:
        raise Refusal("This invitation is older than this desk's programme key; ask for a new one.")
    vault.set_setting("programme", offered)


def write_invitation(vault: Vault, path: Path, settings: tuple[str, ...]) -> str:
    """Returns the code that opens this file and no other."""
    require_replaceable(path, INVITATION)
    shared = {name: value for name, value in vault.get("settings", dict[str, Raw]).items() if name in settings}
    code, salt = new_code(CODE_GROUPS), secrets.token_bytes(SALT_BYTES)
    sealed = Key.from_passphrase(plain_code(code), salt).pack(Invitation(programme_of(vault), shared), "invitation")
    with replacing(path) as draft:
        draft.write_bytes(INVITATION.header + salt + sealed)
    return code


def read_invitation(path: Path, code: str) -> Invitation:
    with opened(path, INVITATION) as file:
        salt, sealed = file.read(SALT_BYTES).ljust(SALT_BYTES), file.read(MAX_INVITATION_BYTES)
    try:
        return Key.from_passphrase(plain_code(code), salt).unpack(sealed, "invitation", Invitation)
    except Damaged:
        raise Refusal("The code does not open this invitation: it is mistyped, or the file is damaged.") from None
