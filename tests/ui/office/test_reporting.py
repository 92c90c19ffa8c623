from datetime import timedelta

from kiosk.register.events import Dose, DoseSource, Sex, Status
from tests.ui.driving import press, words
from tests.ui.office.steps import baby, cells, save_as, tap_row, visit


def test_the_days_tally_counts_todays_doses_by_age_and_sex(shell, desk):
    baby(desk, Dose("penta", desk.today), Dose("bcg", desk.today - timedelta(1)))
    baby(desk, Dose("penta", desk.today), weeks=60, sex=Sex.MALE)
    baby(desk, Dose("penta", desk.today, source=DoseSource.CARD))
    screen = visit(shell, "reports")
    assert cells(screen.day.table)[1:] == [["Penta 1", "1", "–", "–", "1", "–", "–", "–", "2"]]
    press(shell, "Earlier")
    assert [row[0] for row in cells(screen.day.table)] == ["Total", "BCG"]


def test_the_monthly_report_is_saved_with_the_sites_target(shell, desk, tmp_path):
    baby(desk, Dose("penta", desk.today))
    screen = visit(shell, "reports")
    screen.month.target.setText("٢٠")
    press(shell, "Monthly report")
    assert "5%\nPenta 1 in 12 months, of 20" in words(shell)
    press(shell, "Print")
    press(shell, "Save as PDF")
    save_as(shell, tmp_path / "month.pdf")
    assert (tmp_path / "month.pdf").stat().st_size > 5000


def test_overdue_children_are_listed_by_place_without_those_who_left(shell, desk):
    baby(desk, weeks=20), baby(desk, weeks=20, name="Amani", place="Hilltop")
    baby(desk, weeks=20, name="Gone", status=Status.MOVED)
    pane = visit(shell, "reports").overdue
    press(shell, "Overdue children")
    assert cells(pane.places) == [["Everywhere", "2"], ["Hilltop", "1"], ["Riverside", "1"]]
    tap_row(shell, pane.places, "Hilltop")
    tap_row(shell, pane.children_due, "Amani")
    assert "Save as given" in words(shell)
    press(shell, "Back")
    assert "Overdue children: 1" in words(shell)


def test_a_nurse_sees_who_is_overdue_but_cannot_print_the_names(shell, desk, as_nurse):
    baby(desk, weeks=20, protected=True)
    pane = visit(shell, "reports").overdue
    press(shell, "Overdue children")
    shown = str(cells(pane.places) + cells(pane.children_due))
    assert "Neema" in shown and "0712" not in shown and "Riverside" not in shown and "Print" not in words(shell)
