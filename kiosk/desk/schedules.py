"""The schedule that a site works to."""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import groupby
from typing import Literal

from dateutil.relativedelta import relativedelta
from msgspec import Struct

from kiosk.desk.session import Desk
from kiosk.desk.spelling import plain_words
from kiosk.errors import Refusal
from kiosk.immunisation.forecast import forecast
from kiosk.immunisation.loading import load_schedule
from kiosk.immunisation.schedule import Schedule, Vaccine

SETTING = "schedule"


class Confirmation(Struct, frozen=True):
    """It holds the whole schedule, so that a new program never changes what a supervisor approved."""

    schedule: Schedule
    by: str
    on: date


@dataclass(frozen=True)
class UsualVisit:
    age: int
    unit: Literal["weeks", "months", "years"]
    doses: list[str]


def confirmation(desk: Desk) -> Confirmation | None:
    return desk.setting(SETTING, Confirmation)


def schedule_of(desk: Desk) -> Schedule:
    """WHO's, until a supervisor confirms one."""
    confirmed = confirmation(desk)
    return confirmed.schedule if confirmed else load_schedule("who")


def confirm_schedule(desk: Desk, schedule: Schedule) -> None:
    """Work to this schedule from now on. Recorded doses stay as they are, and are judged afresh."""
    desk.register.require_supervisor()
    with desk.register.vault.writing():
        desk.set_setting(SETTING, Confirmation(schedule, desk.register.operator.name, desk.today))
        desk.register.note("confirmed the schedule", f"{schedule.name} {schedule.version}")


def usual_visits(schedule: Schedule) -> list[UsualVisit]:
    """The visits of a child who always comes on time: what a supervisor compares with the national table."""
    born, visits = date(2001, 1, 1), []
    for day, planned in groupby(forecast(schedule, born, [], born).planned, key=lambda dose: dose.appointment):
        doses = [schedule.label(dose.vaccine, dose.series, dose.number) for dose in planned]
        age = relativedelta(day, born)
        if age.days or day == born:
            visits.append(UsualVisit((day - born).days // 7, "weeks", doses))
        elif age.months or age.years < 2:
            visits.append(UsualVisit(12 * age.years + age.months, "months", doses))
        else:
            visits.append(UsualVisit(age.years, "years", doses))
    return visits


def vaccine_named(schedule: Schedule, typed: str) -> str | None:
    """The key of the vaccine that a name stands for, in any case and with or without a dose number: "OPV-2"."""
    if schedule.knows(typed):
        return typed
    name = "".join(word for word in plain_words(typed) if word not in ("dose", "vaccine", "st", "nd", "rd", "th"))
    unnumbered = name[:-1] if name.endswith(tuple("123456789")) else name.removesuffix("booster")
    spellings = _spellings(schedule.vaccines)
    return spellings.get(name) or spellings.get(unnumbered)


def require_vaccine(schedule: Schedule, typed: str) -> str:
    if key := vaccine_named(schedule, typed):
        return key
    raise Refusal("That vaccine is unknown; choose from {names}.", names=", ".join(v.key for v in schedule.vaccines))


@lru_cache(maxsize=4)
def _spellings(vaccines: tuple[Vaccine, ...]) -> dict[str, str]:
    return {"".join(plain_words(name)): one.key for one in vaccines for name in (*one.aliases, one.name, one.key)}
