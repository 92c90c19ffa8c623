"""Three cloned desks with wrong clocks work at random, and swap files. KIOSK_DAYS makes the run longer."""

import os
from contextlib import ExitStack
from datetime import date, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from kiosk.desk import consent, exchange, records, safekeeping
from kiosk.positions import Position
from kiosk.register.events import Consent, Dose, Relation, Sample
from kiosk.register.register import Entry, undoing
from tests.conftest import add_child

ACTIONS = "enrol name place dose undo sample withdraw consent relate erase send send receive receive receive".split()
STEPS = st.lists(st.tuples(st.integers(0, 2), st.sampled_from(ACTIONS), st.integers(0, 99)), min_size=15, max_size=40)


def act(desk, action, number, files, folder):
    children = list(desk.register.children())
    child = children[number % len(children)] if children else None
    match action:
        case "enrol":
            add_child(desk, Consent(True), name=f"new {number}")
        case "send":
            files.append(folder / str(len(files)))
            exchange.send(desk, files[-1], days=1 if number % 4 == 0 else None)
        case "receive" if files:
            exchange.receive(desk, files[number % len(files)])
        case _ if child is None:
            pass
        case "name" | "place":
            records.correct_details(desk, child, replace(child.details, **{action: f"edit {number}"}))
        case "dose":
            desk.register.record(Entry(child.id, Dose("bcg", desk.today)))
        case "undo" if facts := (*child.doses, *child.samples):
            desk.register.record(undoing(facts[number % len(facts)]))
        case "sample" if child.consent and child.consent.biometrics:
            desk.register.record(Entry(child.id, Sample(Position.LEFT_EYE, 0.5), template=bytes([number])))
        case "withdraw":
            consent.withdraw(desk, child)
        case "consent":
            consent.record_consent(desk, child, Consent(True))
        case "relate" if child != children[0]:
            relation = (Relation.SAME, Relation.SAME, Relation.DIFFERENT)[number % 3]
            desk.register.record(*records.relating(child.id, children[0].id, relation))
        case "erase":
            records.erase(desk, child)
            return child.id


def state(desk):
    return {child.id: (child, desk.register.templates(child)) for child in desk.register.children()}


@settings(max_examples=int(os.environ.get("KIOSK_DAYS", 12)))
@given(steps=STEPS, clock_errors=st.tuples(*[st.integers(-20000, 4000)] * 3))
def test_desks_always_converge(new_desk, tmp_path_factory, steps, clock_errors):
    folder, files = tmp_path_factory.mktemp("files"), []
    with new_desk() as origin:
        for name in "AB":
            add_child(origin, Consent(True), name=name)
    with ExitStack() as stack:
        desks = [stack.enter_context(new_desk(source=origin.register.folder)) for _ in range(3)]
        for desk, days in zip(desks, clock_errors, strict=True):
            desk.register.set_today(date(2027, 1, 1) + timedelta(days))
        erased = {act(desks[which], action, number, files, folder) for which, action, number in steps}

        for desk in desks:
            act(desk, "send", 1, files, folder)
        for desk, order in zip(desks, (files, files[::-1], files[1::2] + files[::2]), strict=True):
            for file in order:
                exchange.receive(desk, file)

        assert state(desks[0]) == state(desks[1]) == state(desks[2])
        assert erased.isdisjoint(state(desks[0]))
        assert all(safekeeping.check_register(desk).sound for desk in desks)
