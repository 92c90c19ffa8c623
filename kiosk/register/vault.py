"""Sealed rows. A ledger counts the children and each child's row names its events, so a lost row is noticed too."""

import hashlib
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

from msgspec import Raw, Struct, msgpack

from kiosk.errors import Refusal
from kiosk.register.child import Child, fold
from kiosk.register.cipher import Key, new_id
from kiosk.register.events import Erased, Event, in_order
from kiosk.register.faults import Damaged
from kiosk.register.links import linked_records
from kiosk.register.store import Store

Value = TypeVar("Value")

BATCH = 500  # rows read in one turn at the store
UNSEARCHED = "unsearched"  # a list of children, which can be too long to keep among the settings


class Ledger(Struct):
    stamp: str = ""  # new with every write, which tells this stick from a clone that has gone its own way
    rows: int = 0
    id_sum: int = 0  # of the rows' ids, so that none can change unnoticed
    erased: int = 0
    changes: int = 0  # events ever added to children here
    notes: int = 0


class Row(Struct, frozen=True, array_like=True, gc=False):
    """What the `children` table holds for a child, under the register key."""

    record_key: bytes
    biometric_key: bytes
    digest: bytes  # of the ids of the child's events
    summary: Child


def digest_of(events: Iterable[Event]) -> bytes:
    return hashlib.sha256("".join(sorted(event.id for event in events)).encode()).digest()[:16]


def checksum(id: object) -> int:
    return zlib.crc32(repr(id).encode())


