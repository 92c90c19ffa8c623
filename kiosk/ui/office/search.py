"""Finding a child without biometrics."""

from collections.abc import Callable
from datetime import date

from kiosk.desk.exchange import sites_searched
from kiosk.register.child import Child
from kiosk.ui.front.wording import sites_in_words
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.office.finder import Finder
from kiosk.ui.screen import Screen
from kiosk.ui.shell import Shell


class Search(Screen):
    def __init__(self, shell: Shell, text: str = "", pick: Callable[[Child], object] | None = None) -> None:
        """A tap opens the child's record or, for a screen that only needs a child, calls `pick`."""
        super().__init__(shell, self.tr("Find by name or card"))
        self.finder = Finder(self, pick or (lambda child: shell.go("record", child=child)), text)
        self._sites = label(kind="small")
        add(self.body, (self.finder, 1))
        add(self.footer, (self._sites, 1))
        if not pick:
            add(self.footer, Button(self.tr("Enrol a new child"), lambda: shell.go("enrol"), icon_name="enrol"))

    def refresh(self) -> None:
        self.finder.look()
        self.run_latest("sites", lambda: sites_searched(self.desk), self._show_sites)

    def _show_sites(self, sites: dict[str, date]) -> None:
        self._sites.setText(self.tr("Searching: {sites}").format(sites=sites_in_words(self.desk.register.site, sites)))
