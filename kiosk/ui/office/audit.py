"""The audit trail: everything done at this desk or received by it, latest first."""

from kiosk.desk.schedules import schedule_of
from kiosk.desk.staff import audit_trail
from kiosk.immunisation.schedule import Schedule
from kiosk.register.events import Event
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Button
from kiosk.ui.office.event_table import EventTable
from kiosk.ui.screen import Screen
from kiosk.ui.shell import Shell

PAGE = 500


class Audit(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Audit trail"))
        self._skip = 0
        self.table = EventTable(self._open)
        self._earlier = Button(self.tr("Earlier"), lambda: self._read(self._skip + PAGE), "quiet", "back")
        self._later = Button(self.tr("Later"), lambda: self._read(max(self._skip - PAGE, 0)), "quiet", "forward")
        add(self.tools, self._earlier, self._later)
        add(self.body, (self.table, 1))

    def refresh(self) -> None:
        if not self.table.rows:
            self._read(0)

    def _read(self, skip: int) -> None:
        def show(read: tuple[list[Event], Schedule]) -> None:
            events, schedule = read
            self._skip = skip
            self.table.show_events(events[:PAGE], schedule)
            self.table.scrollToTop()
            self._earlier.setEnabled(len(events) > PAGE)
            self._later.setEnabled(skip > 0)

        self.run(lambda: (audit_trail(self.desk, PAGE + 1, skip), schedule_of(self.desk)), show)

    def _open(self, event: Event) -> None:
        if event.child:
            self.run(lambda: self.desk.register.child(event.child), lambda child: self.shell.go("history", child=child))
