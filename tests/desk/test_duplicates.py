import pytest
from msgspec.structs import replace

from kiosk.desk import duplicates, exchange, records, vaccinating
from kiosk.desk.finding import find
from kiosk.errors import Refusal
from kiosk.identity.decision import Outcome
from kiosk.progress import Cancelled
from kiosk.register.events import Carer, Relation
from kiosk.register.operators import Role
from tests.conftest import add_child
from tests.identity.babies import captures, enrolled, enrolled_with, ids


@pytest.fixture
def merged(desk, new_desk, tmp_path):
    """One baby enrolled and given BCG both here and at another desk, whose file has just come."""
    with new_desk() as other_desk:
        here, there = enrolled(desk, 1, name="Neema"), enrolled_with(other_desk, captures(1), name="Nema")
        for at, child in (desk, here), (other_desk, there):
            vaccinating.give(at, child, ["bcg"])
        enrolled(desk, 2), enrolled(other_desk, 3), add_child(other_desk)
        exchange.send(other_desk, tmp_path / "day")
    exchange.receive(desk, tmp_path / "day")
    return here, there


def queued(desk):
    return [{pair.first.id, pair.second.id} for pair in duplicates.queue(desk)]


def test_the_pair_is_queued_once_even_after_a_stop(desk, merged):
    def stop(done, total):
        if done == total - 1:
            raise Cancelled

    with pytest.raises(Cancelled):
        duplicates.search_received(desk, stop)
    assert [duplicates.search_received(desk) for _ in range(2)] == [1, 0]
    assert queued(desk) == [{child.id for child in merged}] and exchange.unsearched(desk) == []
    assert len(duplicates.likeness(desk, duplicates.queue(desk)[0]).agreeing) == 4


def test_namesakes_are_queued_unless_they_are_unnamed_or_their_prints_differ(desk):
    household = {"born": desk.today, "carers": (Carer("Awa Diallo"),)}
    pair = [add_child(desk, name=name, **household) for name in ("Hélène", "HELENE")]
    others = [add_child(desk, **household) for _ in range(2)]
    others += [enrolled(desk, baby, name="Omar", **household) for baby in (1, 2)]
    exchange.set_unsearched(desk, [child.id for child in pair + others])
    assert duplicates.search_received(desk) == 1 and queued(desk) == [{child.id for child in pair}]


def test_linking_and_unlinking(desk, merged):
    here, there = merged
    duplicates.search_received(desk)
    assert find(desk, captures(1, visit=2)).outcome is Outcome.POSSIBLE

    linked = duplicates.link(desk, there, here)
    finding = find(desk, captures(1, visit=2))
    assert finding.outcome is Outcome.LIKELY and ids(finding.candidates) == [there.id]
    assert records.open_record(desk, here.id) == linked and queued(desk) == []
    assert len(vaccinating.timeline(desk, linked).given) == 1

    duplicates.unlink(desk, linked)
    assert desk.register.child(here.id).details.name == "Neema" and queued(desk) == [{here.id, there.id}]
    assert set(ids(find(desk, captures(1, visit=2)).candidates)) == {here.id, there.id}


def test_different_is_remembered_when_the_child_comes_again(desk, merged):
    duplicates.search_received(desk)
    duplicates.mark_different(desk, *merged)
    exchange.set_unsearched(desk, [merged[1].id])
    assert duplicates.search_received(desk) == 0 and queued(desk) == []
    duplicates.requeue(desk, *merged)
    assert len(queued(desk)) == 1


def test_parting_the_middle_of_three_records_leaves_the_others_linked(desk):
    first, middle, last = (add_child(desk) for _ in range(3))
    duplicates.link(desk, middle, last)
    whole = duplicates.link(desk, first, middle)
    assert duplicates.unlink(desk, whole, middle.id).linked == (last.id,)
    assert desk.register.child(middle.id).linked == ()


def test_twins_are_never_linked_and_nurses_link_nobody(desk):
    one, twin, other = (add_child(desk) for _ in range(3))
    desk.register.record(*records.relating(one.id, twin.id, Relation.TWIN))
    with pytest.raises(Refusal, match="twins"):
        duplicates.link(desk, one, twin)
    desk.register.operator = replace(desk.register.operator, role=Role.NURSE)
    with pytest.raises(Refusal, match="supervisor"):
        duplicates.link(desk, one, other)
