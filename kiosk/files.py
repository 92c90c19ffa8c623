"""Writing a file whole or not at all."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kiosk.errors import Refusal


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path beside `path` to write to. It takes that name once the block has ended well and the disk holds it."""
    draft = path.parent / f"{secrets.token_hex(4)}.partial"
    try:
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