def batches(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (ids[start : start + BATCH] for start in range(0, len(ids), BATCH))


class Vault:
    def __init__(self, store: Store, key: Key) -> None:
        self.store, self.key = store, key
        self.watchers: list[Callable[[set[str], bool], None]] = []  # told of changed children, and if samples changed
        self._open_ledger: Ledger | None = None
        self._stamps: set[str] = set()

    @contextmanager
    def writing(self) -> Iterator[Ledger]:
        """All or nothing, and on the disk when the outermost block ends. Yields the ledger to update."""
        self.store.claim()
        with self.store.reading():
            if self._open_ledger is not None:
                yield self._open_ledger
                return
            ledger = self.ledger()
            if self._stamps and ledger.stamp not in self._stamps:
                raise Refusal("This is not the register as it was left, so this was not saved; sign in again.")
            self._open_ledger, previous, ledger.stamp = ledger, ledger.stamp, new_id()
            self._stamps = {previous, ledger.stamp}  # until it commits, a pulled stick may hold either
            try:
                yield ledger
            finally:
                self._open_ledger = None
            self.put("ledger", ledger)
        self._stamps.discard(previous)

    def get(self, name: str, kind: type[Value]) -> Value:
        rows = self.store.rows("select sealed from vault where name = ?", name)
        if not rows:
            raise Damaged
        return self.key.unpack(rows[0][0], name, kind)

    def put(self, name: str, value: object) -> None:
        self.store.rows("replace into vault values (?, ?)", name, self.key.pack(value, name))

    def ledger(self) -> Ledger:
        with self.store.reading():
            return self._open_ledger or self.get("ledger", Ledger)

    def setting(self, name: str, kind: type[Value]) -> Value | None:
        value = self.get("settings", dict[str, Raw]).get(name)
        return None if value is None else msgpack.decode(value, type=kind)

    def set_setting(self, name: str, value: object) -> None:
        with self.writing():
            self.put("settings", {**self.get("settings", dict[str, Raw]), name: value})

    def ids(self) -> list[str]:
        """Every child's id, erased ones included, in the order that they came."""
        with self.store.reading():
            # The plus makes SQLite read the small index of ids and sort it, instead of walking the whole table.
            ids = [id for (id,) in self.store.rows("select id from children order by +rowid")]
            ledger = self.ledger()
            if len(ids) != ledger.rows or sum(map(checksum, ids)) != ledger.id_sum:
                raise Damaged
        return ids

    def surviving_ids(self) -> list[str]:
        """The ids that can still be read in a damaged file, from the table and from two indexes."""
        ids: dict[str, None] = {}
        for source in "id from children not indexed", "id from children", "distinct child from events":
            with suppress(Damaged):
                ids |= {id: None for (id,) in self.store.rows(f"select {source}") if id and isinstance(id, str)}
        return list(ids)

    def rows(self, ids: Sequence[str]) -> dict[str, Row]:
        with self.store.reading():
            found = self.store.rows_in("select id, sealed from children where id in", ids)
            return {id: self.key.unpack(sealed, f"child/{id}", Row) for id, sealed in found}

    def row(self, child: str) -> Row | None:
        return self.rows([child]).get(child)

    def required_row(self, child: str) -> Row:
        """For an id that `ids` gave."""
        if row := self.row(child):
            return row
        raise Damaged

    def summary(self, child: str) -> Child | None:
        row = self.row(child)
        return row.summary if row else None

    def events(self, row: Row) -> list[Event]:
        child, key = row.summary.id, Key(row.record_key)
        found = self.store.rows("select id, sealed from events where child = ?", child)
        events = [key.unpack(sealed, f"event/{child}/{id}", Event) for id, sealed in found]
        if digest_of(events) != row.digest:
            raise Damaged
        return sorted(events, key=in_order)

    def templates(self, row: Row) -> dict[str, bytes]:
        child, key = row.summary.id, Key(row.biometric_key)
        found = self.store.rows("select id, sealed from templates where child = ?", child)
        if {id for id, _ in found} != {sample.id for sample in row.summary.samples}:
            raise Damaged
        return {id: key.open(sealed, f"template/{child}/{id}") for id, sealed in found}

    def add_event(self, event: Event, key: Key) -> None:
        sealed = key.pack(event, f"event/{event.child}/{event.id}")
        self.store.rows("insert into events (id, child, sealed) values (?, ?, ?)", event.id, event.child, sealed)

    def add_template(self, child: str, sample: str, template: bytes, key: Key) -> None:
        sealed = key.seal(template, f"template/{child}/{sample}")
        self.store.rows("replace into templates values (?, ?, ?)", child, sample, sealed)

    def put_row(self, row: Row) -> None:
        child = row.summary.id
        upsert = "insert into children values (?, ?) on conflict (id) do update set sealed = excluded.sealed"
        self.store.rows(upsert, child, self.key.pack(row, f"child/{child}"))

    def merge(self, child: str, events: Sequence[Event], templates: Mapping[str, bytes]) -> bool:
        """Add events to a child's history, and destroy whatever they end. True if any was new."""
        with self.writing() as ledger:
            old = self.row(child)
            before = self.events(old) if old else []
            known = {event.id for event in before}
            history = [*before, *(event for event in events if event.id not in known)]
            history = [event for event in history if isinstance(event.body, Erased)] or history
            if old and digest_of(history) == old.digest:
                return False

            summary = fold(history)
            held = {sample.id for sample in old.summary.samples} if old else set()
            wanted = {sample.id for sample in summary.samples}
            record_key = Key(old.record_key) if old and not summary.erased else Key.random()
            biometric_key = Key(old.biometric_key) if old and held & wanted else Key.random()
            if summary.erased:
                self.store.rows("delete from events where child = ?", child)
                known = set()
            added = [event for event in history if event.id not in known]
            for event in added:
                self.add_event(event, record_key)
            for sample in held - wanted:
                self.store.rows("delete from templates where child = ? and id = ?", child, sample)
            for sample in wanted - held:
                self.add_template(child, sample, templates[sample], biometric_key)

            group = linked_records(old.summary, self.summary) if old else []
            self.put_row(Row(record_key.secret, biometric_key.secret, digest_of(history), summary))
            group += linked_records(summary, self.summary)
            relinked = old is None or old.summary.relations != summary.relations or summary.erased
            self._outdate({record.id for record in group}, biometric=held != wanted or relinked)

            ledger.rows += old is None
            ledger.id_sum += 0 if old else checksum(child)
            ledger.erased += summary.erased and not (old and old.summary.erased)
            ledger.changes += len(added)
            return True

    def _outdate(self, children: set[str], *, biometric: bool) -> None:
        self.store.rows_in("delete from derived where biometric <= ? and child in", list(children), biometric)
        for watcher in self.watchers:  # they read again only after this transaction, whichever way it ends
            watcher(children, biometric)
