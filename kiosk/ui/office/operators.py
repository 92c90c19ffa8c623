"""Who can open this register."""

from functools import partial

from kiosk.desk import staff
from kiosk.register.operators import Operator, Role
from kiosk.ui.entry.parts import NewPassphrase
from kiosk.ui.kit.fields import Choice, field, line
from kiosk.ui.kit.layouts import add
from kiosk.ui.kit.widgets import Button, label
from kiosk.ui.language import translate
from kiosk.ui.office.changing import change, refusing
from kiosk.ui.office.passphrases import OwnPassphrase, ResetPassphrase
from kiosk.ui.office.table import Table
from kiosk.ui.screen import Screen, Sheet
from kiosk.ui.shell import Shell


def roles() -> dict[Role, str]:
    return {Role.NURSE: translate("Operators", "Nurse"), Role.SUPERVISOR: translate("Operators", "Supervisor")}


class Operators(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, self.tr("Operators"))
        self.table = Table[Operator](
            {self.tr("Name"): 2, self.tr("Role"): 1, self.tr("Status"): 1},
            lambda one: (one.name, roles()[one.role], self.tr("Active") if one.active else self.tr("Disabled")),
            chosen=self._offer,
        )
        hint = self.tr("Choose someone to reset their passphrase or disable them. Accounts belong to this stick only.")
        add(self.body, label(hint, "muted"), (self.table, 1))
        add(self.footer, None, Button(self.tr("Add an operator"), lambda: NewOperator(self), "primary", "plus"))

    def refresh(self) -> None:
        self.run_latest("operators", lambda: staff.list_operators(self.desk), self.table.show_rows)

    def _offer(self, one: Operator) -> None:
        if one.id == self.desk.register.operator.id:
            OwnPassphrase(self)
            return
        sheet = Sheet(self, one.name, 680)
        reset = Button(self.tr("Set a new passphrase"), sheet.then(lambda: ResetPassphrase(self, one.name)))
        if not one.active:
            add(sheet.body, label(self.tr("This account is disabled. A new passphrase enables it again.")))
            return sheet.open(reset)
        saying = self.tr("Disabled. If they may have copied the stick, rotate the keys too.")
        disable = partial(change, self, sheet, partial(staff.disable_operator, self.desk, one.name), saying)
        add(sheet.body, label(self.tr("A disabled operator cannot sign in. Their work stays in the audit trail.")))
        sheet.open(reset, Button(self.tr("Disable"), disable, "danger"))


class NewOperator(Sheet):
    def __init__(self, screen: Screen) -> None:
        super().__init__(screen, self.tr("Add an operator"), 640)
        self._screen, self._name, self._passphrase = screen, line(), NewPassphrase()
        self._role = Choice(roles(), Role.NURSE)
        add(self.body, field(self.tr("Name"), self._name), field(self.tr("Role"), self._role), self._passphrase)
        self.open(Button(self.tr("Save"), refusing(self, self._save), "primary"))

    def _save(self) -> None:
        account = self._name.text(), self._role.value() or Role.NURSE, self._passphrase.value()
        change(self._screen, self, lambda: staff.add_operator(self.desk, *account), self.tr("Saved."))
