"""Search indexes and other values worked out from each child, kept sealed so that opening need not redo the work."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from kiosk.errors import Refusal
from kiosk.progress import Progress, silent
from kiosk.register.child import Child
from kiosk.register.faults import Damaged
from kiosk.register.register import Register
from kiosk.register.vault import BATCH, batches


@dataclass(frozen=True)
class Derivation:
    """A stored value is dropped when its child changes, and worked out again when missing or of another version."""

    kind: str  # stored in clear
    version: str
    compute: Callable[[Child], bytes]
    biometric: bool = False  # it depends on the child's samples alone, so it outlives other edits


class Feed:
    """Keeps an index in memory in step with the register. For one thread at a time."""

    def __init__(self, register: Register, derivation: Derivation) -> None:
        self._register, self._vault, self._derivation = register, register.vault, derivation
        self._pending: dict[str, None] | None = None  # an ordered set
        self._announced: set[str] = set()  # a write that was rolled back may name children who never came to be
        self.unreadable: set[str] = set()
        """Children left out because their rows are damaged. While there are any, "not found" proves nothing."""

    def updates(self, progress: Progress = silent) -> Iterator[tuple[str, bytes]]:
        """(child, value) for everyone at first, then for those who changed since. Values may be repeated.

        The value is empty for a record that is erased, or linked under another: drop it from the index.
        """
        with self._vault.store.reading():
            if self._pending is None:
                self._pending = dict.fromkeys(self._everyone())
                self._vault.watchers.append(self._changed)
            ids = list(self._pending)
        for number, batch in enumerate(batches(ids)):
            progress(number * BATCH, len(ids))
            with self._vault.store.reading():
                values = self._stored(batch)
                for child in batch:
                    del self._pending[child]
            try:
                if missing := [child for child in batch if child not in values]:
                    values |= self._compute(missing)
                yield from ((child, values[child]) for child in batch)
            except BaseException:
                self._pending.update(dict.fromkeys(batch))
                raise

    def keep(self, values: Mapping[str, bytes]) -> None:
        """Store values that are known to be current."""
        kind, biometric = self._derivation.kind, self._derivation.biometric
        with self._vault.store.reading():
            self._vault.ledger()  # opens only if no other program has rotated the key meanwhile
            for child, value in values.items():
                sealed = self._vault.key.seal(value, self._place(child))
                self._vault.store.rows("replace into derived values (?, ?, ?, ?)", child, kind, biometric, sealed)

    def _everyone(self) -> list[str]:
        try:
            return self._vault.ids()
        except Damaged:
            self.unreadable.add("unknown")
            return self._vault.surviving_ids()

    def _changed(self, children: set[str], biometric: bool) -> None:
        self._announced |= children
        if self._pending is not None and (biometric or not self._derivation.biometric):
            self._pending.update(dict.fromkeys(children))

    def _place(self, child: str) -> str:
        return f"derived/{self._derivation.kind}/{self._derivation.version}/{child}"

    def _stored(self, children: Sequence[str]) -> dict[str, bytes]:
        query, values = "select child, sealed from derived where kind = ? and child in", {}
        for child, sealed in self._vault.store.rows_in(query, children, self._derivation.kind):
            try:
                values[child] = self._vault.key.open(sealed, self._place(child))
            except Damaged:  # or of another version
                continue
        return values

    def _compute(self, children: Sequence[str]) -> dict[str, bytes]:
        stamp, values = self._vault.ledger().stamp, {}
        for id in children:
            self.unreadable.discard(id)
            try:
                if id in self._announced and not self._vault.row(id):
                    continue
                child = self._register.whole(self._vault.required_row(id).summary)
                values[id] = b"" if child.erased or child.id != id else self._derivation.compute(child)
            except Damaged:
                self.unreadable.add(id)
        # Keeping them only saves time, so a read-only stick or a write since they were read is no fault.
        with suppress(Refusal), self._vault.store.reading():
            if self._vault.ledger().stamp == stamp:
                self.keep(values)
        return dict.fromkeys(children, b"") | values
