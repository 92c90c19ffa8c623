"""What to give today. All that is due is ticked, and the nurse unticks the exceptions."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence

from kiosk.desk.session import Desk
from kiosk.desk.vaccinating import NotGivenReason, session_lots
from kiosk.register.events import Status
from kiosk.reports.timeline import PlannedDose, Timeline
from kiosk.ui.kit.child_chip import listed
from kiosk.ui.kit.layouts import Item, add, column, refill, row, scrolling
from kiosk.ui.kit.widgets import Action, Button, Card, label, picture
from kiosk.ui.office.record.due_row import DueRow
from kiosk.ui.office.record.standing import Standing
from kiosk.ui.office.wording import long_day
from kiosk.ui.theme import Tone

Give = Callable[[dict[str, str], dict[str, NotGivenReason]], object]  # the lots of those given, and why not the rest


class Today(Card):
    """No button ever takes the place of Save, so that the second half of a double tap lands on nothing."""

    def __init__(self, give: Give, undo: Action, next_child: Action, enter_age: Action) -> None:
        super().__init__(spacing=8, margin=14)
        self.edited = False
        self._rows: dict[str, DueRow] = {}
        self._enter_age, self._content = enter_age, column(spacing=4)
        self._undo = Button(self.tr("Undo"), undo, "quiet", "undo")
        self._next = Button(self.tr("Next child"), next_child, "primary", "home")
        self._save = Button("", lambda: give(self._lots(), self._not_given()), "primary", "syringe")
        heading = row((label(self.tr("Today"), "heading"), 1), self._undo, self._next, spacing=8)
        add(self.body, heading, (scrolling(self._content), 1), self._save)
        for button in self._undo, self._next, self._save:
            button.hide()

    def show_child(self, standing: Standing, desk: Desk, *, can_undo: bool) -> None:
        """Whatever the nurse has ticked and typed for a vaccine stays."""
        child, timeline = standing.child, standing.timeline
        put_off = {note.body.vaccine for note in child.not_given if note.body.on == desk.today}
        lots = session_lots(desk)
        self._rows = {dose.vaccine: self._row(dose, lots.get(dose.vaccine, ""), put_off) for dose in timeline.due}
        if timeline.due:
            then = self.tr("Next visit after these: {date}")
            after = then.format(date=long_day(timeline.next_visit)) if timeline.next_visit else ""
            refill(self._content, *self._rows.values(), label(after, "muted"), None)
        elif child.details.status is Status.DECEASED:
            refill(self._content, label(self.tr("No doses are planned."), "large"), None)
        elif child.details.born is None:
            ask = label(self.tr("Ask how old the child is, to see what is due. An estimate will do."), "large")
            refill(self._content, ask, row(Button(self.tr("Enter the age"), self._enter_age, "", "edit"), None), None)
        else:
            refill(self._content, self._come_back(timeline), None)
        self._undo.setVisible(can_undo)
        self._offer_saving()

    def settle(self) -> None:
        """After saving: what was left unticked stays so, and its reason is not saved a second time."""
        for one in self._rows.values():
            one.reason.choose(None)
        self.edited = False

    def _row(self, dose: PlannedDose, lot: str, put_off_today: set[str]) -> DueRow:
        if before := self._rows.get(dose.vaccine):
            new = DueRow(dose, before.lot.text(), ticked=before.tick.isChecked())
            new.reason.choose(before.reason.value())
        else:
            held_back = dose.vaccine in put_off_today or dose.put_off == NotGivenReason.CONTRAINDICATED
            new = DueRow(dose, lot, ticked=not held_back)
        for signal in new.tick.toggled, new.lot.textChanged, new.reason.currentIndexChanged:
            signal.connect(self._edit)
        return new

    def _come_back(self, timeline: Timeline) -> Item:
        nothing = row(picture("good", "good", 28), (label(self.tr("Nothing more is due today."), "large"), 1))
        lines = [label(self.tr("The schedule holds no further doses."), "muted")]
        if day := timeline.next_visit:
            coming = listed(*(dose.label for dose in timeline.planned if dose.appointment == day))
            lines = [label(self.tr("Come back on"), "muted"), label(long_day(day), "display", Tone.INFO), label(coming)]
        return column(nothing, column(*lines, spacing=2))

    def _lots(self) -> dict[str, str]:
        return {vaccine: one.lot.text() for vaccine, one in self._rows.items() if one.tick.isChecked()}

    def _not_given(self) -> dict[str, NotGivenReason]:
        unticked = (one for one in self._rows.values() if not one.tick.isChecked())
        return {one.dose.vaccine: reason for one in unticked if (reason := one.reason.value())}

    def _edit(self) -> None:
        self.edited = True
        self._offer_saving()

    def _offer_saving(self) -> None:
        count = len(self._lots())
        self._save.setText(
            self.tr("Save as given ({count})").format(count=count) if count else self.tr("Save as not given")
        )
        self._save.setShortcut(QKeySequence("Ctrl+S"))  # setting the text clears it
        self._save.setVisible(bool(count or self._not_given()))
        self._next.setVisible(self._save.isHidden())
