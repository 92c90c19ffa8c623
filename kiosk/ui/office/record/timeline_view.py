"""A child's doses from birth onwards, a line to each visit."""

from itertools import groupby

from PySide6.QtWidgets import QWidget

from kiosk.immunisation.forecast import Status
from kiosk.reports.timeline import GivenDose, Timeline
from kiosk.reports.wording import day_in_words, verdict_in_words
from kiosk.ui.kit.child_chip import listed
from kiosk.ui.kit.layouts import add, column, row
from kiosk.ui.kit.widgets import label, picture
from kiosk.ui.office.wording import source_in_words
from kiosk.ui.theme import Tone

WHEN_PX = 132


class TimelineView(QWidget):
    def __init__(self, timeline: Timeline) -> None:
        super().__init__()
        self._lines = column(spacing=8)
        self.setLayout(self._lines)
        self._list_given(timeline.given)
        self._list_planned(timeline)

    def _list_given(self, given: list[GivenDose]) -> None:
        if not given:
            add(self._lines, label(self.tr("No doses are recorded yet."), "muted"))
        for day, visit in groupby(given, key=lambda one: one.dose.on):
            remarked: dict[tuple[str, str], list[str]] = {}
            for one in visit:
                remarks = verdict_in_words(one.verdict), source_in_words(one.dose.source)
                remarked.setdefault(remarks, []).append(one.label)
            for (verdict, source), labels in remarked.items():
                look = ("info", "muted") if verdict else ("good", "good")
                self._line(*look, day_in_words(day), labels, listed(verdict, source))

    def _list_planned(self, timeline: Timeline) -> None:
        def having(status: Status) -> list[str]:
            return [dose.label for dose in timeline.planned if dose.status is status]

        self._line("warning", "warning", self.tr("Overdue"), having(Status.OVERDUE), tone=Tone.WARNING)
        self._line("syringe", "brand", self.tr("Due today"), having(Status.DUE), tone=Tone.INFO)
        coming = (dose for dose in timeline.planned if dose.status is Status.NOT_DUE)
        for day, visit in groupby(coming, key=lambda dose: dose.appointment):
            self._line("calendar", "muted", day_in_words(day), [dose.label for dose in visit], kind="muted")
        self._line("cross", "muted", self.tr("Too old for"), having(Status.EXPIRED), kind="muted")

    def _line(
        self,
        icon: str,
        colour: str,
        when: str,
        doses: list[str],
        remark: str = "",
        kind: str = "strong",
        tone: Tone | None = None,
    ) -> None:
        if doses:
            day = label(when, "muted" if kind == "muted" else "", tone)
            day.setFixedWidth(WHEN_PX)
            what = column(label(listed(*doses), kind, tone), *([label(remark, "small")] if remark else []), spacing=0)
            add(self._lines, row(picture(icon, colour, 20), day, (what, 1), spacing=10))
