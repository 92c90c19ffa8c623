"""Read a shipped schedule, or check a site's own."""

import tomllib
from collections import Counter
from datetime import date
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

import msgspec

from kiosk.errors import Refusal
from kiosk.immunisation.schedule import Key, Schedule, Series, Vaccine, after
from kiosk.resources import ASSETS

SHIPPED = ("who", "india")
MAX_FILE_BYTES = 200_000  # the shipped schedules are under 5,000

Keyed = TypeVar("Keyed", Vaccine, Series)


class _File(Schedule, frozen=True):
    based_on: str | None = None
    without: tuple[Key, ...] = ()


def load_schedule(source: str | Path = "who") -> Schedule:
    """One of `SHIPPED` by name, or the schedule in a TOML file."""
    if isinstance(source, str) and source.lower() in SHIPPED:
        return _shipped(source.lower())
    return _resolve(_read(Path(source)))


@cache
def _shipped(name: str) -> Schedule:
    return _resolve(_read(ASSETS / "schedules" / f"{name}.toml"))


def _read(path: Path) -> _File:
    if not path.is_file():
        raise Refusal("There is no schedule {name}; choose who, india or a TOML file.", name=path.name)
    if path.stat().st_size > MAX_FILE_BYTES:
        raise Refusal("That file is too large to be a schedule.")
    try:
        return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), _File)
    except (UnicodeDecodeError, tomllib.TOMLDecodeError, RecursionError) as error:
        raise Refusal("The schedule is not a TOML file in UTF-8: {cause}.", cause=error) from error
    except msgspec.ValidationError as error:
        raise Refusal("The schedule has a mistake (times look like 15d, 6w, 9m, 5y): {cause}.", cause=error) from error


def _resolve(file: _File) -> Schedule:
    if file.based_on not in (None, *SHIPPED):
        raise Refusal("A schedule can be based on who or india, not on {name}.", name=file.based_on)
    base = _shipped(file.based_on) if file.based_on else _read(ASSETS / "schedules" / "vaccines.toml")
    series = _merge(base.series, file.series)
    if unknown := set(file.without) - {one.key for one in series}:
        raise Refusal("The schedule leaves out {name}, which is not one of its series.", name=min(unknown))
    kept = tuple(one for one in series if one.key not in file.without)
    if not kept:
        raise Refusal("The schedule has no series of doses.")
    schedule = Schedule(file.name, file.version, _merge(base.vaccines, file.vaccines), kept, file.overdue_after)
    for position, one in enumerate(kept):
        _check_references(schedule, one, kept[:position])
        _check_ages(one)
    return schedule


def _merge(base: tuple[Keyed, ...], own: tuple[Keyed, ...]) -> tuple[Keyed, ...]:
    for key, count in Counter(entry.key for entry in own).items():
        if count > 1:
            raise Refusal("The schedule defines {name} twice.", name=key)
    merged: dict[str, Keyed] = {entry.key: entry for entry in base + own}
    return tuple(merged.values())


def _check_references(schedule: Schedule, series: Series, earlier: tuple[Series, ...]) -> None:
    for key in (*series.vaccines, *(key for plan in series.catch_up for key in plan.vaccines)):
        if series.antigen not in schedule.vaccine(key).antigens:
            raise Refusal(
                "Series {series} offers {vaccine}, which is not a known vaccine against {antigen}.",
                series=series.key,
                vaccine=key,
                antigen=series.antigen,
            )
    if series.follows and not any(one.key == series.follows and one.antigen == series.antigen for one in earlier):
        raise Refusal("Series {series} must follow an earlier series of the same antigen.", series=series.key)


def _check_ages(series: Series) -> None:
    born = date(2001, 1, 1)
    if any(after(born, one.from_age) >= after(born, two.from_age) for one, two in pairwise(series.catch_up)):
        raise Refusal("Series {series} must list its catch-up plans from youngest to oldest.", series=series.key)
    first = last = after(born, series.doses[0].min_age)
    for step in series.doses[1:]:
        last = max(after(born, step.min_age), after(last, step.interval), after(first, step.since_first))
    if any(
        limit and day >= after(born, limit) for day, limit in ((first, series.start_before), (last, series.max_age))
    ):
        raise Refusal("Series {series} expires before its doses can be given.", series=series.key)
