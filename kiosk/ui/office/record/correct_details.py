"""Correcting a child's details. The schedule follows a new date of birth."""

from kiosk.desk.records import correct_details
from kiosk.errors import Refusal
from kiosk.register.child import Child
from kiosk.ui.kit.details_form import DetailsForm
from kiosk.ui.kit.layouts import add, column, scrolling
from kiosk.ui.kit.widgets import Button, Card
from kiosk.ui.office.changing import refusing
from kiosk.ui.office.record.child_screen import ChildScreen
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone


class CorrectDetails(ChildScreen):
    def __init__(self, shell: Shell, child: Child) -> None:
        super().__init__(shell, self.tr("Correct details"), child)
        self.form = DetailsForm(child.details, self.desk.today, correcting=True)
        self.default = Button(self.tr("Save"), refusing(self, self._save), "primary")
        add(self.body, (Card(scrolling(column(self.form))), 1))
        add(self.footer, None, Button(self.tr("Cancel"), shell.back), self.default)
        if child.conflicts:
            self.say(self.tr("Two desks disagree about this child. Saving keeps what is shown here."), Tone.WARNING)

    @property
    def has_draft(self) -> bool:
        try:
            return not self.saved and self.form.details() != self.child.details
        except Refusal:
            return True

    def _save(self) -> None:
        details = self.form.details()
        self.run(lambda: correct_details(self.desk, self.child, details), lambda _: self.finish(self.tr("Saved.")))
