"""One child enrolled at two desks: the records stay apart, so that the link can be undone, and are read as one."""

from collections.abc import Callable

from msgspec.structs import asdict, replace

from kiosk.register.child import Child, strictest
from kiosk.register.events import Details, Relation

LINKS = (Relation.SAME, Relation.SAME_AS)


def linked_records(record: Child, read: Callable[[str], Child | None]) -> list[Child]:
    """Every record of this child, the one that the supervisor chose to keep first."""
    found = [record]
    for member in found:
        for other_id in member.related(*LINKS):
            if all(other_id != known.id for known in found):
                other = read(other_id)
                if other and other.relations.get(member.id) in LINKS:
                    found.append(other)
    ids = {member.id for member in found}
    return sorted(found, key=lambda member: (not ids.isdisjoint(member.related(Relation.SAME_AS)), member.id))


def as_one(records: list[Child]) -> Child:
    """The first record, with its blanks filled from the others and all their doses and samples."""
    kept, *others = records
    if not others:
        return kept
    blank, values = asdict(Details()), asdict(kept.details)
    for other in others:
        theirs = asdict(other.details)
        if values["born"]:  # these describe the other record's date
            del theirs["born_estimated"], theirs["birth_time"]
        del theirs["status"]
        values |= {field: value for field, value in theirs.items() if values[field] == blank[field]}
    names = (name for record in records for name in (record.details.name, *record.former_names))
    samples = tuple(sample for record in records for sample in record.samples)
    ids = {record.id for record in records}
    return replace(
        kept,
        changed_on=max(record.changed_on for record in records),
        details=Details(**values),
        former_names=tuple(dict.fromkeys(name for name in names if name and name != values["name"])),
        consent=strictest([record.consent for record in reversed(records) if record.consent]),
        skipped=None if samples else kept.skipped,
        samples=samples,
        doses=tuple(dose for record in records for dose in record.doses),
        not_given=tuple(fact for record in records for fact in record.not_given),
        relations={id: kind for record in reversed(records) for id, kind in record.relations.items() if id not in ids},
        linked=tuple(other.id for other in others),
    )
