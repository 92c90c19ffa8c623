"""Finding a child by finger, eye or card. A person confirms every identity."""

from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QTimer

from kiosk.desk import finding, swap_check
from kiosk.desk.confirming import By, confirm
from kiosk.desk.exchange import sites_searched
from kiosk.desk.finding import NO_HINTS, Finding, Hints
from kiosk.identity.decision import Outcome, Verdict
from kiosk.identity.matching import Match
from kiosk.positions import FINGERS, Position
from kiosk.progress import Progress
from kiosk.register.child import Child
from kiosk.reports.card_code import CardCode, read_card_code
from kiosk.ui.front.candidate import Candidate, grounds_of
from kiosk.ui.front.hints_sheet import HintsSheet
from kiosk.ui.front.looking import Looking, headline
from kiosk.ui.front.source_bar import latest_baby
from kiosk.ui.front.wording import position_in_words, sites_in_words
from kiosk.ui.kit.child_chip import ChildChip
from kiosk.ui.kit.layouts import Item, add, row
from kiosk.ui.kit.widgets import Banner, Button, Card, label
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone, restyle

ABANDONED_MS = 90_000  # of looking in vain, after which the next finger may well be another baby's


@dataclass(frozen=True)
class Evidence:
    found: Finding
    holder: Child | None = None  # whose card was shown
    check: swap_check.Check | None = None  # of the captures against the holder

    @property
    def card_disagrees(self) -> bool:
        if self.holder is None:
            return False
        verdict = self.check.verdict if self.check else Verdict.INCONCLUSIVE
        matched = [match.child.id for match in self.found.candidates if match.agreeing]
        if self.found.outcome is Outcome.LIKELY:
            return self.found.candidates[0].child.id != self.holder.id
        someone_else = bool(matched) and self.holder.id not in matched
        return verdict is Verdict.MISMATCH or (someone_else and verdict is not Verdict.CONFIRMED)


