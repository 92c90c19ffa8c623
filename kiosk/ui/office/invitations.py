"""Letting a desk into the programme: a file that goes one way, and a code that goes another."""

from pathlib import Path

from kiosk.desk import exchange
from kiosk.reports.wording import as_typed
from kiosk.ui.kit.fields import field, line
from kiosk.ui.kit.file_chooser import choose_file, choose_save_path
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.language import isolated, translate
from kiosk.ui.office.changing import change
from kiosk.ui.office.wording import file_name
from kiosk.ui.screen import Screen, Sheet

SUFFIX = ".invitation"


def invite(screen: Screen) -> None:
    def write(path: Path) -> None:
        screen.run(lambda: exchange.invite(screen.desk, path), lambda code: Invited(screen, path, code))

    choose_save_path(screen, translate("Exchange", "Invite a desk"), file_name(screen.desk, SUFFIX), write)


def accept_invitation(screen: Screen) -> None:
    choose_file(screen, translate("Exchange", "Accept an invitation"), [], lambda path: Accepting(screen, path))


class Invited(Sheet):
    def __init__(self, screen: Screen, path: Path, code: str) -> None:
        super().__init__(screen, self.tr("Write this code down"), 680)
        saved = self.tr("{file} is saved. The other desk needs it and this code, which is shown only once.")
        apart = self.tr("Pass the code on by voice or on paper, never with the file. Delete the file once it is used.")
        add(
            self.body,
            label(saved.format(file=isolated(path.name))),
            label(as_typed(code), "code"),
            label(apart, "muted"),
        )
        self.open(cancel=self.tr("I have written it down"))


class Accepting(Sheet):
    def __init__(self, screen: Screen, path: Path) -> None:
        super().__init__(screen, self.tr("Accept an invitation"), 680)
        self._screen, self._path, self.code = screen, path, line()
        effect = self.tr("This desk's children stay, and its next exchange file takes them to the inviting programme.")
        add(self.body, label(path.name, "strong"), label(effect), field(self.tr("Invitation code"), self.code))
        self.open(Button(self.tr("Accept"), self._accept, "primary"))

    def _accept(self) -> None:
        code, saying = self.code.text(), self.tr("This desk now has the programme's key.")
        change(self._screen, self, lambda: exchange.accept_invitation(self.desk, self._path, code), saying)
