"""The pieces of setting up, which the office's screens use too."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from kiosk.desk.schedules import UsualVisit, usual_visits
from kiosk.desk.session import required_name
from kiosk.desk.staff import is_same_key
from kiosk.errors import Refusal
from kiosk.immunisation.loading import load_schedule
from kiosk.immunisation.schedule import Schedule
from kiosk.register.operators import new_recovery_key, require_strong
from kiosk.ui.kit.fields import Choice, field, line
from kiosk.ui.kit.file_chooser import choose_file
from kiosk.ui.kit.layouts import boxed, column, refill, row, scrolling
from kiosk.ui.kit.widgets import Action, Button, Card, label
from kiosk.ui.screen import Screen


class NewPassphrase(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.first, self.second = line(secret=True), line(secret=True)
        pair = row(field(self.tr("New passphrase"), self.first), field(self.tr("Passphrase again"), self.second))
        self.setLayout(
            column(pair, label(self.tr("Use four unrelated words that you can remember."), "small"), spacing=3)
        )

    def value(self) -> str:
        if self.first.text() != self.second.text():
            raise Refusal("The two passphrases differ; type them again.")
        return self.first.text()


class NewAccount(QWidget):
    """The site, and its first supervisor."""

    def __init__(self) -> None:
        super().__init__()
        self._site, self._name, self._passphrase = line(), line(), NewPassphrase()
        site = field(self.tr("Name of this clinic or desk"), self._site)
        name = field(self.tr("Your name (you become the first supervisor)"), self._name)
        self.setLayout(column(site, name, self._passphrase))

    def value(self) -> tuple[str, str, str]:
        return required_name(self._site.text()), required_name(self._name.text()), self._passphrase.value()

    def check(self, screen: Screen, then: Action) -> None:
        site, name, passphrase = self.value()
        screen.run(lambda: require_strong(passphrase, site, name), lambda _: then())


class RecoveryKey(QWidget):
    """A new key. It is hidden while it is typed back, so that what is proven is the paper."""

    def __init__(self) -> None:
        super().__init__()
        self.key, self.typed = new_recovery_key(), line()
        self.typed.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        code = label(f"\u2066{self.key}\u2069", "code")
        code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        advice = self.tr(
            "Write this key on paper and lock it away from the stick. "
            "It is the only way in if every passphrase is forgotten."
        )
        written = Button(self.tr("I have written it down"), self._ask, icon_name="edit")
        self._showing = boxed(column(label(advice), code, row(written, None)))
        again = Button(self.tr("Show the key again"), self._show_key, "quiet", "eye")
        self._asking = boxed(column(field(self.tr("Type the key from your paper"), self.typed), row(again, None)))
        self.setLayout(column(self._showing, self._asking))
        self._asking.hide()

    def proven(self) -> str:
        """The key, once it has been typed back."""
        if not is_same_key(self.key, self.typed.text()):
            if self.typed.text():
                raise Refusal("That is not the key that was shown; look at it again and correct your paper.")
            raise Refusal("Write the recovery key down, then type it back.")
        return self.key

    def _ask(self) -> None:
        self._asking.show()
        self.typed.setFocus()
        self._showing.hide()

    def _show_key(self) -> None:
        self.typed.clear()
        self._showing.show()
        self._asking.hide()


class ScheduleChooser(QWidget):
    """A shipped schedule or a site's own file, as the visits of a child who always comes on time."""

    def __init__(self, screen: Screen, start: Schedule | None = None) -> None:
        super().__init__()
        self._screen, self._rows, self._name = screen, column(spacing=6), label(kind="heading")
        self._shipped = Choice({"who": self.tr("WHO routine"), "india": self.tr("India")}, None if start else "who")
        self._shipped.changed.connect(self._choose_shipped)
        own = Button(self.tr("From a file…"), self._choose_own, icon_name="folder")
        table = scrolling(self._rows)
        table.setMinimumHeight(250)
        self.setLayout(column(row(self._shipped, own, None), (Card(self._name, (table, 1), spacing=6, margin=14), 1)))
        self._show(start or load_schedule("who"))

    def _choose_shipped(self) -> None:
        if name := self._shipped.value():
            self._show(load_schedule(name))

    def _choose_own(self) -> None:
        def loaded(schedule: Schedule) -> None:
            self._shipped.choose(None)
            self._show(schedule)

        def load(path: Path) -> None:
            self._screen.run(lambda: load_schedule(path), loaded)

        choose_file(self._screen, self.tr("Choose a schedule"), ["*.toml"], load)

    def _show(self, schedule: Schedule) -> None:
        self.schedule = schedule
        self._name.setText(f"{schedule.name} ({schedule.version})")
        visits = usual_visits(schedule)
        rows = (row((label(self._age(visit), "strong"), 1), (label(", ".join(visit.doses)), 4)) for visit in visits)
        refill(self._rows, *rows, None)

    def _age(self, visit: UsualVisit) -> str:
        units = {
            "weeks": self.tr("{count} weeks"),
            "months": self.tr("{count} months"),
            "years": self.tr("{count} years"),
        }
        return units[visit.unit].format(count=visit.age) if visit.age else self.tr("At birth")
