"""A child who may be the one at the desk. The names stay hidden until the nurse has asked for them."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from kiosk.identity.matching import Match
from kiosk.register.child import Child
from kiosk.ui.front.wording import position_in_words
from kiosk.ui.kit.child_chip import ChildChip
from kiosk.ui.kit.layouts import refill, row
from kiosk.ui.kit.widgets import Button, Card, label
from kiosk.ui.language import translate
from kiosk.ui.screen import Screen
from kiosk.ui.theme import Tone


def grounds_of(match: Match) -> str:
    if match.disputed:
        return translate("candidate", "One finger matches, but others do not. It may be an adult's.")
    if not match.agreeing:
        return translate("candidate", "A weak likeness only.")
    return translate("candidate", "Matches: {positions}").format(
        positions=", ".join(map(position_in_words, match.agreeing))
    )


class Candidate(Card):
    """`answers` appear with the names. A primary one is then what Enter presses, but never the space bar or a pedal."""

    def __init__(
        self, screen: Screen, child: Child, grounds: str, answers: Sequence[Button], *, revealed: bool = False
    ) -> None:
        super().__init__(spacing=8, margin=14)
        self._screen, self._child, self._grounds, self._answers = screen, child, grounds, answers
        self.revealed = False
        self.first_button = Button(self.tr("Show the names"), self.reveal, icon_name="eye")
        ask = label(self.tr("Ask the carer for her own name and the child's before you look."), "strong")
        chip = ChildChip(child, screen.desk.today, anonymous=True)
        refill(self.body, chip, label(grounds, "small"), row((ask, 1), self.first_button))
        for answer in answers:
            answer.setParent(self)
            answer.hide()
        if revealed:
            self._show_names()

    def reveal(self) -> None:
        self._screen.setFocus()
        self._show_names()
        if self.first_button.property("kind") == "primary":
            self._screen.default = self.first_button

    def _show_names(self) -> None:
        self.revealed, self.first_button = True, self._answers[0]
        lines: list[QWidget] = [ChildChip(self._child, self._screen.desk.today), label(self._grounds, "small")]
        if self._child.details.protected:
            custody = self.tr("A match is not proof of custody. Call the child protection focal point.")
            lines.append(label(custody, "strong", Tone.DANGER))
        refill(self.body, *lines, row(*self._answers, None, spacing=8))
        for answer in self._answers:
            answer.show()
