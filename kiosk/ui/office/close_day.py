"""The end of the day: the tally, a backup, and when it is safe to pull the stick."""

from kiosk.desk import totals
from kiosk.reports.tally import Tally
from kiosk.ui.kit.layouts import add, refill, row
from kiosk.ui.kit.widgets import Banner, Button
from kiosk.ui.office.background import while_open
from kiosk.ui.office.backing_up import BackupCard
from kiosk.ui.office.tally_pane import print_tally
from kiosk.ui.office.tiles import figure
from kiosk.ui.screen import Screen
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone


class CloseDay(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Close the day"))
        self._figures, self._card = row(), BackupCard(self)
        printing = Button(self.tr("Print the tally"), lambda: print_tally(self, self.desk.today), icon_name="printer")
        add(self.body, row((self._figures, 1), printing))
        if shell.practice:
            add(self.body, Banner(self.tr("Practice children are forgotten when the kiosk closes.")), None)
        else:
            safe = self.tr("All your work is saved. Once this window has closed, it is safe to remove the stick.")
            add(self.body, self._card, Banner(safe, Tone.INFO), None)
        self._offer_closing(backed_up=True)

    def refresh(self) -> None:
        self.run_latest("tally", lambda: totals.day_tally(self.desk, progress=while_open(self)), self._show_tally)
        if not self.shell.practice:
            self._card.read(lambda changes, _: self._offer_closing(backed_up=not changes))

    def _show_tally(self, tally: Tally) -> None:
        counts = {
            self.tr("Children vaccinated"): tally.children,
            self.tr("Doses given"): tally.doses,
            self.tr("Not given"): sum(tally.withheld.values()),
        }
        refill(self._figures, *((figure(f"{count:,}", caption), 1) for caption, count in counts.items()))

    def _offer_closing(self, *, backed_up: bool) -> None:
        text = self.tr("Close the kiosk") if backed_up else self.tr("Close without a backup")
        refill(self.footer, None, Button(text, self.shell.quit, "primary" if backed_up else "", "power"))
