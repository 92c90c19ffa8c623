"""Carrying registers between the desks of a programme."""

from datetime import date
from pathlib import Path

from PySide6.QtCore import QTimer

from kiosk.desk import duplicates, exchange
from kiosk.desk.flagged import in_conflict
from kiosk.register.exchange import Received, Sent
from kiosk.reports.wording import day_in_words
from kiosk.ui.kit.fields import Choice
from kiosk.ui.kit.file_chooser import choose_file, choose_save_path
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Banner, Button, action_tile, label
from kiosk.ui.language import isolated
from kiosk.ui.office.background import catch_up, while_open
from kiosk.ui.office.invitations import accept_invitation, invite
from kiosk.ui.office.table import Table
from kiosk.ui.office.tiles import in_columns
from kiosk.ui.office.wording import file_name
from kiosk.ui.screen import Screen, Sheet
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone

SUFFIX = ".exchange"
POLL_MS = 1500


class Exchange(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Exchange with other desks"))
        tiles = [
            action_tile(
                "export",
                self.tr("Send"),
                self.tr("Write an encrypted file to carry to other desks"),
                self._ask_how_much,
            ),
            action_tile(
                "exchange", self.tr("Receive"), self.tr("Merge another desk's file, in any order"), self._choose
            ),
        ]
        if self.desk.is_supervisor:
            tiles += [
                action_tile(
                    "plus",
                    self.tr("Invite a desk"),
                    self.tr("Once for each desk, and after rotating the keys"),
                    lambda: invite(self),
                ),
                action_tile(
                    "key",
                    self.tr("Accept an invitation"),
                    self.tr("Take another desk's programme key"),
                    lambda: accept_invitation(self),
                ),
            ]
        columns = {self.tr("Sites that this desk can search"): 2, self.tr("Known up to"): 1, self.tr("Days behind"): 1}
        self.sites = Table[tuple[str, date]](columns, self._site_cells)
        self._queue = Banner(), self._review("duplicates"), self._review("conflicts")
        self._poll = QTimer(self, singleShot=True, interval=POLL_MS)
        self._poll.timeout.connect(self._read_queue)
        add(self.body, in_columns(tiles, 2), *self._queue, (self.sites, 1))
        self.body.setSpacing(8)
        self.sites.setMinimumHeight(1)  # it gives way when every banner is up
        if shell.practice:
            self.say(self.tr("Practice children are never saved or sent to another desk."), Tone.INFO)
            for tile in tiles:
                tile.setEnabled(False)

    def refresh(self) -> None:
        catch_up(self.shell)
        self.run_latest("sites", lambda: sorted(exchange.sites_searched(self.desk).items()), self.sites.show_rows)
        self._read_queue()

    def _site_cells(self, site: tuple[str, date]) -> tuple[str, str, str]:
        name, day = site
        behind = self.tr("This desk") if name == self.desk.register.site else str(max((self.desk.today - day).days, 0))
        return name, day_in_words(day), behind

    def _read_queue(self) -> None:
        def read() -> tuple[int, int, int]:
            desk, progress = self.desk, while_open(self)
            return (
                len(exchange.unsearched(desk)),
                len(duplicates.queue(desk, progress)),
                len(in_conflict(desk, progress)),
            )

        self.run_latest("queue", read, lambda counts: self._show_queue(*counts))

    def _show_queue(self, unsearched: int, pairs: int, conflicts: int) -> None:
        if unsearched:
            self._poll.start()
        lines = (
            (self.tr("Looking for duplicates while you work. Children left to search: {count}"), Tone.INFO),
            (self.tr("Possible duplicates for a supervisor to review: {count}"), Tone.WARNING),
            (self.tr("Children with conflicting edits: {count}"), Tone.WARNING),
        )
        for banner, count, (text, tone) in zip(self._queue, (unsearched, pairs, conflicts), lines, strict=True):
            banner.say(text.format(count=f"{count:,}") if count else "", tone)

    def _review(self, screen: str) -> Banner:
        button = Button(self.tr("Review"), lambda: self.shell.go(screen), "quiet")
        return Banner("", Tone.WARNING, *([button] if self.desk.is_supervisor else []))

    def _ask_how_much(self) -> None:
        sheet = Sheet(self, self.tr("Send"))
        spans = {
            0: self.tr("Every child"),
            7: self.tr("Only changes of the last 7 days"),
            1: self.tr("Only today's changes"),
        }
        days = Choice(spans, 0, upright=True)

        def choose() -> None:
            chosen = days.value() or None
            choose_save_path(self, self.tr("Send"), file_name(self.desk, SUFFIX), lambda path: self._send(path, chosen))

        add(
            sheet.body,
            days,
            label(self.tr("Every child is always safe. The smaller files suit desks that exchange daily."), "muted"),
        )
        sheet.open(Button(self.tr("Continue"), sheet.then(choose), "primary"))

    def _send(self, path: Path, days: int | None) -> None:
        def done(sent: Sent) -> None:
            text = self.tr("{file} is saved. Children in it: {count}.").format(
                file=isolated(path.name), count=f"{sent.children:,}"
            )
            if sent.unreadable:
                lacking = self.tr("Left out because their records are damaged: {count}.").format(count=sent.unreadable)
                self.say(f"{text} {lacking}", Tone.WARNING)
            else:
                self.say(text)

        self.run_long(
            self.tr("Writing the file…"), lambda progress: exchange.send(self.desk, path, days, progress), done
        )

    def _choose(self) -> None:
        choose_file(self, self.tr("Receive"), [], self._receive)

    def _receive(self, path: Path) -> None:
        def done(received: Received) -> None:
            self.refresh()
            text = self.tr("Received from {site}. Children new or changed: {changed} of {count}.")
            self.say(
                text.format(
                    site=isolated(received.site), changed=f"{len(received.changed):,}", count=f"{received.children:,}"
                )
            )

        self.run_long(self.tr("Merging…"), lambda progress: exchange.receive(self.desk, path, progress), done)
