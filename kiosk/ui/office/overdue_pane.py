"""The children to go and look for, place by place."""

from PySide6.QtWidgets import QWidget

from kiosk.desk import documents, totals
from kiosk.desk.totals import Overdue
from kiosk.progress import Progress
from kiosk.register.events import Carer
from kiosk.reports.wording import as_typed, day_in_words
from kiosk.ui.kit.child_chip import age_in_words, name_of
from kiosk.ui.kit.layouts import add, column, row
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.office.printing import print_document
from kiosk.ui.office.table import Table
from kiosk.ui.office.wording import translate_label
from kiosk.ui.screen import Screen

Place = tuple[str | None, list[Overdue]]  # None is everywhere


class OverduePane(QWidget):
    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self._screen = screen
        self._place: str | None = None
        self._heading = label(kind="heading")
        self.places = Table[Place]({self.tr("Place"): 2, self.tr("Children"): 1}, self._place_cells, "", self._choose)
        columns = {self.tr("Child"): 3, self.tr("Carer"): 3, self.tr("Overdue doses"): 4, self.tr("Due since"): 2}
        self.children_due = Table[Overdue](columns, self._cells, self.tr("No child is overdue."), self._open, lines=2)
        controls = row((self._heading, 1))
        if screen.desk.is_supervisor:
            add(controls, Button(self.tr("Print"), self._print, icon_name="printer"))
        self.setLayout(column(controls, (row((self.places, 1), (self.children_due, 3)), 1), spacing=8))

    def read(self) -> None:
        def work(progress: Progress) -> list[Place]:
            places = totals.overdue_by_place(self._screen.desk, progress)
            return [(None, [child for children in places.values() for child in children]), *places.items()]

        self._screen.run_long(self.tr("Counting…"), work, self._show)

    def _show(self, places: list[Place]) -> None:
        scrolled = self.children_due.verticalScrollBar().value()
        number = next((number for number, (place, _) in enumerate(places) if place == self._place), 0)
        self.places.show_rows(places)
        self.places.setCurrentIndex(self.places.model().index(number, 0))
        self._choose(places[number])
        self.children_due.verticalScrollBar().setValue(scrolled)

    def _choose(self, place: Place) -> None:
        self._place, children = place
        self._heading.setText(self.tr("Overdue children: {count}").format(count=f"{len(children):,}"))
        self.children_due.show_rows(children)
        self.children_due.scrollToTop()

    def _place_cells(self, place: Place) -> tuple[str, str]:
        name, children = place
        return self.tr("Everywhere") if name is None else name or self.tr("No place shown"), f"{len(children):,}"

    def _cells(self, one: Overdue) -> tuple[str, ...]:
        details = one.details
        carer = next(iter(details.carers), Carer())
        return (
            f"{name_of(details)}\n{age_in_words(details.born, self._screen.desk.today)}",
            f"{carer.name}\n{'' if details.protected else as_typed(carer.phone)}".strip(),
            ", ".join(one.doses),
            day_in_words(one.since),
        )

    def _open(self, one: Overdue) -> None:
        screen = self._screen
        screen.run(lambda: screen.desk.register.child(one.child), lambda child: screen.shell.go("record", child=child))

    def _print(self) -> None:
        desk, place = self._screen.desk, self._place
        print_document(
            self._screen,
            self._heading.text(),
            f"overdue-{desk.today}.pdf",
            lambda to, progress: documents.save_overdue_list(desk, to, place, translate_label, progress),
            has_names=True,
        )
