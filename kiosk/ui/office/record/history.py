"""Everything that was ever done to one child's record, and by whom."""

from kiosk.desk.records import history
from kiosk.desk.schedules import schedule_of
from kiosk.register.child import Child
from kiosk.ui.kit.layouts import add
from kiosk.ui.office.event_table import EventTable
from kiosk.ui.office.record.child_screen import ChildScreen
from kiosk.ui.shell import Shell


class History(ChildScreen):
    def __init__(self, shell: Shell, child: Child) -> None:
        super().__init__(shell, self.tr("History"), child)
        self.table = EventTable()
        add(self.body, (self.table, 1))

    def refresh(self) -> None:
        self.run_latest(
            "history",
            lambda: (history(self.desk, self.child)[::-1], schedule_of(self.desk)),
            lambda read: self.table.show_events(*read),
        )
