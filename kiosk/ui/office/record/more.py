"""The rarer things to do with a child's record."""

from typing import TYPE_CHECKING

from kiosk.desk import duplicates
from kiosk.register.child import Child
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Action, Button, Tile, action_tile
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
        tiles: list[Tile] = []

        def offer(icon: str, title: str, text: str, action: Action) -> None:
            tiles.append(action_tile(icon, title, text, self.then(action)))

        text = self.tr("Name, birth, carers, moved, deceased, child protection")
        offer("edit", self.tr("Correct details"), text, lambda: record.go("correct_details"))
        text = self.tr("Add, withdraw, or undo a wrong confirmation")
        offer("finger", self.tr("Fingers, eyes and consent"), text, lambda: record.go("biometrics"))
        text = self.tr("A new child in the same household")
        offer("people", self.tr("Add twin"), text, lambda: self.shell.go("enrol", twin_of=child))
        text = self.tr("Is this the baby on this record?")
        offer("shield", self.tr("Swap check"), text, lambda: record.go("swap_check"))
        offer("clock", self.tr("History"), self.tr("Who did what, and when"), lambda: record.go("history"))
        if self.desk.is_supervisor:
            text = self.tr("Removes the whole record")
            offer("bin", self.tr("Erase this child"), text, lambda: Erasure(record, child, record.go_home))
        add(self.body, in_columns(tiles, 2))
        unlink = Button(self.tr("Undo the link"), self.then(self._unlink), icon_name="duplicates")
        self.open(*([unlink] if child.linked and self.desk.is_supervisor else []), cancel=self.tr("Close"))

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
