"""Who can open the register.

Each operator has an X25519 key pair. Their passphrase unlocks its secret half, which unwraps the register key. So a
new register key can be wrapped for everyone without their passphrases. The recovery key is one more such lock.
"""

import hashlib
from enum import StrEnum

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.hpke import AEAD, KDF, KEM, Suite
from msgspec import Struct
from msgspec.structs import replace

from kiosk.errors import Refusal
from kiosk.register.cipher import SALT_BYTES, Key, new_code, new_id, plain_code
from kiosk.register.faults import Damaged
from kiosk.register.store import Store
from kiosk.register.vault import Vault

RECOVERY = "recovery"
RECOVERY_GROUPS = 6
MIN_PASSPHRASE_LENGTH = 10
MIN_GUESSES = 10**8  # zxcvbn's "safely unguessable"; each guess costs a thief one Argon2id
ZXCVBN_MAX_LENGTH = 72

HPKE = Suite(KEM.X25519, KDF.HKDF_SHA256, AEAD.AES_256_GCM)


class Role(StrEnum):
    NURSE = "nurse"
    SUPERVISOR = "supervisor"


class Operator(Struct, frozen=True):
    id: str
    name: str
    role: Role
    active: bool = True

    def is_called(self, name: str) -> bool:
        return self.name.casefold().split() == name.casefold().split()


class Lock(Struct, frozen=True):
    """Kept under the register key, so that nobody can slip in a public key of their own."""

    public_key: bytes
    digest: bytes  # of the row in `locks`, for checks


def operators(vault: Vault) -> list[Operator]:
    return vault.setting("operators", list[Operator]) or []


def named(vault: Vault, name: str) -> Operator:
    for operator in operators(vault):
        if operator.is_called(name):
            return operator
    raise Refusal("There is no operator of that name.")


def add(vault: Vault, name: str, role: Role, passphrase: str) -> Operator:
    with vault.writing():
        if any(operator.is_called(name) for operator in operators(vault)):
            raise Refusal("There is already an operator of that name.")
        return set_passphrase(vault, Operator(new_id(), name, role), passphrase)


def set_passphrase(vault: Vault, operator: Operator, passphrase: str) -> Operator:
    """Also enables a disabled operator."""
    require_strong(passphrase, operator.name)
    with vault.writing():
        _fit_lock(vault, operator.id, passphrase)
        return _save(vault, replace(operator, active=True))


def disable(vault: Vault, operator: Operator) -> None:
    """Their lock goes; their name stays on their history."""
    with vault.writing():
        _save(vault, replace(operator, active=False))
        if not any(other.active and other.role is Role.SUPERVISOR for other in operators(vault)):
            raise Refusal("The last supervisor cannot be disabled.")
        vault.store.rows("delete from locks where id = ?", operator.id)
        vault.set_setting("locks", {id: lock for id, lock in _locks(vault).items() if id != operator.id})


def new_recovery_key() -> str:
    return new_code(RECOVERY_GROUPS)


def set_recovery_key(vault: Vault, recovery_key: str) -> None:
    _fit_lock(vault, RECOVERY, plain_code(recovery_key))


def require_strong(passphrase: str, *guessable: str) -> None:
    from zxcvbn import zxcvbn  # its word lists take a moment to load, and signing in does not need them

    if (
        len(passphrase) < MIN_PASSPHRASE_LENGTH
        or zxcvbn(passphrase[:ZXCVBN_MAX_LENGTH], list(guessable))["guesses"] < MIN_GUESSES
    ):
        raise Refusal("That passphrase is too easy to guess; use four unrelated words.")


def unlock(store: Store, passphrase: str) -> tuple[Vault, set[str]] | None:
    """The vault and the ids of the locks that the passphrase fits, if any. Names are not known until it is open."""
    passphrase_key, key, fitted = Key.from_passphrase(passphrase, salt(store)), None, set()
    for id, sealed_secret, sealed_key in store.rows("select id, sealed_secret, sealed_key from locks"):
        try:
            secret = X25519PrivateKey.from_private_bytes(passphrase_key.open(sealed_secret, f"lock/{id}"))
        except Damaged:
            continue
        try:
            key = Key(HPKE.decrypt(sealed_key, secret, id.encode()))
        except (InvalidTag, TypeError, ValueError):
            raise Damaged from None
        fitted.add(id)
    return (Vault(store, key), fitted) if key else None


def salt(store: Store) -> bytes:
    rows = store.rows("select sealed from vault where name = 'salt'")
    if not rows or not isinstance(rows[0][0], bytes) or len(rows[0][0]) != SALT_BYTES:
        raise Damaged
    return rows[0][0]


def rewrap(vault: Vault) -> None:
    """Wrap the vault's present key for every lock."""
    for id, lock in _locks(vault).items():
        ((sealed_secret,),) = vault.store.rows("select sealed_secret from locks where id = ?", id)
        _write_lock(vault, id, lock.public_key, sealed_secret)


def locks_are_whole(vault: Vault) -> bool:
    stored = vault.store.rows("select id, cast(sealed_secret as blob), cast(sealed_key as blob) from locks")
    digests = {id: _digest(vault, secret or b"", key or b"") for id, secret, key in stored}
    return digests == {id: lock.digest for id, lock in _locks(vault).items()}


def _locks(vault: Vault) -> dict[str, Lock]:
    return vault.setting("locks", dict[str, Lock]) or {}


def _save(vault: Vault, operator: Operator) -> Operator:
    vault.set_setting("operators", list(({o.id: o for o in operators(vault)} | {operator.id: operator}).values()))
    return operator


def _fit_lock(vault: Vault, id: str, passphrase: str) -> None:
    secret = X25519PrivateKey.generate()
    sealed_secret = Key.from_passphrase(passphrase, salt(vault.store)).seal(secret.private_bytes_raw(), f"lock/{id}")
    _write_lock(vault, id, secret.public_key().public_bytes_raw(), sealed_secret)


def _write_lock(vault: Vault, id: str, public_key: bytes, sealed_secret: bytes) -> None:
    with vault.writing():
        sealed_key = HPKE.encrypt(vault.key.secret, X25519PublicKey.from_public_bytes(public_key), id.encode())
        vault.store.rows("replace into locks values (?, ?, ?)", id, sealed_secret, sealed_key)
        vault.set_setting("locks", _locks(vault) | {id: Lock(public_key, _digest(vault, sealed_secret, sealed_key))})


def _digest(vault: Vault, sealed_secret: bytes, sealed_key: bytes) -> bytes:
    return hashlib.sha256(salt(vault.store) + sealed_secret + sealed_key).digest()
