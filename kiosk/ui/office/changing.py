"""Making the change that a sheet has asked about."""

from collections.abc import Callable

from kiosk.errors import Refusal
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Action, Button, label
from kiosk.ui.screen import Panel, Screen, Sheet


def change(screen: Screen, sheet: Sheet, write: Callable[[], object], saying: str) -> None:
    """A refusal stays on the sheet, with what was typed. Otherwise the sheet closes and the screen is read again."""

    def done(_: object) -> None:
        sheet.dismiss()
        screen.refresh()
        screen.say(saying)

    sheet.run(write, done)


def ask_to_change(screen: Screen, title: str, text: str, yes: str, write: Callable[[], object], saying: str) -> None:
    sheet = Sheet(screen, title, 640)
    add(sheet.body, label(text))
    sheet.open(Button(yes, lambda: change(screen, sheet, write, saying), "danger"))


def refusing(panel: Panel, action: Action) -> Action:
    """An action that reads a form, whose refusal is shown on the panel."""

    def act() -> None:
        try:
            action()
        except Refusal as refusal:
            panel.refuse(refusal)

    return act
