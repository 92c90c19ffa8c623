"""A register of distinct made-up children, built once and kept. Nobody in it is real: its passphrase is public."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import cache, partial
from pathlib import Path

import numpy as np

from kiosk.desk import consent, session
from kiosk.desk.details import described
from kiosk.desk.made_up import past_doses
from kiosk.desk.practice import draw
from kiosk.desk.records import relating
from kiosk.desk.samples import storing
from kiosk.desk.schedules import schedule_of
from kiosk.desk.searching import load_names
from kiosk.desk.session import Desk
from kiosk.desk.totals import load_digests
from kiosk.evaluation.made_templates import make_template
from kiosk.identity.gallery import index_feed, index_value
from kiosk.identity.modalities import Capture, capture
from kiosk.identity.workers import in_parallel
from kiosk.positions import Position, Trait
from kiosk.progress import Progress, silent
from kiosk.register import opening
from kiosk.register.events import Carer, Details, Dose, Relation, Sex
from kiosk.register.operators import new_recovery_key
from kiosk.register.register import Entry
from kiosk.synthetic.families import Family, families

PASSPHRASE = "benches hold nobody real"
DRAWN = 5  # the first children are enrolled from drawn photos, so that later photos can find them
BATCH = 500
DROPPED_OUT_SHARE = 0.2
STREAM = 0xBE7C4


def build(folder: Path, children: int, progress: Progress = silent) -> None:
    """Bring the register in `folder` up to this many children. A build that was stopped goes on where it was."""
    if not opening.exists(folder):
        session.set_up(folder, "Bench", "Bench", PASSPHRASE, new_recovery_key()).close()
    with sign_in(folder) as desk:
        if (built := desk.register.count()) >= children:
            return
        today = desk.today
        everyone = list(families(children, today))
        doses_of = cache(partial(past_doses, schedule_of(desk), last_seen=today))  # birthdays repeat
        for start in range(built, children, BATCH):
            progress(start, children)
            _add(desk, start, everyone[start : start + BATCH], doses_of, today)
        desk.register.set_today(today)
        load_names(desk)
        load_digests(desk)


def sign_in(folder: Path) -> Desk:
    return session.sign_in(folder, None, PASSPHRASE)


def child_id(number: int) -> str:
    return np.random.default_rng((STREAM, number, 0)).bytes(12).hex()


def made_captures(number: int, positions: Sequence[Position] = tuple(Position)) -> list[Capture]:
    """The same number always gives the same child."""
    random = np.random.default_rng((STREAM, number, 1))
    return [Capture(position, make_template(position.trait, random)) for position in positions]


def _add(desk: Desk, first: int, batch: Sequence[Family], doses_of: Callable[[date], list[Dose]], today: date) -> None:
    numbers = range(first, first + len(batch))
    captures = dict(zip(map(child_id, numbers), in_parallel(_enrolment_captures, numbers), strict=True))
    agreed = consent.answered(biometrics=True, sharing=True, relationship="mother")
    with desk.register.vault.writing():
        for number, id, family in zip(numbers, captures, batch, strict=True):
            last_seen = _last_seen(number, family.born, today)
            doses = [dose for dose in doses_of(family.born) if dose.on and dose.on <= last_seen]
            desk.register.set_today(max((dose.on for dose in doses if dose.on), default=family.born))
            desk.register.record(
                Entry(id, described(_details(family))),
                Entry(id, agreed),
                *(Entry(id, dose) for dose in doses),
                *(storing(id, one) for one in captures[id]),
                *(relating(id, child_id(number - 1), Relation.TWIN) if family.birth_order == 2 else ()),
            )
        for trait in Trait:
            values = {
                id: index_value([c for c in theirs if c.position.trait is trait]) for id, theirs in captures.items()
            }
            index_feed(desk.register, trait).keep(values)


def _enrolment_captures(number: int) -> list[Capture]:
    if number >= DRAWN:
        return made_captures(number)
    taken = (capture(position, draw(number, position, visit=0)) for position in Position)
    return [one for one in taken if isinstance(one, Capture)]


def _last_seen(number: int, born: date, today: date) -> date:
    dropped_out, when = np.random.default_rng((STREAM, number, 2)).random(2)
    return born + timedelta(int(when * (today - born).days)) if dropped_out < DROPPED_OUT_SHARE else today


def _details(family: Family) -> Details:
    return Details(
        name=family.name,
        sex=Sex(family.sex),
        born=family.born,
        birth_order=family.birth_order,
        carers=(Carer(family.carer, "mother", family.phone),),
        place=family.place,
    )
