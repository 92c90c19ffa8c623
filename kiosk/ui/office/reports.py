"""The day's tally, the monthly report and the overdue list."""

from kiosk.ui.kit.fields import Choice
from kiosk.ui.kit.layouts import add
from kiosk.ui.office.overdue_pane import OverduePane
from kiosk.ui.office.tally_pane import DayPane, MonthPane
from kiosk.ui.screen import Screen
from kiosk.ui.shell import Shell


class Reports(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Reports"))
        self.day, self.month, self.overdue = self._panes = DayPane(self), MonthPane(self), OverduePane(self)
        titles = self.tr("Daily tally"), self.tr("Monthly report"), self.tr("Overdue children")
        self._which = Choice(dict(enumerate(titles)), 0)
        self._which.changed.connect(self.refresh)
        add(self.tools, self._which)
        add(self.body, *((pane, 1) for pane in self._panes))

    def refresh(self) -> None:
        for number, pane in enumerate(self._panes):
            pane.setVisible(number == self._which.value())
        self._panes[self._which.value() or 0].read()
