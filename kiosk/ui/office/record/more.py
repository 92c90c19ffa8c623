"""The rarer things to do with a child's record."""

from typing import TYPE_CHECKING

from kiosk.desk import duplicates
from kiosk.register.child import Child
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Action, action_tile
from kiosk.ui.office.changing import ask_to_change
from kiosk.ui.office.record.forgetting import Erasure
from kiosk.ui.office.tiles import in_columns
from kiosk.ui.screen import Sheet

if TYPE_CHECKING:
    from kiosk.ui.office.record.screen import Record


class More(Sheet):
    def __init__(self, record: "Record", child: Child) -> None:
        super().__init__(record, self.tr("More"), 900)
        self._record, self._child = record, child
        about = self.tr("Name, birth, carers, moved, deceased, child protection")
        choices: list[tuple[str, str, str, Action]] = [
            ("edit", self.tr("Correct details"), about, lambda: record.go("correct_details")),
            (
                "finger",
                self.tr("Fingers, eyes and consent"),
                self.tr("Add, withdraw, or undo a wrong confirmation"),
                lambda: record.go("biometrics"),
            ),
            (
                "people",
                self.tr("Add twin"),
                self.tr("A new child in the same household"),
                lambda: self.shell.go("enrol", twin_of=child),
            ),
            (
                "shield",
                self.tr("Swap check"),
                self.tr("Is this the baby on this record?"),
                lambda: record.go("swap_check"),
            ),
            ("clock", self.tr("History"), self.tr("Who did what, and when"), lambda: record.go("history")),
        ]
        if self.desk.is_supervisor:
            if child.linked:
                choices.append(
                    ("duplicates", self.tr("Undo the link"), self.tr("These are two children after all"), self._unlink)
                )
            choices.append(
                (
                    "bin",
                    self.tr("Erase this child"),
                    self.tr("Removes the whole record"),
                    lambda: Erasure(record, child, record.go_home),
                )
            )
        add(
            self.body,
            in_columns([action_tile(icon, title, text, self.then(act)) for icon, title, text, act in choices], 2),
        )
        self.open(cancel=self.tr("Close"))

    def _unlink(self) -> None:
        desk, child = self.desk, self._child
        text = self.tr("Each record takes back its own doses and fingers. Doses given since the link stay on this one.")
        saying = self.tr("The records are apart again, and back in the duplicates queue.")
        ask_to_change(
            self._record,
            self.tr("Undo the link"),
            text,
            self.tr("Undo"),
            lambda: duplicates.unlink(desk, child),
            saying,
        )
