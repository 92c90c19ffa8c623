"""What the nurse can see or ask, to put several weak candidates in a better order."""

from collections.abc import Callable

from kiosk.desk.dates import DateOrder, read_birth_date
from kiosk.desk.finding import NO_HINTS, Hints
from kiosk.errors import Refusal
from kiosk.register.events import Sex
from kiosk.reports.wording import sex_in_words
from kiosk.ui.kit.fields import Choice, field, line
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.screen import Screen, Sheet


class HintsSheet(Sheet):
    def __init__(self, screen: Screen, start: Hints, use: Callable[[Hints], object]) -> None:
        super().__init__(screen, self.tr("About this child"))
        self._use, self._place = use, line(start.place)
        self._sex = Choice({sex: sex_in_words(sex) for sex in Sex}, start.sex)
        self._born = line(str(start.born or ""), self.tr("Day/month/year, or an age: 6 weeks"))
        add(self.body, label(self.tr("This changes the order only. Nobody is hidden."), "muted"))
        add(self.body, field(self.tr("Sex"), self._sex), field(self.tr("Date of birth"), self._born))
        add(self.body, field(self.tr("Village or block"), self._place))
        self.open(
            Button(self.tr("Clear"), self.then(lambda: use(NO_HINTS))), Button(self.tr("Sort"), self._sort, "primary")
        )

    def _sort(self) -> None:
        try:
            typed = self._born.text().strip()
            born = read_birth_date(typed, self.desk.today, DateOrder.DAY_FIRST).day if typed else None
        except Refusal as refusal:
            return self.refuse(refusal)
        self.dismiss()
        self._use(Hints(self._sex.value(), born, self._place.text()))
