"""A new recovery key, and new keys for everything."""

from functools import partial

from kiosk.desk import staff
from kiosk.ui.entry.parts import RecoveryKey
from kiosk.ui.kit.layouts import add, column, row
from kiosk.ui.kit.widgets import Button, Card, label
from kiosk.ui.office.background import catch_up
from kiosk.ui.office.changing import change, refusing
from kiosk.ui.screen import Screen, Sheet, ask
from kiosk.ui.shell import Shell


class Keys(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Keys"))
        recovery = self.tr(
            "Replace it if its paper is lost, or someone has seen it. Older backups still need the old one."
        )
        rotation = self.tr(
            "After a theft, a departure or an erasure. First disable whoever has left. Passphrases stay as they are."
        )
        for title, text, button in (
            (self.tr("Recovery key"), recovery, Button(self.tr("Replace the recovery key"), self._replace)),
            (self.tr("Encryption keys"), rotation, Button(self.tr("Rotate the keys"), self._ask_to_rotate)),
        ):
            add(self.body, Card(row((column(label(title, "heading"), label(text, "muted"), spacing=2), 1), button)))
        add(self.body, None)

    def _replace(self) -> None:
        sheet, key = Sheet(self, self.tr("Replace the recovery key"), 720), RecoveryKey()

        def save() -> None:
            saying = self.tr("The new recovery key is in force. Make a new backup.")
            change(self, sheet, partial(staff.replace_recovery_key, self.desk, key.proven()), saying)

        add(sheet.body, key)
        sheet.open(Button(self.tr("Save"), refusing(sheet, save), "primary"))

    def _ask_to_rotate(self) -> None:
        text = self.tr(
            "Other desks cannot exchange with this one until you invite them again. "
            "The stick needs as much free room as the register takes."
        )
        ask(self, self.tr("Rotate the keys"), text, self.tr("Rotate"), self._rotate, danger=True)

    def _rotate(self) -> None:
        def done(_: None) -> None:
            catch_up(self.shell)
            self.say(
                self.tr("The keys are new. Now invite the other desks, make a new backup, and destroy the old ones.")
            )

        self.run_long(
            self.tr("Encrypting every record again…"), lambda progress: staff.rotate_keys(self.desk, progress), done
        )
