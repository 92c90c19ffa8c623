"""Every office screen fits a 1366x768 laptop in every language: empty, and with the most that it can hold."""

from datetime import timedelta

import pytest
from PySide6.QtCore import Qt

from kiosk.desk.made_up import past_doses
from kiosk.desk.records import relating
from kiosk.desk.schedules import schedule_of
from kiosk.desk.session import set_up_practice
from kiosk.register.events import (
    Carer,
    Confirmed,
    Consent,
    Dose,
    DoseSource,
    NotGiven,
    Relation,
    Skipped,
    SkipReason,
    Status,
)
from kiosk.ui.language import LANGUAGES, translate
from kiosk.ui.office.record.more import More
from kiosk.ui.office.routes import routes
from tests.ui.driving import key, press, screenshot, wait_until, words
from tests.ui.office.steps import baby, visit

ABOUT_A_CHILD = ("record", "paper_card", "correct_doses", "correct_details", "biometrics", "history")
LONG = "Maria da Conceição Fernandes de Albuquerque e Vasconcelos-Ramírez"


def crowded(desk):
    born = desk.today - timedelta(weeks=80)
    had = past_doses(schedule_of(desk), born, born + timedelta(weeks=11))
    had += [Dose("bopv", desk.today, "C-7", campaign=True), Dose("mr", None, source=DoseSource.RECALL)]
    carers = (Carer("زينب عبد الرحمن الخالدي", "أم", "+249 91 234 5678"), Carer(LONG, "aunt"))
    events = *had, Consent(True, given_by=LONG), Skipped(SkipReason.UNSETTLED), NotGiven("pcv", desk.today, "ill")
    child = baby(
        desk, *events, Confirmed("card"), name=LONG * 2, born=born, carers=carers, birth_order=1, protected=True
    )
    twin = baby(desk, *had[:4], name="محمد خالد عبد الرحمن", born=born, carers=carers, place="W" * 150, birth_order=2)
    double = baby(desk, *had[:6], name="मोहन सिंह", born=born, born_estimated=True, status=Status.MOVED)
    desk.register.record(*relating(child.id, twin.id, Relation.TWIN), *relating(twin.id, double.id, Relation.SUSPECTED))
    return child


@pytest.mark.parametrize("language", LANGUAGES)
def test_crowded_screens_fit(shell, desk):
    child = crowded(desk)
    for name in (name for name in routes() if name != "conflict"):
        arguments = {"child": child} if name in ABOUT_A_CHILD else {"text": "زينب"} if name == "search" else {}
        visit(shell, name, **arguments)
        screenshot(shell, f"crowded-{name}")
    visit(shell, "reports")
    for pane in "Monthly report", "Overdue children":
        press(shell, translate("Reports", pane))
        screenshot(shell, f"crowded-{pane}")
    More(visit(shell, "record", child=child), child)
    screenshot(shell, "crowded-more")


def test_practice_offers_nothing_that_would_outlast_it(new_shell, tmp_path):
    shell = new_shell(tmp_path / "no register")
    shell.enter(set_up_practice("Practice clinic", "Trainee"), practice=True)
    for name in "exchange", "backup":
        assert "never saved" in visit(shell, name).notice.text()
    visit(shell, "office")
    assert "Audit trail" in words(shell) and "Export" not in words(shell)
    visit(shell, "close_day")
    assert "Back up now" not in words(shell)


@pytest.mark.parametrize("language", ["en", "ar"])
def test_empty_and_everyday_screens_fit(shell, desk):
    for name in "search", "reports", "duplicates", "conflicts":
        visit(shell, name)
        screenshot(shell, f"empty-{name}")
    born = desk.today - timedelta(weeks=10)
    child = baby(desk, Consent(False), *past_doses(schedule_of(desk), born, born + timedelta(weeks=6)), born=born)
    screen = visit(shell, "record", child=child)
    screenshot(shell, "record")
    key(shell, Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    wait_until(lambda: not screen.standing.timeline.due)
    screenshot(shell, "record-saved")
