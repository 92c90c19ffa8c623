"""How much would be lost with the stick, and the button that mends it."""

from collections.abc import Callable
from pathlib import Path

from kiosk.desk import safekeeping
from kiosk.desk.safekeeping import Backup
from kiosk.progress import Progress
from kiosk.reports.wording import day_in_words
from kiosk.ui.kit.layouts import column, refill, row
from kiosk.ui.kit.widgets import Button, Card, label, picture
from kiosk.ui.language import isolated
from kiosk.ui.office.drives import choose_path_elsewhere, on_one_drive
from kiosk.ui.office.wording import file_name
from kiosk.ui.screen import Screen
from kiosk.ui.theme import Tone

SUFFIX = ".backup"


class BackupCard(Card):
    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self._screen = screen

    def read(self, then: Callable[[int, list[Backup]], object]) -> None:
        """Show the changes since the last backup, and pass them on with the backups made."""
        desk = self._screen.desk

        def show(state: tuple[int, list[Backup]]) -> None:
            self._show(*state)
            then(*state)

        self._screen.run_latest(
            "backups", lambda: (safekeeping.changes_since_backup(desk), safekeeping.backups(desk)), show
        )

    def _show(self, changes: int, made: list[Backup]) -> None:
        safe = bool(made) and not changes
        last = (
            self.tr("Last backup: {date}").format(date=day_in_words(made[-1].day))
            if made
            else self.tr("No backup has been made from this stick.")
        )
        count = self.tr("Changes since the last backup: {count}").format(count=f"{changes:,}")
        tone = Tone.GOOD if safe else Tone.WARNING
        words = column(
            label(self.tr("Everything is backed up") if safe else count, "heading", tone),
            label(last, "muted"),
            label(self.tr("Back up to a second stick, and keep the two apart."), "muted"),
            spacing=0,
        )
        button = Button(self.tr("Back up now"), self._choose, "" if safe else "primary", "stick")
        refill(self.body, row(picture(tone, tone, 40), (words, 1), button, spacing=16))

    def _choose(self) -> None:
        choose_path_elsewhere(self._screen, self.tr("Back up now"), file_name(self._screen.desk, SUFFIX), self._back_up)

    def _back_up(self, path: Path) -> None:
        screen, desk = self._screen, self._screen.desk

        def work(progress: Progress) -> bool:
            safekeeping.back_up(desk, path, progress)
            return on_one_drive(path, desk.register.folder)

        def done(beside_register: bool) -> None:
            screen.refresh()
            saved = self.tr("{file} is saved, and was read back whole.").format(file=isolated(path.name))
            if beside_register:
                risk = self.tr(
                    "It is on the same drive as the register, and would be lost with it: copy it to another."
                )
                screen.say(f"{saved} {risk}", Tone.WARNING)
            else:
                screen.say(saved)

        screen.run_long(self.tr("Backing up, and reading it back…"), work, done)
