"""The swap check: this baby against this record, and this record against the carer or the band."""

from kiosk.desk import swap_check
from kiosk.desk.swap_check import Check
from kiosk.identity.decision import Verdict
from kiosk.register.child import Child
from kiosk.ui.front.candidate import grounds_of
from kiosk.ui.front.looking import Looking, headline
from kiosk.ui.front.source_bar import baby_of
from kiosk.ui.front.wording import position_in_words
from kiosk.ui.kit.child_chip import ChildChip
from kiosk.ui.kit.fields import Choice, field, line
from kiosk.ui.kit.layouts import Item, add, row
from kiosk.ui.kit.widgets import Button, Card, label
from kiosk.ui.language import translate
from kiosk.ui.office.search import Search
from kiosk.ui.screen import Screen, Sheet
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone

OCCASION = "hand-back"


def open_swap_check(shell: Shell, child: Child | None = None) -> Screen:
    if child:
        return SwapCheck(shell, child)
    search = Search(shell, pick=lambda child: shell.go("swap_check", child=child))
    search.title.setText(translate("SwapCheck", "Swap check: whose baby should this be?"))
    return search


class SwapCheck(Looking):
    def __init__(self, shell: Shell, child: Child) -> None:
        super().__init__(shell, self.tr("Swap check"))
        self._child, self._verdict = child, Verdict.INCONCLUSIVE
        band = self.tr("Band number: {band}").format(band=child.details.band)
        chip = row((ChildChip(child, self.desk.today), 4), (label(band if child.details.band else "", "strong"), 1))
        add(self.body, Card(chip, margin=8))
        self.lay_out(baby_of(self, child.id))
        self.camera.sources.baby_changed.connect(self._start_again)
        self._carer = Choice({True: self.tr("Yes"), False: self.tr("No")})
        question = label(self.tr("Do the carer and the band fit this record?"), "strong", wrap=False)
        add(self.footer, question, self._carer, None, Button(self.tr("Finish"), self._finish, "primary"))
        self._start_again()

    @property
    def task(self) -> str:
        return self.tr("the swap check")

    def weigh(self) -> None:
        captures, fits = list(self.captures.values()), self._carer.value()
        self.answer()
        self.run(lambda: swap_check.verify(self.desk, self._child, captures, OCCASION, fits), self._show)

    def _start_again(self) -> None:
        self.captures.clear()
        self._verdict = Verdict.INCONCLUSIVE
        self.look_for(first := next(iter(self._child.positions), None))
        if first:
            self.answer(headline("shield", self.tr("Is this the same baby?"), position_in_words(first), Tone.INFO))
        else:
            text = self.tr("This record holds no fingers or eyes. Go by the band and the carer.")
            self.answer(headline("question", self.tr("Cannot tell"), text, Tone.WARNING))

    def _show(self, check: Check) -> None:
        self._verdict = check.verdict
        self.look_for(check.ask_for)
        if check.verdict is Verdict.CONFIRMED:
            self.answer(headline("good", self.tr("Confirmed"), self.tr("This is the baby on this record."), Tone.GOOD))
        elif check.verdict is Verdict.MISMATCH:
            text = self.tr("This is not the baby on this record. Keep the baby here, and call a second person.")
            self.answer(headline("stop", self.tr("Mismatch"), text, Tone.DANGER), *self._others(check))
        else:
            text = self.tr("This is neither a pass nor a mismatch. Go by the band and the carer.")
            if check.ask_for:
                text = self.tr("Show another: {position}").format(position=position_in_words(check.ask_for))
            self.answer(headline("question", self.tr("Cannot tell"), text, Tone.WARNING))

    def _others(self, check: Check) -> list[Item]:
        caption = self.tr("The baby may be") if check.others else self.tr("No other record matches this baby.")
        cards = (
            Card(ChildChip(match.child, self.desk.today), label(grounds_of(match), "small"), spacing=4, margin=14)
            for match in check.others
        )
        return [label(caption, "strong"), *cards]

    def _finish(self) -> None:
        if self._carer.value() is None:
            self.say(self.tr("Say whether the carer and the band fit this record."), Tone.DANGER)
        elif self._verdict is Verdict.CONFIRMED and self._carer.value():
            self._log("")
        else:
            self._ask_for_witness()

    def _ask_for_witness(self) -> None:
        def log() -> None:
            if name.text().strip():
                sheet.dismiss()
                self._log(name.text())
            else:
                sheet.say(self.tr("Give the second person's name."), Tone.DANGER)

        sheet, name = Sheet(self, self.tr("Call a second person")), line()
        text = self.tr("The check has not confirmed both the baby and the carer. Decide together before handing over.")
        add(sheet.body, label(text), field(self.tr("Second person's name"), name))
        sheet.open(Button(self.tr("Log the check"), log, "primary"))

    def _log(self, witness: str) -> None:
        def logged(_: None) -> None:
            if self.shell.beneath == "record":  # as before a twin's doses
                self.shell.back()
            else:
                self.shell.start("home")
            self.shell.screen_on_show().say(self.tr("The swap check is logged."), Tone.INFO)

        verdict, fits = self._verdict, self._carer.value()
        self.run(lambda: swap_check.witness(self.desk, self._child, verdict, witness, OCCASION, fits), logged)
