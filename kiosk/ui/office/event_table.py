"""Events as a table: when, who, where and what."""

from collections.abc import Callable, Sequence

from kiosk.desk.card_number import card_number
from kiosk.immunisation.schedule import Schedule
from kiosk.register.events import Event, Undone
from kiosk.reports.wording import as_typed, day_in_words
from kiosk.ui.kit.child_chip import listed
from kiosk.ui.language import translate
from kiosk.ui.office.table import Table
from kiosk.ui.office.wording import event_in_words


class EventTable(Table[Event]):
    """With `chosen`, the events are of many children, and each shows its card number."""

    def __init__(self, chosen: Callable[[Event], object] | None = None) -> None:
        columns = {
            translate("office", "When"): 1.7,
            translate("office", "Operator"): 1.4,
            translate("office", "Site"): 1.3,
            translate("office", "What"): 2.9,
            translate("office", "Notes"): 3,
        }
        card = {translate("office", "Card"): 1.5} if chosen else {}
        super().__init__(columns | card, self._cells, chosen=chosen)

    def show_events(self, events: Sequence[Event], schedule: Schedule) -> None:
        self._schedule, self._known = schedule, {event.id: event for event in events}
        self.show_rows(events)

    def _cells(self, event: Event) -> list[str]:
        what, notes = event_in_words(event, self._schedule)
        if isinstance(event.body, Undone) and (undone := self._known.get(next(iter(event.supersedes), ""))):
            notes = listed(event_in_words(undone, self._schedule)[1], notes)
        when = f"{day_in_words(event.day)}  {as_typed(f'{event.at.astimezone():%H:%M}')}"
        return [when, event.operator, event.site, what, notes, event.child and as_typed(card_number(event.child))]
