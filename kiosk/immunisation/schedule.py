"""What a schedule is made of. The fields are those of the TOML files, which docs/schedules.md describes."""

from datetime import date
from functools import cached_property, lru_cache
from typing import Annotated

from dateutil.relativedelta import relativedelta
from msgspec import Meta, Struct

Span = Annotated[str, Meta(pattern=r"\A(\d{1,3}[dwm]|\d{1,2}y)\Z")]
"""A length of time in days, weeks, calendar months or years: "15d", "6w", "9m", "5y"."""

Key = Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9_]{0,23}\Z")]
Text = Annotated[str, Meta(min_length=1, max_length=200)]


@lru_cache(maxsize=1 << 16)
def after(day: date, span: Span) -> date:
    """The day that lies `span` later. A month after 31 January is the last day of February."""
    count, unit = int(span[:-1]), span[-1]
    if unit in "dw":
        return day + relativedelta(days=count * (7 if unit == "w" else 1))
    return day + relativedelta(months=count * (12 if unit == "y" else 1))


class _Table(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A misspelt field is refused: ignoring it would quietly drop a safety rule."""


class Vaccine(_Table, frozen=True):
    """What comes out of one vial. It is judged and numbered by its first antigen."""

    key: Key
    name: Text
    antigens: tuple[Key, ...] = ()  # none for a supplementary dose, which never counts
    aliases: tuple[Text, ...] = ()
    live_injected: bool = False
    max_age: Span | None = None  # from this age, a series offers its next vaccine instead
    icd11: Text | None = None
    atc: Text | None = None
    cvx: Text | None = None


class Step(_Table, frozen=True):
    """When one dose of a series counts."""

    min_age: Span = "0d"
    interval: Span = "4w"  # since the antigen's last dose that counted
    since_first: Span = "0d"  # since this series began
    usual_age: Span = "0d"  # the appointment, where it is later than the earliest valid day


Steps = Annotated[tuple[Step, ...], Meta(min_length=1, max_length=12)]


class CatchUp(_Table, frozen=True):
    """The doses of a series that begins at `from_age` or later."""

    from_age: Span
    doses: Steps
    vaccines: tuple[Key, ...] = ()


class Series(_Table, frozen=True):
    """Doses of one antigen that together are complete. Birth doses and boosters are series of their own."""

    key: Key
    name: Text
    antigen: Key
    vaccines: Annotated[tuple[Key, ...], Meta(min_length=1)]  # offered in order of preference
    doses: Steps
    catch_up: tuple[CatchUp, ...] = ()
    start_before: Span | None = None
    max_age: Span | None = None
    follows: Key | None = None


class Schedule(_Table, frozen=True, dict=True):
    name: Text
    version: Text
    vaccines: tuple[Vaccine, ...] = ()
    series: tuple[Series, ...] = ()
    overdue_after: Span = "4w"

    @cached_property
    def _by_key(self) -> dict[str, Vaccine]:
        return {vaccine.key: vaccine for vaccine in self.vaccines}

    def knows(self, key: str) -> bool:
        return key in self._by_key

    def vaccine(self, key: str) -> Vaccine:
        """A vaccine recorded under another schedule may be unknown here: it keeps its key and counts for nothing."""
        return self._by_key.get(key) or Vaccine(key, key)

    def label(self, vaccine: str, series: Series | None, number: int | None) -> str:
        """As a card would name the dose: "Penta 2", or "DTP 2" where that vial stood in for the usual one."""
        name = self.vaccine(vaccine).name
        if series is None:
            return name
        name = series.name if name in series.name else series.name.replace(self.vaccine(series.vaccines[0]).name, name)
        return f"{name} {number}" if len(series.doses) > 1 else name
