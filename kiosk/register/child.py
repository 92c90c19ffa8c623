"""A child's present state, folded from their events. The result depends on the set of events alone."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from kiosk.positions import Position
from kiosk.register.events import (
    Body,
    Confirmed,
    Consent,
    Described,
    Details,
    Dose,
    Erased,
    Event,
    NotGiven,
    Related,
    Relation,
    Sample,
    Skipped,
    SkipReason,
    in_order,
)

B = TypeVar("B", bound=Body)

# Where two desks disagree about a pair, the earlier in this list stands: nobody is merged against an objection.
PRECEDENCE = (Relation.TWIN, Relation.DIFFERENT, Relation.SAME, Relation.SAME_AS, Relation.SUSPECTED)


class Fact(Struct, Generic[B], frozen=True, array_like=True, gc=False):
    """An event that nothing has superseded."""

    id: str
    child: str  # the record that holds it; differs from `Child.id` only under a link
    body: B
    day: date
    site: str


class Child(Struct, frozen=True, omit_defaults=True, kw_only=True, gc=False):
    id: str
    enrolled_on: date
    changed_on: date
    site: str
    erased: bool = False
    details: Details = Details()
    former_names: tuple[str, ...] = ()
    conflicts: dict[str, tuple[Any, ...]] = {}  # field of `Details` -> the values that desks gave, as JSON values
    consent: Consent | None = None
    skipped: SkipReason | None = None
    samples: tuple[Fact[Sample], ...] = ()  # these four are oldest first
    doses: tuple[Fact[Dose], ...] = ()
    not_given: tuple[Fact[NotGiven], ...] = ()
    last_confirmed: Fact[Confirmed] | None = None
    relations: dict[str, Relation] = {}
    linked: tuple[str, ...] = ()  # the other records of this child, which are folded into this one

    @property
    def positions(self) -> list[Position]:
        held = {sample.body.position for sample in self.samples}
        return [position for position in Position if position in held]

    def related(self, *relations: Relation) -> list[str]:
        return [other for other, relation in self.relations.items() if relation in relations]


def fold(history: Iterable[Event]) -> Child:
    events = sorted(history, key=in_order)
    first = events[0]
    child = Child(id=first.child, enrolled_on=first.day, changed_on=max(e.day for e in events), site=first.site)
    if any(isinstance(event.body, Erased) for event in events):
        return replace(child, erased=True)

    live = standing(events)
    values = {field: [body.values[field] for _, body in said] for field, said in standing_values(events).items()}
    details = msgspec.convert({field: said[-1] for field, said in values.items()}, Details)
    names = (event.body.values.get("name") for event in events if isinstance(event.body, Described))
    withdrawn = set(withdrawals(events))
    samples = tuple(sample for sample in facts(live, Sample) if withdrawn <= set(sample.body.after))
    skips, visits = facts(live, Skipped), facts(live, Confirmed)
    relations = sorted((fact.body for fact in facts(live, Related)), key=lambda r: -PRECEDENCE.index(r.relation))
    return replace(
        child,
        details=details,
        former_names=tuple(dict.fromkeys(name for name in names if name and name != details.name)),
        conflicts={field: tuple(said) for field, said in values.items() if any(v != said[0] for v in said)},
        consent=strictest([fact.body for fact in facts(live, Consent)]),
        skipped=skips[-1].body.reason if skips and not samples else None,
        samples=samples,
        doses=facts(live, Dose),
        not_given=facts(live, NotGiven),
        last_confirmed=visits[-1] if visits else None,
        relations={related.other: related.relation for related in relations},
    )


def standing(events: Sequence[Event]) -> list[Event]:
    superseded = {earlier for event in events for earlier in event.supersedes}
    return [event for event in events if event.id not in superseded]


def standing_values(events: Sequence[Event]) -> dict[str, list[tuple[str, Described]]]:
    """For each field, the events whose value for it stands: more than one where desks edited it apart."""
    described = [(event, event.body) for event in events if isinstance(event.body, Described)]
    superseded = {(earlier, f) for event, body in described for earlier in event.supersedes for f in body.values}
    fields: dict[str, list[tuple[str, Described]]] = {}
    for event, body in described:
        for field in body.values:
            if (event.id, field) not in superseded:
                fields.setdefault(field, []).append((event.id, body))
    return fields


def facts(events: Iterable[Event], kind: type[B]) -> tuple[Fact[B], ...]:
    return tuple(Fact(e.id, e.child, e.body, e.day, e.site) for e in events if isinstance(e.body, kind))


def withdrawals(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(event.id for event in events if isinstance(event.body, Consent) and not event.body.biometrics)


def strictest(answers: Sequence[Consent]) -> Consent | None:
    """Where desks heard different answers, a refusal stands."""
    if not answers:
        return None
    return replace(answers[-1], biometrics=all(a.biometrics for a in answers), sharing=all(a.sharing for a in answers))
