"""The child's record: who it is, what to give today, and what has been given."""

from collections.abc import Callable

from PySide6.QtWidgets import QHBoxLayout

from kiosk.desk import documents, vaccinating
from kiosk.desk.card_number import card_number
from kiosk.desk.vaccinating import NotGivenReason
from kiosk.register.child import Child
from kiosk.ui.kit.child_chip import ChildChip, listed
from kiosk.ui.kit.layouts import add, column, refill, row, scrolling
from kiosk.ui.kit.widgets import Action, Button, Card, label
from kiosk.ui.office.printing import print_document
from kiosk.ui.office.record import banners
from kiosk.ui.office.record.more import More
from kiosk.ui.office.record.other_dose import OtherDose
from kiosk.ui.office.record.standing import Standing, read_standing
from kiosk.ui.office.record.timeline_view import TimelineView
from kiosk.ui.office.record.today import Today
from kiosk.ui.office.record.wrong_child import WrongChild
from kiosk.ui.office.wording import translate_label
from kiosk.ui.screen import Screen, Sheet
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone


class Record(Screen):
    def __init__(self, shell: Shell, child: Child, saying: str = "") -> None:
        super().__init__(shell)
        self.child = child
        self.standing: Standing | None = None
        self._just_saved: list[str] = []  # the ids that Undo takes back
        self._chip, self._warnings, self._story = row(), column(spacing=6), column(spacing=8)
        self._today = Today(self._give, self._undo, lambda: shell.start("home"), lambda: self.go("correct_details"))
        self._not_this = Button(self.tr("Not this child"), self._wrong_child, "quiet", "undo")
        story = Card((scrolling(self._story), 1), self._dose_tools(), spacing=4, margin=14)
        card = Button(self.tr("Print card"), self._print_card, icon_name="printer")
        more = Button(self.tr("More"), lambda: More(self, self.child), icon_name="settings")
        beside = column((story, 1), row(self._not_this, None, card, more, spacing=8), spacing=8)
        add(self.tools, (self._chip, 1))
        add(self.body, self._warnings, (row((self._today, 1), (beside, 1)), 1))
        self.title.hide()
        self._not_this.hide()
        refill(self._chip, (ChildChip(child, self.desk.today, large=True), 1))
        self.say(saying)

    @property
    def has_draft(self) -> bool:
        return self._today.edited

    @property
    def task(self) -> str:
        return self.tr("these doses")

    def take_focus(self) -> None:
        """Not on Give, which a second press of the Enter that opened this screen would otherwise press."""
        self.setFocus()

    def refresh(self) -> None:
        self._just_saved = []
        self.run_latest("record", lambda: read_standing(self.desk, self.child), self._show)

    def go(self, screen: str) -> None:
        self.say("")
        self.shell.go(screen, child=self.child)

    def go_home(self) -> None:
        """Leave at once: whatever was ticked was not for this child."""
        self._today.edited = False
        self.shell.start("home")

    def save_doses(self, write: Callable[[], Child], panel: Sheet | None = None) -> None:
        """Save, say what was saved, and offer to undo it. A refusal is shown on the sheet that asked, if any."""

        def work() -> tuple[Standing, list[str]]:
            before = _entries(self.desk.register.child(self.child.id))
            standing = read_standing(self.desk, write())
            return standing, [id for id in _entries(standing.child) if id not in before]

        def done(result: tuple[Standing, list[str]]) -> None:
            standing, self._just_saved = result
            if panel:
                panel.dismiss()
            else:
                self._today.settle()
            self._show(standing)
            given = listed(*(dose.label for dose in standing.timeline.given if dose.id in self._just_saved))
            self.say(self.tr("Saved: {doses}").format(doses=given) if given else self.tr("Saved."))

        self.drop("record")
        (panel or self).run(work, done)

    def _dose_tools(self) -> QHBoxLayout:
        return row(
            Button(self.tr("Other dose"), self._other_dose, "quiet", "plus"),
            Button(self.tr("Paper card"), lambda: self.go("paper_card"), "quiet", "card"),
            Button(self.tr("Correct doses"), lambda: self.go("correct_doses"), "quiet", "undo"),
            None,
            spacing=0,
        )

    def _show(self, standing: Standing) -> None:
        self.standing, self.child = standing, standing.child
        refill(self._chip, (ChildChip(self.child, self.desk.today, large=True), 1))
        visit = self.child.last_confirmed
        self._not_this.setVisible(bool(visit and visit.day == self.desk.today))
        refill(self._warnings, *banners.warnings(standing, self.go))
        heading = label(self.tr("Vaccines"), "heading")
        refill(self._story, *banners.reminders(standing, self.go), heading, TimelineView(standing.timeline), None)
        self._today.show_child(standing, self.desk, can_undo=bool(self._just_saved))

    def _give(self, lots: dict[str, str], not_given: dict[str, NotGivenReason]) -> None:
        def save() -> None:
            self.save_doses(lambda: vaccinating.give(self.desk, self.child, list(lots), lots, not_given))

        if lots:
            self._if_right_child(save)
        else:
            save()

    def _other_dose(self) -> None:
        if standing := self.standing:
            self._if_right_child(lambda: OtherDose(self, standing))

    def _if_right_child(self, action: Action) -> None:
        if not (self.standing and self.standing.in_doubt):
            action()
            return
        sheet = Sheet(self, self.tr("Is this the right child?"), 680)
        advice = self.tr("Check by finger or eye, or by the band and the birth order, before you give a dose.")
        add(sheet.body, ChildChip(self.child, self.desk.today), label(advice))
        check = Button(self.tr("Check the baby"), sheet.then(lambda: self.go("swap_check")), "primary", "finger")
        sheet.open(Button(self.tr("Yes, I am sure"), sheet.then(action)), *([check] if self.child.samples else []))

    def _undo(self) -> None:
        ids = self._just_saved

        def done(standing: Standing) -> None:
            self._just_saved = []
            self._show(standing)
            self.say(self.tr("Undone. The audit trail keeps both steps."), Tone.INFO)

        self.run(lambda: read_standing(self.desk, vaccinating.undo_doses(self.desk, self.child, ids)), done)

    def _wrong_child(self) -> None:
        if visit := self.child.last_confirmed:
            has_doses = any(dose.day == visit.day for dose in self.child.doses)
            WrongChild(self, self.child, visit, (lambda: self.go("correct_doses")) if has_doses else self.go_home)

    def _print_card(self) -> None:
        name = f"card-{card_number(self.child.id).replace(' ', '')}.pdf"
        print_document(
            self,
            self.tr("Print card"),
            name,
            lambda to, _: documents.save_card(self.desk, self.child, to, translate_label),
            has_names=True,
        )


def _entries(child: Child) -> list[str]:
    return [dose.id for dose in child.doses] + [note.id for note in child.not_given]
