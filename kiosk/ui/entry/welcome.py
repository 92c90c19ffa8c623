"""The first screen: sign in or, where there is no register, say so and offer to make one."""

from typing import TYPE_CHECKING

from kiosk.desk import session
from kiosk.progress import Progress
from kiosk.register.opening import exists
from kiosk.ui.entry.beginning import begin_practice, begin_work
from kiosk.ui.entry.page import EntryPage
from kiosk.ui.kit.fields import Choice, field, line
from kiosk.ui.kit.layouts import add, row
from kiosk.ui.kit.widgets import Banner, Button, action_tile, label
from kiosk.ui.language import LANGUAGES, current_language, install_language
from kiosk.ui.shell import Shell
from kiosk.ui.theme import Tone

if TYPE_CHECKING:
    from kiosk.desk.practice import Practice


class Welcome(EntryPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "")
        self._has_register = exists(shell.folder)
        self._languages = Choice(LANGUAGES, current_language())
        self._languages.changed.connect(self._change_language)
        if self._has_register:
            self._offer_sign_in()
        else:
            self._offer_set_up()
        practice = self.tr("Try it on made-up children. No camera is needed, and nothing is kept.")
        add(self.body, action_tile("practice", self.tr("Practise"), practice, self.practise))
        add(self.footer, self._languages, None)

    def refresh(self) -> None:
        if exists(self.shell.folder) != self._has_register:
            self.shell.pile_on(Welcome(self.shell), alone=True)

    def practise(self) -> None:
        def prepare(progress: Progress) -> "Practice":
            from kiosk.desk.practice import open_practice

            return open_practice(progress)

        self.run_long(self.tr("Drawing the practice children…"), prepare, lambda made: begin_practice(self.shell, made))

    def _offer_sign_in(self) -> None:
        self.title.setText(self.tr("Sign in"))
        self._name, self._passphrase = line(), line(secret=True)
        self.default = Button(self.tr("Sign in"), self._sign_in, "primary")
        forgotten = Button(self.tr("Forgotten passphrase"), self._recover, "quiet")
        add(self.body, field(self.tr("Your name"), self._name), field(self.tr("Passphrase"), self._passphrase))
        add(self.body, row(self.default, None, forgotten))
        self.body.addSpacing(22)

    def _offer_set_up(self) -> None:
        self.title.setText(self.tr("Welcome"))
        missing = self.tr("There is no register here. If you expected one, check that this is the right stick.")
        set_up = self.tr("For the first desk of a clinic or a programme. It takes two minutes.")
        join = Button(self.tr("Join a programme"), self._join, icon_name="exchange")
        restore = Button(self.tr("Restore a backup"), self._restore, icon_name="stick")
        add(self.body, Banner(missing, Tone.WARNING), label(str(self.shell.folder.absolute()), "small"))
        add(self.body, action_tile("plus", self.tr("Set up a new register"), set_up, self._set_up), row(join, restore))

    def _sign_in(self) -> None:
        name, passphrase, folder = self._name.text().strip(), self._passphrase.text(), self.shell.folder
        self._passphrase.setFocus()
        if passphrase:
            self._passphrase.clear()
            self.run(lambda: session.sign_in(folder, name, passphrase), lambda desk: begin_work(self.shell, desk))

    def _change_language(self) -> None:
        install_language(self._languages.value() or "en")
        self.shell.pile_on(Welcome(self.shell), alone=True)

    # Each of these is imported when it is asked for, so that this screen shows at once.

    def _set_up(self) -> None:
        from kiosk.ui.entry.set_up import SetUp

        self.shell.pile_on(SetUp(self.shell))

    def _recover(self) -> None:
        from kiosk.ui.entry.recover import Recover

        self.shell.pile_on(Recover(self.shell, self._name.text()))

    def _join(self) -> None:
        from kiosk.ui.office.join import Join

        self.shell.pile_on(Join(self.shell))

    def _restore(self) -> None:
        from kiosk.ui.office.restore import Restore

        self.shell.pile_on(Restore(self.shell))
