"""An open register: reading children, and adding to their histories."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from msgspec.structs import replace

from kiosk.errors import Refusal
from kiosk.progress import Progress, silent
from kiosk.register.child import Child, Fact, facts, standing, standing_values, strictest, withdrawals
from kiosk.register.cipher import Key, new_id
from kiosk.register.events import AnyBody, Consent, Described, Event, Noted, Related, Sample, Undone, in_order
from kiosk.register.faults import Damaged
from kiosk.register.links import as_one, linked_records
from kiosk.register.operators import Operator, Role
from kiosk.register.vault import BATCH, Row, Vault, batches


@dataclass(frozen=True)
class Entry:
    """An event to be recorded. Details, consent and relations supersede their forerunners by themselves."""

    child: str
    body: AnyBody
    supersedes: tuple[str, ...] = ()
    template: bytes = field(default=b"", repr=False)  # goes with a `Sample`
    id: str = field(default_factory=new_id)


def undoing(fact: Fact, reason: str = "") -> Entry:
    return Entry(fact.child, Undone(reason), (fact.id,))


class Register:
    """Safe to share between threads. Nothing is cached: every read decrypts what the file holds."""

    def __init__(self, vault: Vault, operator: Operator) -> None:
        self.vault, self.operator = vault, operator
        self.site = vault.setting("site", str) or ""
        self._clock_error = timedelta()

    @property
    def today(self) -> date:
        return date.today() + self._clock_error

    def set_today(self, today: date) -> None:
        """Correct a wrong clock until the register closes. The date still turns at the clock's midnight."""
        self._clock_error = today - date.today()

    @property
    def folder(self) -> Path:
        return self.vault.store.path.parent

    def close(self) -> None:
        self.vault.store.close()

    def require_supervisor(self) -> None:
        if self.operator.role is not Role.SUPERVISOR:
            raise Refusal("Only a supervisor can do this.")

    def count(self) -> int:
        """Records that are not erased. A child with two linked records counts twice."""
        ledger = self.vault.ledger()
        return ledger.rows - ledger.erased

    def find(self, child: str) -> Child | None:
        """The child with this id, or None. Any of their linked records gives the same, whole child."""
        with self.vault.store.reading():
            summary = self.vault.summary(child)
            return self.whole(summary) if summary and not summary.erased else None

    def child(self, child: str) -> Child:
        if found := self.find(child):
            return found
        raise Refusal("There is no such child in this register.")

    def whole(self, summary: Child) -> Child:
        return as_one(linked_records(summary, self.vault.summary)) if summary.relations else summary

    def children(self, progress: Progress = silent) -> Iterator[Child]:
        """Every child once, in the order that they came to this desk."""
        ids = self.vault.ids()
        for number, batch in enumerate(batches(ids)):
            progress(number * BATCH, len(ids))
            rows = self.vault.rows(batch)
            if rows.keys() != set(batch):
                raise Damaged
            for id in batch:
                if (child := self.whole(rows[id].summary)).id == id and not child.erased:
                    yield child

    def history(self, child: Child) -> list[Event]:
        with self.vault.store.reading():
            return sorted((event for row in self._rows(child) for event in self.vault.events(row)), key=in_order)

    def templates(self, child: Child) -> dict[str, bytes]:
        """The stored template of each of the child's present samples, by the sample's id."""
        with self.vault.store.reading():
            return {id: template for row in self._rows(child) for id, template in self.vault.templates(row).items()}

    def record(self, *entries: Entry) -> None:
        """Add events: all of them, on the disk, or none. A child's first entry must be `Described`."""
        by_child: dict[str, list[Entry]] = {}
        for entry in entries:
            by_child.setdefault(entry.child, []).append(entry)
        with self.vault.writing():
            for child, theirs in by_child.items():
                row = self.vault.row(child)
                if row.summary.erased if row else not isinstance(theirs[0].body, Described):
                    raise Refusal("There is no such child in this register.")
                history = self.vault.events(row) if row else []
                for entry in theirs:
                    history.append(self._event(entry, history))
                self.vault.merge(child, history, {entry.id: entry.template for entry in theirs})

    def note(self, action: str, detail: str = "") -> None:
        """Log something done to the desk."""
        with self.vault.writing() as ledger:
            self.vault.add_event(self._event(Entry("", Noted(action, detail)), []), self.vault.key)
            ledger.notes += 1

    @contextmanager
    def noting(self, action: str, detail: str = "") -> Iterator[Vault]:
        """A change to the desk, saved together with its note or not at all."""
        with self.vault.writing():
            yield self.vault
            self.note(action, detail)

    def trail(self, most: int, skip: int = 0) -> list[Event]:
        """The audit trail: events in the order that they reached this desk, latest first."""
        with self.vault.store.reading():
            latest = "select id, child, sealed from events order by arrival desc limit ? offset ?"
            found = self.vault.store.rows(latest, most, skip)
            keys = {"": self.vault.key}
            for batch in batches(list({child for _, child, _ in found})):
                keys |= {id: Key(row.record_key) for id, row in self.vault.rows(batch).items()}
        if any(child not in keys for _, child, _ in found):
            raise Damaged
        return [keys[child].unpack(sealed, f"event/{child}/{id}", Event) for id, child, sealed in found]

    def _rows(self, child: Child) -> list[Row]:
        return list(self.vault.rows([child.id, *child.linked]).values())

    def _event(self, entry: Entry, history: Sequence[Event]) -> Event:
        body = entry.body
        if isinstance(body, Sample):
            consent = strictest([fact.body for fact in facts(standing(history), Consent)])
            if not (consent and consent.biometrics):
                raise Refusal("Fingers and eyes are stored only with the carer's recorded consent.")
            body = replace(body, after=withdrawals(history))
        counter = max((event.counter for event in history), default=0) + 1
        supersedes = (*entry.supersedes, *forerunners(body, history))
        now = datetime.now(UTC).replace(microsecond=0)
        return Event(entry.id, entry.child, body, supersedes, counter, self.operator.name, self.site, self.today, now)


def forerunners(body: AnyBody, history: Sequence[Event]) -> list[str]:
    match body:
        case Described(values):
            said = standing_values(history)
            return sorted({id for field in values for id, _ in said.get(field, [])})
        case Consent():
            return [fact.id for fact in facts(standing(history), Consent)]
        case Related(other):
            return [fact.id for fact in facts(standing(history), Related) if fact.body.other == other]
    return []
