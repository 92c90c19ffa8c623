"""The schedule that the site works to, and changing it."""

from kiosk.desk.schedules import Confirmation, confirm_schedule, confirmation
from kiosk.reports.wording import day_in_words
from kiosk.ui.entry.parts import ScheduleChooser
from kiosk.ui.kit.layouts import refill
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.language import isolated
from kiosk.ui.office.background import catch_up
from kiosk.ui.screen import Screen, ask
from kiosk.ui.shell import Shell


class ScheduleScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Schedule"))

    def refresh(self) -> None:
        self.run_latest("schedule", lambda: confirmation(self.desk), self._show)

    def _show(self, confirmed: Confirmation | None) -> None:
        state = self.tr("WHO's schedule is in use, and no supervisor has confirmed it yet.")
        if confirmed:
            state = self.tr("In use: {schedule}, confirmed by {name} on {date}.").format(
                schedule=isolated(confirmed.schedule.name), name=isolated(confirmed.by), date=day_in_words(confirmed.on)
            )
        self._chooser = ScheduleChooser(self, confirmed.schedule if confirmed else None)
        refill(self.body, (self._chooser, 1))
        refill(self.footer, (label(state, "muted"), 1), Button(self.tr("Use this schedule"), self._ask, "primary"))

    def _ask(self) -> None:
        schedule = self._chooser.schedule

        def done(_: None) -> None:
            catch_up(self.shell)
            self.refresh()
            self.say(self.tr("Saved. Choose the same schedule at the other desks."))

        text = self.tr(
            "Have you checked it against your national schedule? "
            "Recorded doses stay, and what is due is worked out again."
        )
        ask(
            self,
            schedule.name,
            text,
            self.tr("Confirm"),
            lambda: self.run(lambda: confirm_schedule(self.desk, schedule), done),
        )