class Find(Looking):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Find a child"))
        self.lay_out(latest_baby(self), cards=True)
        self._hints, self._sites = NO_HINTS, label(kind="small")
        self._card: CardCode | None = None
        self._ruled_out: set[str] = set()
        self.abandoned = QTimer(self, singleShot=True, interval=ABANDONED_MS)
        self.abandoned.timeout.connect(self._forget_if_unfinished)
        self.camera.card_read.connect(self._read_card)
        self.camera.slow.connect(
            lambda: self.say(self.tr("No luck? Try another finger, or search by name."), Tone.INFO)
        )
        self.camera.sources.baby_changed.connect(self._start_again)
        again = Button(self.tr("Start again"), self._start_again, icon_name="undo")
        add(self.footer, (self._sites, 1), again, Button(self.tr("Search by name"), self._search, icon_name="search"))
        self._start_again()

    def refresh(self) -> None:
        self.run_latest("sites", lambda: sites_searched(self.desk), self._show_sites)

    def weigh(self) -> None:
        captures, hints, card = list(self.captures.values()), self._hints, self._card

        def gather(progress: Progress) -> Evidence:
            found = finding.find(self.desk, captures, hints, progress)
            holder = self.desk.register.find(card.child) if card else None
            if holder and holder.samples and captures:
                return Evidence(found, holder, swap_check.verify(self.desk, holder, captures, "card"))
            return Evidence(found, holder)

        self.abandoned.start()
        self.answer()  # an earlier answer must not stay up if this search is cancelled or fails
        self.run_long(self.tr("Searching…"), gather, self._show)

    def _start_again(self) -> None:
        self.captures.clear()
        self._ruled_out.clear()
        self._card, self._hints = None, NO_HINTS
        self.camera.forget_card()
        self.say("")
        self.look_for(FINGERS[0])
        steps = (
            self.tr("Wipe the baby's thumb, and do this before any injection."),
            self.tr("Hold it close to the lens without touching, with your own fingers out of the picture."),
            self.tr("The picture is taken by itself. If there is a card, show its code to the camera."),
        )
        lines = (
            row(label(str(number), "title", Tone.INFO, wrap=False), (label(step), 1))
            for number, step in enumerate(steps, 1)
        )
        self.answer(Card(label(self.tr("Show a finger to the camera"), "heading"), *lines, spacing=16))

    def _forget_if_unfinished(self) -> None:
        if self.camera.position:
            self._start_again()

    def _read_card(self, text: str) -> None:
        self._card = read_card_code(text)
        self.weigh()

    def _show(self, evidence: Evidence) -> None:
        self._evidence = evidence
        if evidence.card_disagrees:
            self._show_disagreement(evidence)
        elif evidence.holder:
            self._show_holder(evidence.holder, evidence.check)
        else:
            self._show_finding(evidence.found)

    def _show_finding(self, found: Finding) -> None:
        matches = [match for match in found.candidates if match.child.id not in self._ruled_out]
        self.look_for(found.ask_for)
        if self._card:
            self.say(self.tr("This card is from a desk whose children are not in this register."), Tone.WARNING)
        if matches and found.outcome is Outcome.LIKELY and matches[0] is found.candidates[0]:
            text = self.tr("Check the names with the carer, then confirm.")
            self._offer(
                headline("good", self.tr("Likely match"), text, Tone.GOOD), self._candidate(matches[0], sure=True)
            )
        elif matches:
            text = self._asking(found.ask_for) or self.tr("Confirm only if the carer's answers fit.")
            narrow = Button(self.tr("Sort by sex, age or place…"), self._ask_hints, "quiet")
            top = headline("question", self.tr("Not sure"), text, Tone.WARNING)
            self.answer(top, *map(self._candidate, matches), row(narrow, None) if len(matches) > 1 else row())
        elif found.ask_for and not self._card:
            self.answer(headline("finger", self.tr("No match yet"), self._asking(found.ask_for), Tone.INFO))
        else:
            self._show_nobody()

    def _show_nobody(self) -> None:
        text = self.tr("The child may be enrolled without fingers, or at another desk. Search by name first.")
        search = Button(self.tr("Search by name"), self._search, "primary", "search")
        enrol = Button(self.tr("Enrol as a new child"), self._enrol, icon_name="enrol")
        self.answer(headline("search", self.tr("Not found"), text, Tone.INFO), row(search, enrol, None))
        self.default = search

    def _show_holder(self, holder: Child, check: swap_check.Check | None) -> None:
        if check and check.verdict is Verdict.CONFIRMED:
            self.look_for(None)
            text, by = self.tr("The card and the child agree."), By.BIOMETRICS
        else:
            first = None if self.captures else (*holder.positions, *FINGERS)[0]
            self.look_for(check.ask_for if check else first)
            text, by = self.tr("Show a finger as well if you can: it may be a sibling's card."), By.CARD
            text = text if holder.samples else self.tr("Check the names with the carer, then confirm.")
        yes = Button(self.tr("Yes, this is the child"), lambda: self._confirm(holder, by), "primary", "tick")
        card = Candidate(self, holder, self.tr("From the card"), [yes], revealed=True)
        self._offer(headline("card", self.tr("Card read"), text, Tone.GOOD), card)

    def _show_disagreement(self, evidence: Evidence) -> None:
        assert evidence.holder
        self.look_for(None)
        text = self.tr("It may be a sibling's card. Give nothing on this card's record until you know.")
        stop = headline("stop", self.tr("Stop: the card and the child disagree"), text, Tone.DANGER)
        card = Card(
            label(self.tr("The card belongs to"), "caption"), ChildChip(evidence.holder, self.desk.today), margin=14
        )
        others = [m for m in evidence.found.candidates if m.child.id not in {evidence.holder.id, *self._ruled_out}]
        none = Banner(self.tr("The fingers match nobody else here. Search by name, or start again."))
        self.answer(stop, card, *map(self._candidate, others), row() if others else none)

    def _offer(self, top: Item, candidate: Candidate) -> None:
        restyle(candidate, tone=Tone.GOOD)
        self.answer(top, candidate)
        self.default = candidate.first_button

    def _candidate(self, match: Match, sure: bool = False) -> Candidate:
        def rule_out() -> None:
            self._ruled_out.add(match.child.id)
            self._show(self._evidence)

        kind = "primary" if sure else ""
        yes = Button(self.tr("Yes, this is the child"), lambda: self._confirm(match.child, By.BIOMETRICS), kind, "tick")
        return Candidate(
            self, match.child, grounds_of(match), [yes, Button(self.tr("No"), rule_out, icon_name="cross")]
        )

    def _asking(self, position: Position | None) -> str:
        return self.tr("Show another: {position}").format(position=position_in_words(position)) if position else ""

    def _ask_hints(self) -> None:
        def use(hints: Hints) -> None:
            self._hints = hints
            self.weigh()

        HintsSheet(self, self._hints, use)

    def _confirm(self, child: Child, by: By) -> None:
        captures = list(self.captures.values())
        self.run(lambda: confirm(self.desk, child, by, captures), lambda child: self.shell.start("record", child=child))

    def _search(self) -> None:
        self.shell.go("search")

    def _enrol(self) -> None:
        captures, baby = list(self.captures.values()), self.camera.sources.baby
        self.shell.swap("enrol", captures=captures, baby=baby, card=self._card)

    def _show_sites(self, sites: dict[str, date]) -> None:
        self._sites.setText(self.tr("Searching: {sites}").format(sites=sites_in_words(self.desk.register.site, sites)))
