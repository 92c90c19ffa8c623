"""Writing a file whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kiosk.errors import Refusal

SQLITE_MAGIC = b"SQLite format 3\0"


@contextmanager
def replacing(path: Path, *, backup: bool = False) -> Iterator[Path]:
    """A path beside `path` to write to. It takes that name once the block has ended well and the disk holds it.

    No slip of the hand writes over a register or a backup, unless this is itself a `backup`.
    """
    draft = path.parent / f"{secrets.token_hex(4)}.partial"
    try:
        if not backup and path.is_file() and is_database(path):
            raise Refusal("{file} already exists and is something else; choose another name.", file=path.name)
        draft.touch()
        yield draft
        sync(draft)
        draft.replace(path)
        sync_folder(path.parent)
    except OSError as error:
        raise Refusal("{file} was not saved: {reason}.", file=path.name, reason=error.strerror) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def is_database(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC


def sync(path: Path) -> None:
    """Put the file on the disk and, where the system can, out of memory, so that reading it back tests the disk."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())
        if hasattr(os, "posix_fadvise"):
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def sync_folder(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
