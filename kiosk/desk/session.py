"""A desk: one operator signed in to one register."""

import threading
from collections.abc import Callable, Mapping
from datetime import date
from pathlib import Path
from typing import Any, Self, TypeVar

from kiosk.desk.details import clean_text
from kiosk.errors import Refusal
from kiosk.register import opening
from kiosk.register.operators import Role
from kiosk.register.programme import new_programme
from kiosk.register.register import Register
from kiosk.register.store import MemoryStore

Value = TypeVar("Value")

EARLIEST_PLAUSIBLE_DAY = date(2026, 1, 1)  # this program did not exist before
QUIET_DAYS = 31  # a longer gap since the last record is more often a wrong clock than a closed clinic


class Desk:
    """Every function of this package takes one. Any thread may call them; none is quick enough for the window's own."""

    def __init__(self, register: Register) -> None:
        self.register = register
        self._shared: dict[Callable[..., Any], Any] = {}
        self._building = threading.RLock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def today(self) -> date:
        return self.register.today

    @property
    def is_supervisor(self) -> bool:
        return self.register.operator.role is Role.SUPERVISOR

    @property
    def is_practice(self) -> bool:
        return isinstance(self.register.vault.store, MemoryStore)

    def require_real(self) -> None:
        if self.is_practice:
            raise Refusal("Practice children are never saved or sent to another desk.")

    def shared(self, build: Callable[[Register], Value]) -> Value:
        """The desk's one `build(register)`, such as a search index. It should be quick, and load on first use."""
        with self._building:
            if build not in self._shared:
                self._shared[build] = build(self.register)
            return self._shared[build]

    def setting(self, name: str, kind: type[Value]) -> Value | None:
        return self.register.vault.setting(name, kind)

    def set_setting(self, name: str, value: object) -> None:
        self.register.vault.set_setting(name, value)

    def close(self) -> None:
        self.register.close()


def set_up(
    folder: Path, site: str, operator: str, passphrase: str, recovery_key: str, settings: Mapping[str, Any] = {}
) -> Desk:
    """A new register, the first of a new programme unless `settings` name one."""
    site, operator = required_name(site), required_name(operator)
    settings = {"programme": new_programme(), **settings, "site": site}
    return Desk(opening.create(folder, operator, passphrase, recovery_key, settings))


def set_up_practice(site: str, operator: str) -> Desk:
    """A register in memory, in a programme of its own."""
    return Desk(opening.create_in_memory(operator, {"programme": new_programme(), "site": site}))


def sign_in(folder: Path, operator: str | None, passphrase: str) -> Desk:
    return Desk(opening.sign_in(folder, operator, passphrase))


def recover(folder: Path, recovery_key: str, operator: str, new_passphrase: str) -> Desk:
    return Desk(opening.recover(folder, recovery_key, required_name(operator), new_passphrase))


def take_over(desk: Desk, operator: str | None, passphrase: str) -> None:
    """Unlock an open desk, as the same operator or another, keeping its indexes."""
    desk.register.operator = opening.admit(desk.register.vault.store, operator, passphrase)[1]


def claim(desk: Desk) -> None:
    """Keep other programs from writing the register until the desk closes. The first write does this too."""
    desk.register.vault.store.claim()


def begin_work(desk: Desk) -> None:
    """Log a sign-in at the window, and with it today's date."""
    desk.register.note("signed in")


def last_working_day(desk: Desk) -> date | None:
    return next((event.day for event in desk.register.trail(most=1)), None)


def clock_looks_wrong(desk: Desk) -> bool:
    """Ask before `begin_work`. Only the latest record counts, so one wrong date is queried once, not for ever."""
    last = last_working_day(desk) or desk.today
    return desk.today < EARLIEST_PLAUSIBLE_DAY or not 0 <= (desk.today - last).days <= QUIET_DAYS


def set_working_date(desk: Desk, today: date) -> None:
    if today < EARLIEST_PLAUSIBLE_DAY:
        raise Refusal("That cannot be today's date.")
    desk.register.set_today(today)


def required_name(typed: str) -> str:
    if name := clean_text(typed):
        return name
    raise Refusal("The site and the operator each need a name.")
