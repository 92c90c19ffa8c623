"""Backing the register up, and checking it."""

from kiosk.desk import safekeeping
from kiosk.desk.card_number import card_number
from kiosk.desk.safekeeping import Backup
from kiosk.register.check import Findings
from kiosk.reports.wording import as_typed, day_in_words
from kiosk.ui.kit.child_chip import listed
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.office.backing_up import BackupCard
from kiosk.ui.office.table import Table
from kiosk.ui.screen import Screen, Sheet
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone

MOST_CARDS_LISTED = 6


class Backups(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Backup"))
        self._card = BackupCard(self)
        self.table = Table[Backup](
            {self.tr("Date"): 1, self.tr("File name"): 3, self.tr("Children"): 1},
            lambda made: (day_in_words(made.day), made.file, f"{made.records:,}"),
            self.tr("No backup has been made from this stick."),
        )
        add(self.tools, Button(self.tr("Check the register"), self._check, icon_name="shield"))
        restoring = self.tr("To restore a backup, start the kiosk from a new stick and choose it on the first screen.")
        add(self.body, self._card, (self.table, 1), label(restoring, "muted"))
        if shell.practice:
            self.say(self.tr("Practice children are never saved or sent to another desk."), Tone.INFO)
            self._card.setEnabled(False)

    def refresh(self) -> None:
        self._card.read(lambda _, made: self.table.show_rows(made[::-1]))

    def _check(self) -> None:
        self.run_long(
            self.tr("Reading every record…"),
            lambda progress: safekeeping.check_register(self.desk, progress),
            self._report,
        )

    def _report(self, found: Findings) -> None:
        whole = self.tr("Children read back whole: {count}").format(count=f"{found.whole:,}")
        if found.sound:
            return self.say(listed(self.tr("No damage was found."), whole))
        sheet = Sheet(self, self.tr("The register is damaged"), 800)
        add(sheet.body, label(whole, "strong", Tone.GOOD))
        if found.lost:
            add(
                sheet.body,
                label(self.tr("Children who cannot be read: {count}").format(count=found.lost), "strong", Tone.DANGER),
            )
        for sentence, ids in (
            (self.tr("Children whose doses can be read but not changed: {count}"), found.damaged_histories),
            (self.tr("Children whose fingers and eyes are lost: {count}"), found.damaged_templates),
        ):
            if ids:
                cards = listed(*(as_typed(card_number(id)) for id in ids[:MOST_CARDS_LISTED]))
                add(sheet.body, label(sentence.format(count=len(ids)), "strong", Tone.DANGER), label(cards, "small"))
        if found.damaged_parts:
            add(sheet.body, label(self.tr("The register's file itself is damaged."), "strong", Tone.DANGER))
        cure = self.tr(
            "Send an exchange file now: it holds every whole child. "
            "Restore the last backup on a new stick, and receive that file there."
        )
        add(sheet.body, label(cure))
        sheet.open(
            Button(self.tr("Exchange"), sheet.then(lambda: self.shell.start("exchange")), "primary"),
            cancel=self.tr("Close"),
        )
