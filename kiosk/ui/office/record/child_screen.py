"""A screen about one child, which opens on top of their record and always says whose it is."""

from collections.abc import Callable

from kiosk.register.child import Child
from kiosk.ui.kit.child_chip import ChildChip, card_in_words, listed, name_of
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.language import isolated
from kiosk.ui.office.changing import change
from kiosk.ui.office.finder import choose_child
from kiosk.ui.screen import Screen, Sheet
from kiosk.ui.shell import Shell

MOST_NAME_LETTERS = 40


class ChildScreen(Screen):
    def __init__(self, shell: Shell, title: str, child: Child) -> None:
        super().__init__(shell, title)
        self.child, self.saved = child, False
        name = name_of(child.details)
        short = name if len(name) <= MOST_NAME_LETTERS else name[:MOST_NAME_LETTERS] + "…"
        add(self.tools, label(listed(short, card_in_words(child)), "strong", wrap=False))

    @property
    def task(self) -> str:
        return self.title.text()

    def finish(self, saying: str) -> None:
        """Go back, and say there what was saved."""
        self.saved = True
        self.shell.back()
        self.shell.screen_on_show().say(saying)

    def move_to_another(self, what: str, move: Callable[[Child], object]) -> None:
        """Ask whose `what` really is, show that child once more, and call `move` with them."""

        def confirm(to: Child) -> None:
            sheet = Sheet(self, self.tr("Move it to this child?"), 680)
            add(sheet.body, label(what, "strong"), ChildChip(to, self.desk.today))
            moved = self.tr("Moved to {name}.").format(name=isolated(name_of(to.details)))
            sheet.open(Button(self.tr("Move"), lambda: change(self, sheet, lambda: move(to), moved), "primary"))

        choose_child(self, self.tr("Whose is it?"), confirm)
