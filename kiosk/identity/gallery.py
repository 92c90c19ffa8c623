"""Every child's index entries in memory, kept in step with the register."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kiosk.identity.modalities import Capture, modality_of
from kiosk.positions import Position, Trait
from kiosk.progress import Progress, silent, stage
from kiosk.register.child import Child, Fact
from kiosk.register.derived import Derivation, Feed
from kiosk.register.events import Sample
from kiosk.register.register import Register

BLOCK_ROWS = 8192  # the index grows without being copied, and a block is one thread's task
NOBODY = -1
POSITIONS = tuple(Position)  # an entry is stored behind its position's place in this


@dataclass(frozen=True)
class Column:
    """The entries of one position, and the number of the child who owns each: `NOBODY` where it was struck out."""

    blocks: Sequence[NDArray[np.uint8]]
    owners: NDArray[np.int32]


@dataclass(frozen=True)
class Snapshot:
    children: Sequence[str]  # by number
    columns: Mapping[Position, Column]
    complete: bool  # False if some children's rows are damaged


class Gallery:
    """Each trait loads on first use. Safe to share between threads."""

    def __init__(self, register: Register) -> None:
        self.register = register
        self._lock = threading.Lock()
        self._children: list[str] = []
        self._numbers: dict[str, int] = {}
        self._feeds: dict[Trait, Feed] = {}
        self._shelves: dict[Position, _Shelf] = {}
        self._indexed: dict[Trait, set[int]] = {trait: set() for trait in Trait}

    def snapshot(self, traits: Sequence[Trait], progress: Progress = silent) -> Snapshot:
        """The whole index for these traits, as of now. Waits for a load that another thread has begun."""
        with self._lock:
            for step, trait in enumerate(traits):
                self._refresh(trait, stage(progress, step, len(traits)))
            columns = {
                position: shelf.column() for position, shelf in self._shelves.items() if position.trait in traits
            }
            return Snapshot(self._children, columns, not any(self._feeds[trait].unreadable for trait in traits))

    def _refresh(self, trait: Trait, progress: Progress) -> None:
        entry_bytes = modality_of(trait).entry_bytes
        if trait not in self._feeds:
            self._feeds[trait] = index_feed(self.register, trait)
            self._shelves |= {position: _Shelf(entry_bytes) for position in Position if position.trait is trait}
        indexed = self._indexed[trait]
        for child, value in self._feeds[trait].updates(progress):
            number = self._numbers.setdefault(child, len(self._children))
            if number == len(self._children):
                self._children.append(child)
            if number in indexed:
                self._strike(trait, number)
            for start in range(0, len(value), 1 + entry_bytes):
                self._shelves[POSITIONS[value[start]]].add(number, value[start + 1 : start + 1 + entry_bytes])
                indexed.add(number)

    def _strike(self, trait: Trait, number: int) -> None:
        self._indexed[trait].remove(number)
        for position, shelf in self._shelves.items():
            if position.trait is trait:
                shelf.strike(number)


def index_feed(register: Register, trait: Trait) -> Feed:
    modality = modality_of(trait)

    def entries(child: Child) -> bytes:
        samples = list(_indexed_samples(child, trait))
        stored = register.templates(child) if samples else {}
        return index_value([Capture(s.body.position, modality.load(stored[s.id])) for s in samples if s.id in stored])

    return Feed(register, Derivation(trait, modality.version, entries, biometric=True))


def index_value(captures: Sequence[Capture]) -> bytes:
    """What the register keeps of one child for the index of one trait."""
    return b"".join(
        bytes([POSITIONS.index(capture.position)]) + modality_of(capture.position.trait).index_entry(capture.template)
        for capture in captures
    )


def _indexed_samples(child: Child, trait: Trait) -> Iterator[Fact[Sample]]:
    """The latest sample of each position and the best of the earlier ones, so that visits barely slow a search."""
    for position in child.positions:
        if position.trait is trait:
            *earlier, latest = (sample for sample in child.samples if sample.body.position is position)
            yield latest
            if earlier:
                yield max(earlier, key=lambda sample: sample.body.quality)


class _Shelf:
    """Rows are only ever added or blanked, so a search can go on reading while the register changes."""

    def __init__(self, entry_bytes: int) -> None:
        self._entry_bytes, self._rows = entry_bytes, 0
        self._blocks: list[NDArray[np.uint8]] = []
        self._owners = np.empty(0, np.int32)

    def add(self, owner: int, entry: bytes) -> None:
        block, row = divmod(self._rows, BLOCK_ROWS)
        if block == len(self._blocks):
            self._blocks.append(np.zeros((BLOCK_ROWS, self._entry_bytes), np.uint8))
            self._owners = np.append(self._owners, np.full(BLOCK_ROWS, NOBODY, np.int32))
        self._blocks[block][row] = np.frombuffer(entry, np.uint8)
        self._owners[self._rows] = owner
        self._rows += 1

    def strike(self, owner: int) -> None:
        for row in np.flatnonzero(self._owners == owner):
            self._owners[row] = NOBODY
            self._blocks[row // BLOCK_ROWS][row % BLOCK_ROWS] = 0

    def column(self) -> Column:
        blocks = [block[: self._rows - number * BLOCK_ROWS] for number, block in enumerate(self._blocks)]
        return Column(blocks, self._owners[: self._rows].copy())
