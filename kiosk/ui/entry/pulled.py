"""What covers the records while their stick is out."""

from kiosk.ui.entry.page import EntryPage
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Banner, Button
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone


class Pulled(EntryPage):
    def __init__(self, shell: Shell, *, unsaved: bool) -> None:
        text = self.tr("Put the same stick back in the same socket. Work carries on from where it stopped.")
        super().__init__(shell, self.tr("The stick is out"), text)
        if unsaved:
            step = shell.screen_behind().task or self.tr("Your last step")
            lost = self.tr("Not saved: {step}. Do it again once the stick is back.").format(step=step)
            add(self.body, Banner(lost, Tone.DANGER))
        elif shell.has_draft:
            add(self.body, Banner(self.tr("What you were entering is not saved yet. It is waiting."), Tone.WARNING))
        else:
            add(self.body, Banner(self.tr("Everything that you saved is on the stick."), Tone.GOOD))
        add(self.footer, Button(self.tr("Close the kiosk"), shell.quit, icon_name="power"), None)

    def take_focus(self) -> None:
        self.setFocus()  # a key that was meant for the screen behind must not close the kiosk
