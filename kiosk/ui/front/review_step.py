"""Enrolling's last step: what will be saved, what will not, and who might be this child already."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from kiosk.desk.enrolling import Review
from kiosk.identity.matching import Match
from kiosk.positions import Position
from kiosk.register.child import Child
from kiosk.register.events import Consent, Details
from kiosk.reports.wording import birth_in_words, sex_in_words
from kiosk.ui.front.candidate import Candidate, grounds_of
from kiosk.ui.front.capture_step import CaptureStep
from kiosk.ui.front.slots import THUMBNAIL_PX, rounded
from kiosk.ui.front.wording import left_out, position_in_words, skip_reasons
from kiosk.ui.kit.child_chip import age_in_words, listed, name_of
from kiosk.ui.kit.layouts import add, column, refill, row, scrolling
from kiosk.ui.kit.widgets import Banner, Button, Card, label, picture
from kiosk.ui.screen import Screen
from kiosk.ui.theme import Tone


class ReviewStep(QWidget):
    def __init__(self, screen: Screen, retake: Callable[[Position], object], same: Callable[[Child], object]) -> None:
        super().__init__()
        self._screen, self._retake, self._same = screen, retake, same
        self.review: Review | None = None
        self.different: set[str] = set()
        self._summary, self._findings = Card(spacing=6), column()
        self.setLayout(row((scrolling(column(self._summary, None)), 1), (scrolling(self._findings), 1), spacing=18))

    def summarise(self, details: Details, consent: Consent, captured: CaptureStep) -> None:
        self.review = None
        yes, no, unknown = self.tr("Yes"), self.tr("No"), self.tr("Not given")
        age = age_in_words(details.born, self._screen.desk.today)
        facts = {
            self.tr("Sex"): sex_in_words(details.sex),
            self.tr("Born"): listed(birth_in_words(details.born, details.born_estimated), age),
            self.tr("Carers"): listed(*(carer.name for carer in details.carers)),
            self.tr("Village or block"): self.tr("Hidden") if details.protected else details.place,
            self.tr("Keep patterns"): yes if consent.biometrics else no,
            self.tr("Share the name"): yes if consent.sharing else no,
        }
        if captured.skipped:
            facts[self.tr("Skipped")] = skip_reasons()[captured.skipped]
        lines = (row((label(caption, "muted"), 2), (label(value or unknown), 3)) for caption, value in facts.items())
        refill(
            self._summary.body,
            label(name_of(details), "title"),
            *lines,
            row(*self._pictures(captured), None, spacing=6),
        )
        refill(self._findings)

    def show_review(self, review: Review, searched: bool = True) -> None:
        self.review = review
        refill(self._findings)
        open_matches = [match for match in review.duplicates if match.child.id not in self.different]
        if open_matches:
            add(
                self._findings,
                Banner(self.tr("This child may be enrolled already. Check before saving."), Tone.WARNING),
            )
        add(self._findings, *map(self._duplicate, open_matches))
        for position, problem in review.refused.items():
            again = Button(self.tr("Take again"), partial(self._retake, position))
            add(self._findings, Banner(left_out(position, problem), Tone.WARNING, again))
        if not open_matches and not review.refused:
            clear = self.tr("Nobody else in the register has these fingers or eyes.")
            unsearched = self.tr("Without fingers or eyes, this child can be found only by card or by name.")
            add(self._findings, Banner(clear, Tone.GOOD) if searched else Banner(unsearched))
        add(self._findings, None)

    def _pictures(self, captured: CaptureStep) -> list[QWidget]:
        pictures: list[QWidget] = []
        for position in captured.captures:
            pictures.append(drawing := picture("good", "good", THUMBNAIL_PX))
            drawing.setAccessibleName(position_in_words(position))
            if position in captured.thumbnails:
                drawing.setPixmap(rounded(captured.thumbnails[position]))
        return pictures

    def _duplicate(self, match: Match) -> Candidate:
        def different() -> None:
            self.different.add(match.child.id)
            self._screen.say("")
            self.show_review(self.review or Review())

        same = Button(self.tr("Same child: open the record"), lambda: self._same(match.child))
        return Candidate(
            self._screen, match.child, grounds_of(match), [same, Button(self.tr("Not a duplicate"), different)]
        )
