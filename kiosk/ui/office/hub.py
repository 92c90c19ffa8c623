"""The office: one's own passphrase and language and, for a supervisor, the care of the register."""

from functools import partial

from kiosk.desk import staff
from kiosk.ui.kit.fields import Choice, field, line
from kiosk.ui.kit.layouts import add, column, scrolling
from kiosk.ui.kit.widgets import Action, Button, action_tile, label
from kiosk.ui.language import LANGUAGES, current_language, install_language, remember_language
from kiosk.ui.office.changing import change
from kiosk.ui.office.passphrases import OwnPassphrase
from kiosk.ui.office.tiles import in_columns
from kiosk.ui.screen import Screen, Sheet
from kiosk.ui.shell import Shell

Entry = tuple[str, str, str, Action]  # icon, title, text


class Hub(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Office"))
        entries = self._supervisors() if self.desk.is_supervisor else []
        if not shell.practice:
            entries.append(("lock", self.tr("My passphrase"), self.tr("Change your own"), lambda: OwnPassphrase(self)))
        self.language = Choice(LANGUAGES, current_language())
        self.language.changed.connect(self._switch_language)
        add(self.tools, self.language)
        add(self.body, (scrolling(column(in_columns([action_tile(*entry) for entry in entries], 3), None)), 1))

    def _supervisors(self) -> list[Entry]:
        screens = {
            "duplicates": ("duplicates", self.tr("Possible duplicates"), self.tr("One child enrolled at two desks")),
            "conflicts": ("question", self.tr("Conflicting edits"), self.tr("Details on which desks disagree")),
            "audit": ("clock", self.tr("Audit trail"), self.tr("Who did what, and when")),
            "schedule": ("calendar", self.tr("Schedule"), self.tr("The vaccines and their ages")),
            "import": ("table", self.tr("Import a line list"), self.tr("From CSV or Excel")),
        }
        if not self.shell.practice:
            screens |= {
                "export": ("export", self.tr("Export"), self.tr("To CSV, FHIR or DHIS2")),
                "operators": ("people", self.tr("Operators"), self.tr("Add, disable, reset a passphrase")),
                "keys": ("key", self.tr("Keys"), self.tr("After a theft or a departure")),
            }
        entries: list[Entry] = [(*words, partial(self.shell.go, name)) for name, words in screens.items()]
        return [*entries, ("edit", self.tr("Site name"), self.tr("For a stick copied from another desk"), self._rename)]

    def refresh(self) -> None:
        self.shell.refresh_frame()

    def _rename(self) -> None:
        sheet, name = Sheet(self, self.tr("Site name")), line(self.desk.register.site)

        def save() -> None:
            change(self, sheet, partial(staff.rename_site, self.desk, name.text()), self.tr("Saved."))

        tally = self.tr("Doses given so far keep the old name, and are counted under All sites.")
        add(sheet.body, field(self.tr("Site name"), name), label(tally, "muted"))
        sheet.open(Button(self.tr("Save"), save, "primary"))

    def _switch_language(self) -> None:
        shell = self.shell
        install_language(self.language.value() or "en")
        shell.refresh_frame()
        shell.start("home")
        if not shell.practice:
            shell.screen_on_show().run(lambda: remember_language(shell.folder))
