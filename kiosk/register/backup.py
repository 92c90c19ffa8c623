"""A backup is a copy of the register's file, as encrypted as the register, that has been read back whole."""

import sqlite3
import struct
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from kiosk.errors import Refusal
from kiosk.files import SQLITE_MAGIC, replacing, sync
from kiosk.progress import Progress, stage
from kiosk.register.check import check
from kiosk.register.faults import Damaged
from kiosk.register.media import reading
from kiosk.register.opening import new_file
from kiosk.register.operators import salt
from kiosk.register.store import FILE_NAME, Store
from kiosk.register.vault import Vault

PAGES_PER_STEP = 2048
SQLITE_HEADER = struct.Struct(">16sH10xI")


def back_up(vault: Vault, path: Path, progress: Progress) -> None:
    """An earlier backup of this register at `path` is replaced only once the new one has read back."""
    _require_replaceable(vault, path)
    with replacing(path, backup=True) as draft:
        with vault.store.reading() as database, closing(sqlite3.connect(draft)) as copy:
            try:
                copy.execute("pragma journal_mode = off")
                database.conn.backup(
                    copy, pages=PAGES_PER_STEP, progress=lambda _, left, total: progress(total - left, 2 * total)
                )
            except sqlite3.Error as error:
                raise Refusal("{file} was not saved; check that its stick has room.", file=path.name) from error
        sync(draft)
        if not _reads_back(draft, lambda store: Vault(store, vault.key), stage(progress, 1, 2)):
            raise Refusal("The backup did not read back whole, and was not kept; check the register and the stick.")


def restore(path: Path, folder: Path, unlock: Callable[[Store], Vault], progress: Progress) -> None:
    """Make a new register from a backup, if every row of it reads back."""
    with reading(path) as backup:
        size = path.stat().st_size
        magic, page_bytes, pages = SQLITE_HEADER.unpack(backup.read(SQLITE_HEADER.size).ljust(SQLITE_HEADER.size))
        if magic != SQLITE_MAGIC or page_bytes * pages != size:
            raise Refusal("{file} is not the right kind of file, or is damaged.", file=path.name)
        with new_file(folder) as draft:
            backup.seek(0)
            with draft.open("wb") as copy:
                while copy.write(backup.read(page_bytes * PAGES_PER_STEP)):
                    progress(copy.tell(), 2 * size)
            sync(draft)
            if not _reads_back(draft, unlock, stage(progress, 1, 2)):
                raise Refusal("{file} is damaged, so nothing was restored; try an earlier backup.", file=path.name)


def _reads_back(path: Path, unlock: Callable[[Store], Vault], progress: Progress) -> bool:
    with closing(Store(path)) as store:
        try:
            return check(unlock(store), progress).sound
        except Damaged:
            return False


def _require_replaceable(vault: Vault, path: Path) -> None:
    if path.name.casefold() == FILE_NAME:
        raise Refusal("That name is kept for registers; choose another.")
    if not path.exists() or path.stat().st_size == 0:
        return
    with closing(Store(path)) as store, suppress(Refusal):
        if salt(store) == salt(vault.store):
            return
    raise Refusal("{file} already exists and is something else; choose another name.", file=path.name)
