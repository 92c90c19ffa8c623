"""The samples on a record: how many are kept, and taking off those that were entered on the wrong child."""

from collections.abc import Collection, Sequence

from kiosk.desk.details import clean_text
from kiosk.desk.session import Desk
from kiosk.errors import Refusal
from kiosk.identity.modalities import Capture, modality_of
from kiosk.positions import Position
from kiosk.register.child import Child, Fact
from kiosk.register.events import Sample
from kiosk.register.register import Entry, undoing


def samples_at(child: Child, position: Position) -> list[Fact[Sample]]:
    """Oldest first."""
    return sorted((sample for sample in child.samples if sample.body.position is position), key=lambda s: s.day)


def storing(child: str, capture: Capture, visit: str = "") -> Entry:
    stored = modality_of(capture.position.trait).dump(capture.template)
    return Entry(child, Sample(capture.position, round(float(capture.template.quality), 3), visit), template=stored)


def adding(child: Child, captures: Sequence[Capture], visit: str = "") -> list[Entry]:
    """Stores the captures. Each position keeps its first sample, its latest, and the one before in case of an undo."""
    outgrown = [sample for capture in captures for sample in samples_at(child, capture.position)[1:-1]]
    stored = [storing(_holder(child), capture, visit) for capture in captures]
    return [*stored, *(undoing(sample, "refreshed") for sample in outgrown)]


def remove_samples(desk: Desk, child: Child, ids: Collection[str], reason: str = "") -> Child:
    """Destroy these templates. The audit trail keeps the fact."""
    with desk.register.vault.writing():
        samples = _chosen(desk.register.child(child.id), ids)
        desk.register.record(*(undoing(sample, clean_text(reason)) for sample in samples))
    return desk.register.child(child.id)


def move_samples(desk: Desk, child: Child, ids: Collection[str], to: Child) -> Child:
    """Put samples that were entered on `child` by mistake on the right record, given its consent. Returns `child`."""
    with desk.register.vault.writing():
        child, to = desk.register.child(child.id), desk.register.child(to.id)
        if to.id == child.id:
            raise Refusal("Those samples are already on that child's record.")
        if not (to.consent and to.consent.biometrics):
            raise Refusal("Fingers and eyes are stored only with the carer's recorded consent.")
        stored = desk.register.templates(child)
        moved = [
            Entry(_holder(to), Sample(sample.body.position, sample.body.quality), template=stored[sample.id])
            for sample in _chosen(child, ids)
        ]
        desk.register.record(*moved)
        return remove_samples(desk, child, ids, "moved to another child")


def _holder(child: Child) -> str:
    """Of linked records, the one that is known to carry the consent."""
    return child.samples[0].child if child.samples else child.id


def _chosen(child: Child, ids: Collection[str]) -> list[Fact[Sample]]:
    samples = [sample for sample in child.samples if sample.id in ids]
    if len(samples) != len(set(ids)):
        raise Refusal("That sample is not on this child's record.")
    return samples
