from kiosk.desk.finding import find
from kiosk.desk.practice import FIRST_STRANGER, draw, open_practice
from kiosk.identity.decision import Outcome
from kiosk.identity.modalities import capture
from tests.identity.babies import LE, LT, RT, ids


def test_practice_finds_its_drawn_babies_from_new_photos_and_no_stranger():
    practice = open_practice()
    with practice.desk as desk:
        children = list(desk.register.children())
        assert desk.is_practice and len(children) == 12 and all(child.doses for child in children)
        for baby, position in (0, LT), (5, RT), (7, LE):
            finding = find(desk, [capture(position, draw(baby, position))])
            assert finding.outcome is Outcome.LIKELY and ids(finding.candidates) == [practice.enrolled[baby]]
        assert find(desk, [capture(LT, draw(FIRST_STRANGER, LT))]).outcome is Outcome.NOT_FOUND
