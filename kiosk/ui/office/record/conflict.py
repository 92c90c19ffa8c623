"""Choosing between the values that two desks gave the same detail."""

from functools import partial

from kiosk.desk.records import correct_details
from kiosk.register.child import Child
from kiosk.ui.kit.layouts import add, column, row, scrolling
from kiosk.ui.kit.widgets import Button, Card, Tile, label
from kiosk.ui.office.record.child_screen import ChildScreen
from kiosk.ui.office.wording import detail_in_words, detail_titles, with_value
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone


class Conflict(ChildScreen):
    def __init__(self, shell: Shell, child: Child) -> None:
        super().__init__(shell, self.tr("Which is right?"), child)
        self._chosen: dict[str, object] = {}
        self._asked = {name: title for name, title in detail_titles().items() if name in child.conflicts}
        cards = (self._choice(name, title) for name, title in self._asked.items())
        hint = label(self.tr("Two desks changed the same detail. Ask the carer, and choose."), "muted")
        add(self.body, hint, (scrolling(column(*cards, None)), 1))
        add(self.footer, None, Button(self.tr("Save"), self._save, "primary"))

    def _choice(self, name: str, title: str) -> Card:
        values, tiles = self.child.conflicts[name], []
        for value in (value for number, value in enumerate(values) if value not in values[:number]):
            words = detail_in_words(with_value(self.child.details, name, value), name)
            tile = Tile(words, row(label(words, "large"), margin=14), partial(self._chosen.__setitem__, name, value))
            tile.setCheckable(True)
            tile.setAutoExclusive(True)
            tiles.append((tile, 1))
        return Card(label(title, "heading"), row(*tiles), margin=14)

    def _save(self) -> None:
        if self._chosen.keys() != self._asked.keys():
            return self.say(self.tr("Choose one answer for each detail."), Tone.WARNING)
        details = self.child.details
        for name, value in self._chosen.items():
            details = with_value(details, name, value)
        self.run(lambda: correct_details(self.desk, self.child, details), lambda _: self.finish(self.tr("Saved.")))
