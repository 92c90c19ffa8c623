"""A child's details, for enrolling and for correcting. Nothing in it is required."""

from datetime import date, time

from msgspec.structs import replace
from PySide6.QtCore import QTime
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from kiosk.desk.dates import BirthDate, DateOrder, read_birth_date
from kiosk.desk.details import MAX_BIRTH_ORDER, MAX_NAMES, validated
from kiosk.desk.spelling import ascii_digits
from kiosk.errors import Refusal
from kiosk.register.events import Carer, Details, Sex, Status
from kiosk.reports.wording import birth_in_words, sex_in_words
from kiosk.ui.kit.child_chip import age_in_words, listed
from kiosk.ui.kit.fields import Choice, Menu, field, line
from kiosk.ui.kit.layouts import add, boxed, column, row
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.language import in_words
from kiosk.ui.theme import Tone, restyle


class DetailsForm(QWidget):
    """`correcting` adds other names, the child's status and child protection. Put it in a scrolling area."""

    def __init__(self, start: Details, today: date, *, correcting: bool = False) -> None:
        super().__init__()
        self._start, self._today = start, today
        self.name, self.place, self.band = line(start.name), line(start.place), line(start.band)
        self.name.setPlaceholderText(self.tr("Leave empty if not yet named"))
        self.sex = Choice({sex: sex_in_words(sex) for sex in Sex}, start.sex)
        born = f"{'~' * start.born_estimated}{start.born}" if start.born else ""
        self.born, self._echo = line(born, self.tr("Day/month/year, or an age: 6 weeks")), label(kind="small")
        self._echo.setMinimumHeight(28)  # an Arabic line, so that the form does not jump when the echo appears
        self.born.textChanged.connect(self._echo_birth)
        self.born.editingFinished.connect(lambda: self._echo_birth(finished=True))
        self.time = line(start.birth_time.isoformat("minutes") if start.birth_time else "", "14:30")
        orders: dict[int | None, str] = {None: self.tr("Not a twin")}
        orders |= {order: self.tr("Twin {order}").format(order=order) for order in range(1, MAX_BIRTH_ORDER + 1)}
        self.order = Menu(orders, start.birth_order)
        self.aliases = line("; ".join(start.aliases), self.tr("Separate them with ;"))
        statuses = {Status.ACTIVE: self.tr("Lives here"), Status.MOVED: self.tr("Moved away")}
        self.status = Menu(statuses | {Status.DECEASED: self.tr("Deceased")}, start.status)
        self.protected = QCheckBox(self.tr("Referred to child protection: hide the place and phones"))
        self.protected.setChecked(start.protected)
        self.carers: list[tuple[QLineEdit, QLineEdit, QLineEdit]] = []
        self._carer_rows = column(spacing=8)
        self._another = Button(
            self.tr("Add another carer"), lambda: self._add_carer(Carer()).setFocus(), "quiet", "plus"
        )
        self._lay_out(correcting)
        for carer in start.carers or (Carer(),):
            self._add_carer(carer)
        self.protected.toggled.connect(self._hide_whereabouts)
        self._hide_whereabouts()
        self._echo_birth()

    def details(self) -> Details:
        """What the form says, or a refusal."""
        birth = self._birth()
        typed = replace(
            self._start,
            name=self.name.text(),
            aliases=tuple(self.aliases.text().replace("؛", ";").split(";")),
            sex=self.sex.value(),
            born=birth.day if birth else None,
            born_estimated=bool(birth and birth.estimated),
            birth_time=self._birth_time(),
            birth_order=self.order.value(),
            carers=tuple(Carer(*(edit.text() for edit in edits)) for edits in self.carers),
            place=self.place.text(),
            band=self.band.text(),
            status=self.status.value(),
            protected=self.protected.isChecked(),
        )
        return validated(typed, self._today)

    def _lay_out(self, correcting: bool) -> None:
        def thirds(*fields: QWidget) -> QWidget:
            return boxed(row(*zip(fields, (2, 1, 1), strict=True)))

        today = Button(self.tr("Born today"), lambda: self.born.setText(str(self._today)), "choice")
        self.born.setAccessibleName(self.tr("Date of birth"))
        born = field(self.tr("Date of birth"), boxed(row((self.born, 1), today, spacing=6)), self._echo)
        office = thirds(field(self.tr("Other names"), self.aliases), field(self.tr("Status"), self.status), QWidget())
        extras = boxed(column(office, self.protected, spacing=8))
        layout = column(
            thirds(
                field(self.tr("Child's name"), self.name),
                field(self.tr("Sex"), self.sex),
                field(self.tr("Birth order"), self.order),
            ),
            thirds(born, field(self.tr("Time of birth"), self.time), field(self.tr("Band number"), self.band)),
            self._carer_rows,
            thirds(field(self.tr("Village or block"), self.place), field(" ", self._another), QWidget()),
            extras,
            None,
            spacing=8,
        )
        self._another.setAccessibleName(self.tr("Add another carer"))
        self.setLayout(layout)
        extras.setVisible(correcting)

    def _add_carer(self, carer: Carer) -> QLineEdit:
        edits = line(carer.name), line(carer.relationship, self.tr("Mother, aunt…")), line(carer.phone)
        captions = self.tr("Carer's name"), self.tr("Relationship"), self.tr("Phone")
        self.carers.append(edits)
        add(self._carer_rows, row(*zip(map(field, captions, edits), (2, 1, 1), strict=True)))
        self._another.setEnabled(len(self.carers) < MAX_NAMES)
        return edits[0]

    def _hide_whereabouts(self) -> None:
        mode = QLineEdit.EchoMode.Password if self.protected.isChecked() else QLineEdit.EchoMode.Normal
        for edit in self.place, *(phone for _, _, phone in self.carers):
            edit.setEchoMode(mode)

    def _birth(self) -> BirthDate | None:
        text = self.born.text().strip()
        return read_birth_date(text, self._today, DateOrder.DAY_FIRST) if text else None

    def _birth_time(self) -> time | None:
        text = ascii_digits(self.time.text()).lower().replace("h", ":").replace(".", ":").replace(" ", "")
        for pattern in "H:mm", "HHmm", "h:mmap":
            if (read := QTime.fromString(text, pattern)).isValid():
                return time(read.hour(), read.minute())
        if text:
            raise Refusal("That is not a time of day; write it like 14:30.")
        return None

    def _echo_birth(self, text: str = "", *, finished: bool = False) -> None:
        """The date as it was understood, in words, so that a slip is seen before it is saved."""
        echo, tone = "", Tone.INFO
        try:
            if birth := self._birth():
                validated(Details(born=birth.day), self._today)
                echo = listed(birth_in_words(birth.day, birth.estimated), age_in_words(birth.day, self._today))
        except Refusal as refusal:
            echo, tone = in_words(refusal) if finished else "", Tone.DANGER
        self._echo.setText(echo)
        restyle(self._echo, tone=tone)
