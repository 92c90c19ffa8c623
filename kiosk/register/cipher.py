"""Keys, and the codes that people copy by hand."""

import secrets
import unicodedata
from typing import Self, TypeVar

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV
from cryptography.hazmat.primitives.kdf.argon2 import Argon2id
from msgspec import msgpack

from kiosk.register.faults import Damaged

Value = TypeVar("Value")

NONCE_BYTES = 12
SALT_BYTES = 16
# RFC 9106's choice for machines short of memory. Part of the stored format: a change needs a migration.
ARGON2_PASSES, ARGON2_LANES, ARGON2_MEMORY_KIB = 3, 4, 64 * 1024

CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
LOOK_ALIKES = str.maketrans("OIL", "011")


class Key:
    """AES-256-GCM-SIV. `place` names where the value belongs, so that it cannot be moved elsewhere unnoticed."""

    def __init__(self, secret: bytes) -> None:
        self.secret = secret
        self._cipher = AESGCMSIV(secret)

    @classmethod
    def random(cls) -> Self:
        return cls(secrets.token_bytes(32))

    @classmethod
    def from_passphrase(cls, passphrase: str, salt: bytes) -> Self:
        argon2 = Argon2id(
            salt=salt, length=32, iterations=ARGON2_PASSES, lanes=ARGON2_LANES, memory_cost=ARGON2_MEMORY_KIB
        )
        return cls(argon2.derive(unicodedata.normalize("NFKC", passphrase).encode(errors="surrogatepass")))

    def seal(self, plain: bytes, place: str) -> bytes:
        nonce = secrets.token_bytes(NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, plain, place.encode())

    def open(self, sealed: bytes, place: str) -> bytes:
        try:
            return self._cipher.decrypt(sealed[:NONCE_BYTES], sealed[NONCE_BYTES:], place.encode())
        except (InvalidTag, TypeError, ValueError):  # damage can also change a column's type or length
            raise Damaged from None

    def pack(self, value: object, place: str) -> bytes:
        return self.seal(msgpack.encode(value), place)

    def unpack(self, sealed: bytes, place: str, kind: type[Value]) -> Value:
        return msgpack.decode(self.open(sealed, place), type=kind)


def new_id() -> str:
    """96 random bits from the system, so that even a cloned stick cannot repeat an id."""
    return secrets.token_hex(12)


def new_code(groups: int) -> str:
    """A secret for paper: 25 bits in each group of five characters."""
    return "-".join("".join(secrets.choice(CODE_ALPHABET) for _ in range(5)) for _ in range(groups))


def plain_code(typed: str) -> str:
    """A code without what copying changes: case, spacing, the script of digits, and letters taken for digits."""
    return "".join(str(unicodedata.digit(c, c)) for c in typed if c.isalnum()).upper().translate(LOOK_ALIKES)
