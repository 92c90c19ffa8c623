"""Reading every row back, to find damage and to say what has survived."""

from collections.abc import Callable
from dataclasses import dataclass, field

from kiosk.progress import Progress, stage
from kiosk.register.events import Event
from kiosk.register.faults import Damaged
from kiosk.register.operators import locks_are_whole
from kiosk.register.vault import UNSEARCHED, Vault


@dataclass
class Findings:
    whole: int = 0  # children whose record, history and templates all read back
    lost: int = 0  # children of whom nothing can be read
    damaged_histories: list[str] = field(default_factory=list)  # details and doses can still be read, not changed
    damaged_templates: list[str] = field(default_factory=list)
    damaged_parts: list[str] = field(default_factory=list)  # of the file itself: structure, locks, notes

    @property
    def sound(self) -> bool:
        return not (self.lost or self.damaged_histories or self.damaged_templates or self.damaged_parts)


def check(vault: Vault, progress: Progress) -> Findings:
    """Derived values are left out: damaged ones are simply worked out again."""
    vault.store.read_ahead(stage(progress, 0, 2))
    findings, ledger, progress = Findings(), vault.ledger(), stage(progress, 1, 2)
    parts: dict[str, Callable[[], object]] = {
        "structure": lambda: _pages_are_whole(vault, progress) and _schema_is_whole(vault),
        "list of children": vault.ids,
        "duplicate queue": lambda: vault.get(UNSEARCHED, list[str]),
        "locks": lambda: locks_are_whole(vault),
        "notes": lambda: len(notes(vault)) == ledger.notes,
    }
    findings.damaged_parts = [part for part, read in parts.items() if not _reads(read)]
    ids, readable = vault.surviving_ids(), 0
    for done, child in enumerate(ids):
        progress(done, len(ids))
        try:
            _check_child(vault, child, findings)
        except Damaged:
            continue
        readable += 1
    findings.whole = max(readable - ledger.erased - len({*findings.damaged_histories, *findings.damaged_templates}), 0)
    findings.lost = max(ledger.rows - readable, 0)
    return findings


def notes(vault: Vault) -> list[Event]:
    """The desk's own events."""
    found = vault.store.rows("select id, sealed from events where child = ''")
    return [vault.key.unpack(sealed, f"event//{id}", Event) for id, sealed in found]


def _check_child(vault: Vault, child: str, findings: Findings) -> None:
    with vault.store.reading():
        row = vault.required_row(child)
        if not _reads(lambda: vault.events(row)):
            findings.damaged_histories.append(child)
        if not _reads(lambda: vault.templates(row)):
            findings.damaged_templates.append(child)


def _pages_are_whole(vault: Vault, progress: Progress) -> bool:
    with vault.store.interruptible(lambda: progress(0, 1)):
        return vault.store.rows("pragma integrity_check(1)") == [("ok",)]


def _schema_is_whole(vault: Vault) -> bool:
    return vault.store.rows("select child, kind, biometric, sealed from derived limit 0") == []


def _reads(read: Callable[[], object]) -> bool:
    try:
        return read() is not False
    except Damaged:
        return False
