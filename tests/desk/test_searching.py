import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from kiosk.desk import records
from kiosk.desk.card_number import card_number
from kiosk.desk.searching import load_names, search
from kiosk.progress import Cancelled
from kiosk.register.events import Carer, Relation
from kiosk.reports.card_code import CardCode, write_card_code
from tests.conftest import add_child

NAMES = "محمد علي|Hassan|Hussein|Hélène O'Brien|Abdul Rahman|संजय सिंह|முருகன்|ፀሐይ|عَائِشَة|Osman"


@pytest.fixture(scope="module")
def crowd(new_desk):
    with new_desk() as desk:
        for name in NAMES.split("|"):
            add_child(desk, name=name)
        add_child(desk, name="Zuri", carers=(Carer("Grace Wanjiru", phone="0712 345 678"),), place="Block 4")
        yield desk


def names(desk, text):
    return [child.details.name for child in search(desk, text)]


@pytest.mark.parametrize(
    ("name", "typings"),
    [
        ("محمد علي", "Mohammed|Maxamed Cali|ali muhammad|محم"),
        ("Hassan", "hass|حسن|Hasan"),
        ("Hussein", "Husain|Hussien"),
        ("Hélène O'Brien", "HELENE|obrien|helne"),
        ("Abdul Rahman", "Abdulrahman|abdelrahman"),
        ("संजय सिंह", "Sanjay Singh|संज"),
        ("முருகன்", "Murugan|முருக"),
        ("ፀሐይ", "ጸሀይ|Tsehay"),
        ("عَائِشَة", "عائشه|Aisha"),
        ("Osman", "عثمان|Cusmaan"),
        ("Zuri", "wanjiru|Girl of Grace|block ٤|0712 34|+254712345678|५६७८|zuri grace kamau"),
    ],
)
def test_found_however_it_is_typed(crowd, name, typings):
    assert {typed: names(crowd, typed)[:1] for typed in typings.split("|")} == {t: [name] for t in typings.split("|")}


@pytest.mark.parametrize("text", ["", "  ", "%", "zzzz", "xx", "Hassan Wanjiru", "0799", "Block 5"])
def test_what_fits_nobody_finds_nobody(crowd, text):
    assert not search(crowd, text)


@given(st.text(max_size=40))
def test_any_text_can_be_searched(crowd, text):
    assert len(search(crowd, text, limit=3)) <= 3


def test_the_index_follows_edits_links_and_erasure(desk):
    assert not search(desk, "neema")
    child, second = add_child(desk, name="Neema"), add_child(desk, name="Baraka")
    assert names(desk, "neema") == ["Neema"]
    records.correct_details(desk, child, replace(child.details, name="Zawadi"))
    assert names(desk, "neema") == names(desk, "zawadi") == ["Zawadi"]
    desk.register.record(*records.relating(child.id, second.id, Relation.SAME))
    (linked,) = search(desk, "baraka")
    for text in (card_number(child.id), card_number(second.id), write_card_code(CardCode(second.id, None, False, ()))):
        assert search(desk, text) == [linked]
    records.erase(desk, linked)
    assert not search(desk, "zawadi") + search(desk, "baraka")


def test_a_protected_childs_address_cannot_be_probed(desk):
    add_child(desk, name="Neema", place="Kibera", carers=(Carer("Ruth", phone="0712345678"),), protected=True)
    assert names(desk, "neema") == ["Neema"]
    assert not search(desk, "neema kibera") + search(desk, "0712345678")


def test_a_cancelled_load_loses_nobody(desk):
    with desk.register.vault.writing():
        for _ in range(501):
            add_child(desk, name="Neema")

    def cancel(done, total):
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        load_names(desk, cancel)
    assert len(search(desk, "neema", limit=1000)) == 501
