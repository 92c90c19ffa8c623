"""Withdrawing consent and erasing a child. Neither can be undone, and neither reaches into old backups."""

from kiosk.desk import consent, records
from kiosk.desk.card_number import card_number, read_card_number
from kiosk.desk.safekeeping import Backup, backups_holding
from kiosk.register.child import Child
from kiosk.reports.wording import day_in_words
from kiosk.ui.kit.child_chip import ChildChip, listed
from kiosk.ui.kit.fields import field, line
from kiosk.ui.kit.layouts import add, column, scrolling
from kiosk.ui.kit.widgets import Action, Button, label
from kiosk.ui.office.table import LINE_PX
from kiosk.ui.screen import Screen, Sheet
from kiosk.ui.theme import Tone

FILES_IN_VIEW = 5


class Withdrawal(Sheet):
    def __init__(self, screen: Screen, child: Child) -> None:
        super().__init__(screen, self.tr("Withdraw consent"), 680)
        self._screen, self._child, self.asked_by = screen, child, line()
        text = self.tr("The child's fingers and eyes are erased for good. The name and the doses stay.")
        add(self.body, ChildChip(child, self.desk.today), label(text), field(self.tr("Who is asking?"), self.asked_by))
        self.open(Button(self.tr("Erase fingers and eyes"), self._withdraw, "danger"))

    def _withdraw(self) -> None:
        asked_by = self.asked_by.text()

        def work() -> list[Backup]:
            holding = backups_holding(self.desk, self._child)
            consent.withdraw(self.desk, self._child, asked_by)
            return holding

        def done(holding: list[Backup]) -> None:
            self.dismiss()
            self._screen.refresh()
            StillHeld(self._screen, self.tr("Fingers and eyes are erased"), holding)

        self.run(work, done)


class Erasure(Sheet):
    def __init__(self, screen: Screen, child: Child, leave: Action) -> None:
        super().__init__(screen, self.tr("Erase this child"), 680)
        self._child, self._leave, self.number = child, leave, line()
        text = self.tr("The whole record goes for good, with every dose. Print the card first if the family wants it.")
        proof = field(self.tr("Type the card number to confirm"), self.number)
        add(self.body, ChildChip(child, self.desk.today), label(text), proof)
        self.open(Button(self.tr("Erase for good"), self._erase, "danger"))

    def _erase(self) -> None:
        def work() -> list[Backup]:
            holding = backups_holding(self.desk, self._child)
            records.erase(self.desk, self._child)
            return holding

        def done(holding: list[Backup]) -> None:
            title = self.tr("The child is erased")
            self._leave()
            StillHeld(self.shell.screen_on_show(), title, holding)

        if read_card_number(self.number.text()) == card_number(self._child.id):
            self.run(work, done)
        else:
            self.say(self.tr("That is not this child's card number."), Tone.DANGER)


class StillHeld(Sheet):
    def __init__(self, screen: Screen, title: str, holding: list[Backup]) -> None:
        super().__init__(screen, title, 680)
        add(self.body, label(self.tr("Other desks erase theirs when they receive this desk's next exchange file.")))
        if holding:
            names = "\n".join(listed(made.file, day_in_words(made.day)) for made in reversed(holding))
            files = scrolling(column(label(names), None))
            files.setFixedHeight(min(len(holding), FILES_IN_VIEW) * LINE_PX)
            add(self.body, label(self.tr("These backups still hold the data:"), "strong", Tone.WARNING), files)
        else:
            add(self.body, label(self.tr("No backup made from this stick holds the data.")))
        final = self.tr("It is final once the keys are rotated, and old backups and exchange files are destroyed.")
        add(self.body, label(final, "muted"))
        self.open(cancel=self.tr("Close"))
