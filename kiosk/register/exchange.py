"""Exchange files: whole histories under the programme key, so that any file can be merged at any time.

Layout: header, label, one sealed parcel per child, the sealed contents, and the contents' offset. The contents give
each child's digest, so a desk reads only the parcels that are new to it.
"""

import os
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import BinaryIO, TypeVar

from msgspec import Struct, ValidationError

from kiosk.errors import Refusal
from kiosk.files import replacing
from kiosk.progress import Progress
from kiosk.register.cipher import Key, new_id
from kiosk.register.events import Event
from kiosk.register.faults import Damaged
from kiosk.register.media import Kind, opened, require_replaceable
from kiosk.register.programme import Programme, programme_of
from kiosk.register.register import Register
from kiosk.register.vault import BATCH, Row, Vault

Value = TypeVar("Value")

EXCHANGE = Kind(b"KIOSK-EXCHANGE", version=1)
LABEL = struct.Struct(">12sI12s")  # programme, epoch, and this file's own id
OFFSET = struct.Struct(">Q")
MAX_CONTENTS_BYTES = 2**28  # about four million children
ALWAYS_READ_BYTES = 2**26  # in a file up to this size, damage is refused even in parcels that are not needed


class Parcel(Struct, frozen=True):
    events: list[Event]
    templates: dict[str, bytes]


class Listed(Struct, frozen=True, array_like=True):
    child: str
    digest: bytes
    offset: int
    size: int


class Contents(Struct, frozen=True):
    site: str
    fresh: dict[str, date]  # site -> the day up to which this file holds all of its work
    parcels: list[Listed]


@dataclass(frozen=True)
class Sent:
    children: int
    unreadable: int  # left out, because their rows here are damaged


@dataclass(frozen=True)
class Received:
    site: str
    children: int
    changed: list[str]


def freshness(register: Register) -> dict[str, date]:
    """The sites whose children this desk holds, and up to which day."""
    return (register.vault.setting("fresh", dict[str, date]) or {}) | {register.site: register.today}


def send(register: Register, path: Path, since: date | None, progress: Progress) -> Sent:
    """Write every child, or only those changed `since` a day. Erasures and withdrawals always go."""
    require_replaceable(path, EXCHANGE)
    vault, programme = register.vault, programme_of(register.vault)
    label = LABEL.pack(bytes.fromhex(programme.id), programme.epoch, bytes.fromhex(new_id()))
    key, ids, parcels, readable = Key(programme.secret), vault.surviving_ids(), [], 0
    with replacing(path) as draft, draft.open("wb") as file:
        file.write(EXCHANGE.header + label)
        for done, child in enumerate(ids):
            progress(done, len(ids))
            try:
                with vault.store.reading():
                    row = vault.required_row(child)
                    if since is None or _is_urgent_or_recent(row, since):
                        sealed = key.pack(Parcel(vault.events(row), vault.templates(row)), f"{label.hex()}/{child}")
                        parcels.append(Listed(child, row.digest, file.tell(), len(sealed)))
                        file.write(sealed)
            except Damaged:  # sending the rest is how a damaged register is salvaged
                continue
            readable += 1
        unreadable = max(vault.ledger().rows - readable, 0)
        offset, fresh = file.tell(), {} if since or unreadable else freshness(register)
        file.write(key.pack(Contents(register.site, fresh, parcels), label.hex()) + OFFSET.pack(offset))
    return Sent(len(parcels), unreadable)


def receive(register: Register, path: Path, progress: Progress) -> Received:
    """Merge a file into the register: all of it or, on any refusal, none."""
    vault, programme = register.vault, programme_of(register.vault)
    key, changed = Key(programme.secret), []
    damaged = Refusal("{file} is damaged or incomplete; ask for it to be sent again.", file=path.name)
    with opened(path, EXCHANGE) as file, vault.writing():
        label = file.read(LABEL.size)
        end = file.seek(0, os.SEEK_END) - OFFSET.size
        if end < len(EXCHANGE.header) + LABEL.size:
            raise damaged
        _require_programme(label, programme, path)

        def unseal(offset: int, size: int, place: str, kind: type[Value]) -> Value:
            if not 0 < size <= MAX_CONTENTS_BYTES:
                raise damaged
            try:
                return key.unpack(_read(file, offset, size), place, kind)
            except Damaged:
                raise damaged from None
            except ValidationError:
                raise Refusal("{file} is from a newer kiosk; upgrade the program first.", file=path.name) from None

        (offset,) = OFFSET.unpack(_read(file, end, OFFSET.size))
        contents = unseal(offset, end - offset, label.hex(), Contents)
        for listed, needed in _compared(vault, contents.parcels, progress):
            if needed or end < ALWAYS_READ_BYTES:
                parcel = unseal(listed.offset, listed.size, f"{label.hex()}/{listed.child}", Parcel)
                if needed and vault.merge(listed.child, parcel.events, parcel.templates):
                    changed.append(listed.child)

        fresh = freshness(register)
        for site, day in contents.fresh.items():  # a sender's clock that runs ahead must not look fresh for ever
            fresh[site] = max(min(day, register.today), fresh.get(site, date.min))
        vault.set_setting("fresh", fresh)
    return Received(contents.site, len(contents.parcels), changed)


def _is_urgent_or_recent(row: Row, since: date) -> bool:
    child = row.summary
    return child.changed_on >= since or child.erased or bool(child.consent and not child.consent.biometrics)


def _require_programme(label: bytes, programme: Programme, path: Path) -> None:
    id, epoch, _ = LABEL.unpack(label)
    if id.hex() != programme.id:
        raise Refusal("{file} is from another programme; the desks must first join by invitation.", file=path.name)
    if epoch < programme.epoch:
        raise Refusal("{file} uses a retired programme key; invite that desk again.", file=path.name)
    if epoch > programme.epoch:
        raise Refusal("{file} uses a newer programme key; ask that desk for an invitation.", file=path.name)


def _compared(vault: Vault, parcels: Sequence[Listed], progress: Progress) -> Iterator[tuple[Listed, bool]]:
    """Each parcel, and whether its history differs from ours."""
    for start in range(0, len(parcels), BATCH):
        batch = parcels[start : start + BATCH]
        ours = vault.rows([listed.child for listed in batch])
        for done, listed in enumerate(batch, start):
            progress(done, len(parcels))
            yield listed, listed.child not in ours or ours[listed.child].digest != listed.digest


def _read(file: BinaryIO, offset: int, size: int) -> bytes:
    file.seek(offset)
    return file.read(size)
