"""The children about whom two desks disagree."""

from kiosk.desk.flagged import in_conflict
from kiosk.register.child import Child
from kiosk.ui.kit.child_chip import card_in_words, name_of
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import label
from kiosk.ui.office.table import Table
from kiosk.ui.office.wording import changed_details
from kiosk.ui.screen import Screen
from kiosk.ui.shell import Shell


class Conflicts(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Conflicting edits"))
        self.table = Table[Child](
            {self.tr("Child"): 2, self.tr("Card"): 1.5, self.tr("In doubt"): 3},
            lambda child: (name_of(child.details), card_in_words(child), changed_details(child.conflicts)),
            self.tr("The desks agree about every child."),
            lambda child: shell.go("conflict", child=child),
        )
        hint = label(self.tr("Until someone chooses, every desk shows the same one of the two values."), "muted")
        add(self.body, hint, (self.table, 1))

    def refresh(self) -> None:
        self.run_long(
            self.tr("Reading every record…"), lambda progress: in_conflict(self.desk, progress), self.table.show_rows
        )
