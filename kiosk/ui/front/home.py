"""Where every visit starts."""

from datetime import date
from functools import partial

from kiosk.capture import devices
from kiosk.capture.devices import Device
from kiosk.desk import safekeeping
from kiosk.desk.diagnosis import BACKUP_DAYS
from kiosk.desk.exchange import sites_searched
from kiosk.desk.safekeeping import Backup
from kiosk.desk.totals import Tally, day_tally
from kiosk.errors import Refusal
from kiosk.positions import Trait
from kiosk.register.events import Dose
from kiosk.reports.wording import day_in_words
from kiosk.ui.entry.welcome import Welcome
from kiosk.ui.front.resuming import DraftKeeper, Interruption
from kiosk.ui.front.wording import sites_in_words
from kiosk.ui.jobs import Job
from kiosk.ui.kit.child_chip import name_of
from kiosk.ui.kit.layouts import add, column, refill, row
from kiosk.ui.kit.widgets import Banner, Button, Card, Tile, action_tile, label, picture, pill
from kiosk.ui.office.background import while_open
from kiosk.ui.screen import Screen
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone


class Home(Screen):
    def __init__(self, shell: Shell, interruption: Interruption | None = None) -> None:
        super().__init__(shell, self.tr("Who is at the desk?"))
        self.title.setMinimumHeight(44)
        find = self._large("finger", self.tr("Find a child"), self.tr("By finger, eye or card"), "find", "hero")
        enrol = self._large("enrol", self.tr("Enrol a child"), self.tr("A first visit, or a newborn"), "enrol")
        by_name = self.tr("Child, carer, phone, place or card number")
        search = action_tile("search", self.tr("Search by name"), by_name, partial(shell.start, "search"))
        at_hand_back = self.tr("The right baby, at hand-back or discharge")
        swap = action_tile("shield", self.tr("Swap check"), at_hand_back, partial(shell.start, "swap_check"))
        self._seen, self._doses, self._sites = label("–", "display"), label("–", "display"), label()
        figures = row(
            (Card(label(self.tr("Children vaccinated today"), "caption"), self._seen, None, spacing=2), 1),
            (Card(label(self.tr("Doses given today"), "caption"), self._doses, None, spacing=2), 1),
            spacing=14,
        )
        sites = Card(label(self.tr("This desk can find children from"), "caption"), self._sites, None, spacing=4)
        add(self.body, (row((find, 1), (enrol, 1), spacing=14), 3), (row((search, 1), (swap, 1), spacing=14), 1))
        add(self.body, (row((figures, 1), (sites, 1), spacing=14), 1))
        self.body.setSpacing(14)
        self._readiness = row(spacing=6)
        add(self.tools, self._readiness)
        if shell.practice:
            add(self.tools, Button(self.tr("Leave practice"), lambda: shell.sign_out(Welcome(shell)), "quiet", "power"))
        if interruption:
            self._resume(interruption)

    def refresh(self) -> None:
        desk = self.desk
        self.run_latest("sites", lambda: sites_searched(desk), self._show_sites)
        self.run_latest("tally", lambda: day_tally(desk, progress=while_open(self)), self._show_tally)
        if not self.shell.practice:
            self.run_latest("ready", lambda: (devices.list_devices(), safekeeping.backups(desk)), self._show_readiness)

    def _large(self, icon_name: str, title: str, text: str, route: str, kind: str = "") -> Tile:
        drawing = row(picture(icon_name, "paper" if kind else "brand", 72), None)
        content = column(drawing, None, label(title, "display"), label(text, "large"), spacing=2, margin=26)
        return Tile(title, content, partial(self.shell.start, route), kind)

    def _show_readiness(self, state: tuple[list[Device], list[Backup]]) -> None:
        (found, backups), rig = state, self.shell.cameras
        notes = []
        if rig.device(Trait.FINGER, found) is None:
            notes.append(pill(self.tr("No finger camera"), Tone.WARNING))
        if rig.settings[Trait.IRIS].camera and rig.device(Trait.IRIS, found) is None:
            notes.append(pill(self.tr("No eye camera"), Tone.WARNING))
        if backups:
            stale = (self.desk.today - backups[-1].day).days > BACKUP_DAYS
            last = self.tr("Last backup: {date}").format(date=day_in_words(backups[-1].day))
            notes.append(pill(last, Tone.WARNING if stale else None))
        else:
            notes.append(pill(self.tr("No backup yet"), Tone.WARNING))
        refill(self._readiness, *notes)

    def _show_tally(self, tally: Tally) -> None:
        self._seen.setText(str(tally.children))
        self._doses.setText(str(tally.doses))

    def _show_sites(self, sites: dict[str, date]) -> None:
        self._sites.setText(sites_in_words(self.desk.register.site, sites))

    def _resume(self, interruption: Interruption) -> None:
        text = self.tr("The kiosk was not closed properly last time.")
        if interruption.last and interruption.child:
            dose = isinstance(interruption.last.body, Dose)
            saved = self.tr("Last saved: doses for {name}.") if dose else self.tr("Last saved: the record of {name}.")
            text += " " + saved.format(name=name_of(interruption.child.details))
        buttons = []
        if draft := interruption.draft:
            text += " " + self.tr("The enrolment of {name} was not saved.").format(name=name_of(draft.details))
            carry_on = partial(self.shell.start, "enrol", draft=draft, twin_of=interruption.twin_of)
            buttons = [
                Button(self.tr("Carry on"), carry_on),
                Button(self.tr("Discard"), DraftKeeper(self.shell, draft).discard),
            ]
        self.body.insertWidget(0, banner := Banner(text, Tone.WARNING, *buttons))
        for button in buttons:
            button.clicked.connect(banner.hide)
        shell, desk = self.shell, self.desk
        shell.jobs.start(Job(lambda progress: safekeeping.check_register(desk, progress), partial(_checked, shell)))


def _checked(shell: Shell, job: Job) -> None:
    if job.result and not job.result.sound:
        shell.problems.append(Refusal("The register is damaged; call a supervisor, and keep every backup."))
        shell.screen_on_show().refuse(shell.problems[-1])
        shell.refresh_status()
