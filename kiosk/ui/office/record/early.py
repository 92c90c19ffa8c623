"""The warning before a dose that will not count. The record still holds what happened."""

from collections.abc import Sequence

from kiosk.desk.schedules import schedule_of
from kiosk.desk.vaccinating import validated_dose, would_not_count
from kiosk.register.child import Child
from kiosk.register.events import Dose
from kiosk.reports.wording import day_in_words, verdict_in_words
from kiosk.ui.kit.child_chip import listed
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Action, Button, label
from kiosk.ui.language import translate
from kiosk.ui.screen import Panel, Screen, Sheet
from kiosk.ui.theme import Tone

MOST_LISTED = 8


def warn_if_early(screen: Screen, panel: Panel, child: Child, doses: Sequence[Dose], save: Action) -> None:
    """Calls `save`, at once or after the nurse has agreed. `panel` is where a refusal is shown."""
    desk = screen.desk

    def judge() -> list[str]:
        schedule = schedule_of(desk)
        valid = [validated_dose(schedule, child.details, dose, desk.today) for dose in doses]
        return [
            listed(schedule.vaccine(dose.vaccine).name, day_in_words(dose.on), verdict_in_words(verdict))
            for dose, verdict in would_not_count(desk, child, valid)
        ]

    def warn(lines: list[str]) -> None:
        sheet = Sheet(screen, translate("doses", "This will not count"), 640)
        advice = translate(
            "doses", "If it has not been given yet, wait. If it has, check the date and save what happened."
        )
        shown = lines[:MOST_LISTED] + ["…"] * (len(lines) > MOST_LISTED)
        add(sheet.body, label("\n".join(shown), "strong", Tone.WARNING), label(advice))
        sheet.open(Button(translate("doses", "It was given: save it"), sheet.then(save)))

    panel.run(judge, lambda lines: warn(lines) if lines else save())
