from datetime import date

from kiosk.synthetic.families import families

TODAY = date(2026, 6, 15)


def test_families_repeat_with_their_seed_and_vary():
    children = list(families(2000, TODAY, seed=1))
    assert children == list(families(2000, TODAY, seed=1)) != list(families(2000, TODAY, seed=2))
    assert len(children) == 2000
    assert len({child.carer for child in children}) > 1900
    assert all(child.born <= TODAY for child in children)
    assert any(not child.name for child in children)


def test_twins_share_a_household():
    children = list(families(1000, TODAY))
    first = next(at for at, child in enumerate(children) if child.birth_order == 1)
    elder, younger = children[first : first + 2]
    assert (younger.birth_order, younger.carer, younger.born) == (2, elder.carer, elder.born)
