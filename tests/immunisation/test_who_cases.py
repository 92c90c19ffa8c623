"""WHO's own test cases. Their licence keeps them out of this repository."""

import csv
from datetime import date
from pathlib import Path

import pytest

from kiosk.immunisation.counting import Given
from kiosk.immunisation.forecast import forecast
from kiosk.immunisation.loading import load_schedule

CASES = Path(__file__).resolve().parents[3] / "shared" / "who-cases" / "cases.csv"
MEETS = {"due": {"due", "overdue"}, "not_due": {"not_due", "complete", "expired"}, "complete": {"complete"}}


@pytest.mark.skipif(not CASES.is_file(), reason="WHO's test cases are not beside the checkout")
def test_every_who_case():
    cases = list(csv.DictReader(CASES.read_text(encoding="utf-8").splitlines()))
    assert cases
    for case in cases:
        pairs = [dose.split("=") for dose in case["given"].split()]
        doses = [Given(vaccine, date.fromisoformat(day)) for vaccine, day in pairs]
        born, today = date.fromisoformat(case["born"]), date.fromisoformat(case["today"])
        status = forecast(load_schedule("who"), born, doses, today).statuses[case["antigen"]]
        assert status in MEETS[case["expected"]], case
