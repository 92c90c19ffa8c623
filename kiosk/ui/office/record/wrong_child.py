"""Taking back a confirmation of the wrong child."""

from kiosk.desk.confirming import undo_confirmation
from kiosk.register.child import Child, Fact
from kiosk.register.events import Confirmed
from kiosk.reports.wording import day_in_words
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Action, Banner, Button, label
from kiosk.ui.screen import Screen, Sheet
from kiosk.ui.theme import Tone


class WrongChild(Sheet):
    def __init__(self, screen: Screen, child: Child, visit: Fact[Confirmed], then: Action) -> None:
        super().__init__(screen, self.tr("Not this child?"), 680)
        text = self.tr("The confirmation of {date} is undone, and the fingers and eyes stored with it are erased.")
        add(self.body, label(text.format(date=day_in_words(visit.day))))
        if any(dose.day == visit.day for dose in child.doses):
            doses = self.tr("Doses were saved that day. They stay until you move or undo them under Correct doses.")
            add(self.body, Banner(doses, Tone.WARNING))

        def done(_: Child) -> None:
            saying = self.tr("The confirmation is undone.")
            self.dismiss()
            then()
            self.shell.screen_on_show().say(saying, Tone.INFO)

        undo = Button(
            self.tr("Undo"), lambda: self.run(lambda: undo_confirmation(self.desk, child, visit.id), done), "danger"
        )
        self.open(undo)
