"""Pairs of records that may be one child, side by side, for a supervisor's word."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLabel

from kiosk.desk import duplicates, vaccinating
from kiosk.desk.duplicates import Pair
from kiosk.identity.matching import Match
from kiosk.register.child import Child
from kiosk.register.events import Details
from kiosk.reports.timeline import Timeline
from kiosk.reports.wording import day_in_words
from kiosk.ui.front.wording import position_in_words
from kiosk.ui.kit.child_chip import card_in_words, listed, name_of
from kiosk.ui.kit.layouts import add, column, refill, row, scrolling
from kiosk.ui.kit.widgets import Banner, Button, Card, label
from kiosk.ui.language import isolated
from kiosk.ui.office.wording import detail_in_words, detail_titles
from kiosk.ui.screen import Screen
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone

COMPARED = ("sex", "born", "birth_order", "carers", "place", "band", "status")
CAPTION_PX = 150


class Duplicates(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Possible duplicates"))
        self._pairs: list[Pair] = []
        self._at = 0
        self._take_back: Callable[[], object] | None = None

    def refresh(self, saying: str = "") -> None:
        def done(pairs: list[Pair]) -> None:
            self._pairs = pairs
            self._turn_to(self._at)
            self.say(saying)

        self.run_long(self.tr("Reading the queue…"), lambda progress: duplicates.queue(self.desk, progress), done)

    def _turn_to(self, number: int) -> None:
        """The buttons go until the pair is on show, so that a verdict is always on what was seen."""
        self.drop("pair")
        undo = [Button(self.tr("Undo the last answer"), self._undo, icon_name="undo")] if self._take_back else []
        refill(self.footer, *undo, None)
        refill(self.tools)
        if not self._pairs:
            return refill(self.body, Card(label(self.tr("No pairs are waiting."), "large")), None)
        self._at = number % len(self._pairs)
        refill(self.body, None)
        add(
            self.tools,
            label(
                self.tr("Pair {number} of {count}").format(number=self._at + 1, count=len(self._pairs)),
                "muted",
                wrap=False,
            ),
        )
        if len(self._pairs) > 1:
            add(self.tools, Button(self.tr("Decide later"), lambda: self._turn_to(self._at + 1), "quiet", "forward"))
        pair = self._pairs[self._at]

        def read() -> tuple[Match, list[str]]:
            timelines = (vaccinating.timeline(self.desk, child) for child in (pair.first, pair.second))
            return duplicates.likeness(self.desk, pair), [_doses(timeline) for timeline in timelines]

        self.run_latest("pair", read, lambda found: self._show(pair, *found))

    def _show(self, pair: Pair, likeness: Match, doses: list[str]) -> None:
        children = pair.first, pair.second
        lines = [self._line("", [name_of(child.details) for child in children], "heading")]
        for name in COMPARED:
            values = [detail_in_words(child.details, name) for child in children]
            if values != [detail_in_words(Details(), name)] * 2:
                lines.append(self._line(detail_titles()[name], values, differs=values[0] != values[1]))
        enrolled = [listed(child.site, day_in_words(child.enrolled_on), card_in_words(child)) for child in children]
        lines += [self._line(self.tr("Enrolled"), enrolled), self._line(self.tr("Doses"), doses)]
        keep = [
            Button(self.tr("One child: keep these details"), partial(self._link, kept, other), icon_name="duplicates")
            for kept, other in (children, children[::-1])
        ]
        different = Button(self.tr("Two different children"), lambda: self._differ(pair), icon_name="people")
        if self._take_back:
            _hold_back(*keep, different)
        keeping = row(self._caption(""), *((row(button, None), 1) for button in keep))
        refill(self.body, self._likeness(likeness), (Card((scrolling(column(*lines, None, spacing=8)), 1), keeping), 1))
        add(self.footer, different)

    def _line(self, caption: str, values: list[str], kind: str = "", *, differs: bool = False) -> QHBoxLayout:
        cells = (label(value, "strong", Tone.WARNING) if differs else label(value, kind) for value in values)
        return row(self._caption(caption), *((cell, 1) for cell in cells))

    def _caption(self, text: str) -> QLabel:
        caption = label(text, "caption")
        caption.setFixedWidth(CAPTION_PX)
        return caption

    def _likeness(self, match: Match) -> Banner:
        agreeing, differing = (listed(*map(position_in_words, at)) for at in (match.agreeing, match.differing))
        said = [
            agreeing and self.tr("Match: {positions}.").format(positions=agreeing),
            differing and self.tr("No match: {positions}.").format(positions=differing),
        ]
        text = " ".join(filter(None, said)) or self.tr("Fingers and eyes cannot tell. Go by the details.")
        return Banner(text, Tone.INFO if agreeing and not differing else Tone.WARNING)

    def _link(self, kept: Child, other: Child) -> None:
        saying = self.tr("Linked as {name}. Both cards work.").format(name=isolated(name_of(kept.details)))
        self._answer(
            lambda: duplicates.link(self.desk, kept, other),
            lambda: duplicates.unlink(self.desk, kept, other.id),
            saying,
        )

    def _differ(self, pair: Pair) -> None:
        self._answer(
            lambda: duplicates.mark_different(self.desk, pair.first, pair.second),
            lambda: duplicates.requeue(self.desk, pair.first, pair.second),
            self.tr("Marked as two children."),
        )

    def _undo(self) -> None:
        if self._take_back:
            self._answer(self._take_back, None, self.tr("Undone. The pair is back in the queue."))

    def _answer(self, write: Callable[[], object], take_back: Callable[[], object] | None, saying: str) -> None:
        def done(_: object) -> None:
            self._take_back = take_back
            self.refresh(saying)

        self.run(write, done)


def _hold_back(*buttons: Button) -> None:
    """For as long as a double tap takes, whose second half would otherwise answer for the next pair."""
    for button in buttons:
        button.setEnabled(False)
        QTimer.singleShot(QApplication.doubleClickInterval(), button, partial(button.setEnabled, True))


def _doses(timeline: Timeline) -> str:
    visits = groupby(timeline.given, key=lambda given: given.dose.on)
    return "\n".join(listed(day_in_words(day), ", ".join(one.label for one in given)) for day, given in visits) or "–"
