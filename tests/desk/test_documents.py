import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import cv2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from PySide6.QtPrintSupport import QPrinter

from kiosk.desk import documents
from kiosk.desk.card_number import card_number
from kiosk.errors import Refusal
from kiosk.progress import Cancelled
from kiosk.register.events import Carer, Dose, DoseSource
from kiosk.register.operators import Role
from kiosk.reports.card_code import CardCode, read_card_code, write_card_code
from tests.conftest import add_child

pytestmark = pytest.mark.usefixtures("qapp")
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="poppler-utils reads the PDFs back")


def text_of(path):
    text = subprocess.run(["pdftotext", "-layout", path, "-"], capture_output=True, check=True).stdout.decode()
    return " ".join(text.split())


@needs_poppler
def test_a_card_from_a_worker_thread_reads_back_by_eye_and_by_camera(desk, tmp_path, monkeypatch):
    monkeypatch.setattr("tests.conftest.new_id", lambda: "5e" * 12)  # with the date, this fixes the QR pattern
    desk.register.set_today(date(2026, 9, 1))
    born = desk.today - timedelta(200)
    doses = [Dose(name, born + timedelta(age)) for name in ("penta", "bopv", "rota") for age in (42, 70, 98)]
    carers = (Carer("Ruth", phone="0712345678"),)
    child = add_child(desk, *doses, name="<b>Neema</b> {x}", born=born, carers=carers, place="Kibera", protected=True)
    with ThreadPoolExecutor() as worker:
        worker.submit(documents.save_card, desk, child, tmp_path / "card.pdf").result()
    text = text_of(tmp_path / "card.pdf")
    assert all(part in text for part in ("<b>Neema</b> {x}", card_number(child.id), "Penta 3", "Ruth"))
    assert "Kibera" not in text and "0712" not in text
    subprocess.run(["pdftoppm", "-png", "-r", "200", "-singlefile", "card.pdf", "card"], cwd=tmp_path, check=True)
    code = read_card_code(cv2.QRCodeDetectorAruco().detectAndDecode(cv2.imread(str(tmp_path / "card.png")))[0])
    assert (code.child, code.born) == (child.id, born)
    assert set(code.doses) == {replace(dose, source=DoseSource.CARD) for dose in doses}


@needs_poppler
def test_a_long_overdue_list_repeats_its_titles_and_loses_nobody(desk, tmp_path):
    with desk.register.vault.writing():
        children = [add_child(desk, born=desk.today - timedelta(40), name="Neema") for _ in range(40)]
    assert documents.save_overdue_list(desk, tmp_path / "list.pdf") == 40
    text = text_of(tmp_path / "list.pdf")
    assert text.count("Overdue doses") == 2
    assert all(card_number(child.id) in text for child in children)


@needs_poppler
def test_a_printer_of_any_resolution_gets_the_same_card(desk, tmp_path):
    child = add_child(desk, name="Neema", born=desk.today)
    printer = QPrinter()
    printer.setFullPage(True)
    printer.setResolution(96)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    documents.save_card(desk, child, printer)
    documents.save_card(desk, child, tmp_path / "saved.pdf")
    assert text_of(tmp_path / "printed.pdf") == text_of(tmp_path / "saved.pdf") != ""


@needs_poppler
def test_reports_of_an_empty_register(desk, tmp_path):
    documents.save_monthly_report(desk, tmp_path / "month.pdf", desk.today)
    assert "Doses given: 0" in text_of(tmp_path / "month.pdf")


def test_a_refused_or_cancelled_document_leaves_no_file(desk, tmp_path):
    child = add_child(desk, born=desk.today - timedelta(40))
    (out := tmp_path / "out").mkdir()

    def cancel(done, total):
        raise Cancelled

    documents.save_tally(desk, tmp_path / "tally.pdf")
    with pytest.raises(Cancelled):
        documents.save_overdue_list(desk, out / "list.pdf", progress=cancel)
    with pytest.raises(Refusal, match="must end in"):
        documents.save_card(desk, child, out / "register.sqlite")
    with pytest.raises(Refusal, match="not saved"):
        documents.save_card(desk, child, out / "missing" / "card.pdf")
    desk.register.operator = replace(desk.register.operator, role=Role.NURSE)
    with pytest.raises(Refusal, match="supervisor"):
        documents.save_overdue_list(desk, out / "list.pdf")
    assert not list(out.iterdir())


@given(st.none() | st.dates(), st.lists(st.none() | st.dates(), max_size=5), st.booleans())
def test_a_cards_code_reads_back(born, days, flag):
    code = CardCode("ab" * 12, born, flag, tuple(Dose("my_own", day, "", DoseSource.CARD, flag) for day in days))
    assert read_card_code(write_card_code(code)) == code


def test_other_codes_are_not_cards():
    card = write_card_code(CardCode("ab" * 12, date(2026, 1, 31), False, ()))
    assert not any(map(read_card_code, ["hello", card + "/", card.replace("0131", "0231")]))
