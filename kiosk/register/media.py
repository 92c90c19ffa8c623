"""The first bytes of the files that travel between desks, which say what they are and in which format version."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from kiosk.errors import Refusal


@dataclass(frozen=True)
class Kind:
    magic: bytes
    version: int

    @property
    def header(self) -> bytes:
        return self.magic + bytes([self.version])


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    try:
        if path.exists() and not path.is_file():
            raise Refusal("{file} is not a file.", file=path.name)
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise Refusal("{file} cannot be read: {reason}.", file=path.name, reason=error.strerror) from error


@contextmanager
def opened(path: Path, kind: Kind) -> Iterator[BinaryIO]:
    """The file, just past its header."""
    with reading(path) as file:
        header = file.read(len(kind.header))
        if header[:-1] == kind.magic and header[-1] > kind.version:
            raise Refusal("{file} is from a newer kiosk, or is damaged; upgrade the program first.", file=path.name)
        if header != kind.header:
            raise Refusal("{file} is not the right kind of file, or is damaged.", file=path.name)
        yield file


def require_replaceable(path: Path, kind: Kind) -> None:
    """A file is written over only by another of its kind, so that a slip cannot destroy a register or a backup."""
    if path.exists():
        with reading(path) as file:
            if file.read(len(kind.magic)) not in (kind.magic, b""):
                raise Refusal("{file} already exists and is something else; choose another name.", file=path.name)
