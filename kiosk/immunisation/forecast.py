"""What is due today and what comes next, by series and by the vaccine that the nurse draws up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from itertools import islice

from kiosk.immunisation.counting import Course, Given, Judgement, count_doses
from kiosk.immunisation.schedule import Schedule, Series, after


class Status(StrEnum):
    DUE = "due"
    OVERDUE = "overdue"
    NOT_DUE = "not_due"
    COMPLETE = "complete"
    EXPIRED = "expired"


@dataclass(frozen=True)
class Planned:
    """A dose still to give. Later doses of a series assume that the earlier ones are given on time."""

    series: Series
    number: int
    vaccine: str
    status: Status
    earliest: date
    appointment: date
    expires: date

    @property
    def give_now(self) -> bool:
        return self.status in (Status.DUE, Status.OVERDUE)


@dataclass(frozen=True)
class Forecast:
    statuses: dict[str, Status]  # by series
    planned: list[Planned]  # in date order, one for each injection or oral dose
    judgements: dict[Given, Judgement]


def forecast(schedule: Schedule, born: date, doses: Sequence[Given], today: date) -> Forecast:
    courses, judgements = count_doses(schedule, born, doses)
    ahead: dict[str, list[Planned]] = {}
    for key, course in courses.items():
        primary = ahead.get(course.series.follows or "")
        if primary and primary[-1].status == Status.EXPIRED:
            ahead[key] = [replace(next(_project(schedule, course, today)), status=Status.EXPIRED)]
        elif primary:
            waiting = replace(course, last_counted=max(primary[-1].appointment, today))
            ahead[key] = list(_project(schedule, waiting, today, reached=False))
        else:
            ahead[key] = list(_project(schedule, course, today))
    statuses = {key: planned[0].status if planned else Status.COMPLETE for key, planned in ahead.items()}
    planned = sorted(_combine(schedule, courses, ahead, today), key=lambda dose: dose.appointment)
    return Forecast(statuses, planned, judgements)


def next_doses(schedule: Schedule, born: date, courses: dict[str, Course]) -> list[Planned]:
    """The next dose of each open series, as seen from birth: a summary that stays true until the record changes."""
    ahead: dict[str, list[Planned]] = {}
    for key, course in courses.items():
        waits = course.series.follows and courses[course.series.follows].next_step(born)
        ahead[key] = [] if waits else list(islice(_project(schedule, course, born), 1))
    return [dose for dose in _combine(schedule, courses, ahead, born) if dose.status != Status.EXPIRED]


def next_appointment(planned: Sequence[Planned]) -> date | None:
    """The next visit, if all that is due is given today."""
    return min((dose.appointment for dose in planned if dose.status == Status.NOT_DUE), default=None)


def _project(schedule: Schedule, course: Course, today: date, reached: bool = True) -> Iterator[Planned]:
    day = today
    while step := course.next_step(day):
        opens = course.earliest(step)
        soonest = course.clear_of_live(max(opens, today))
        earliest = soonest if soonest > today else opens
        appointment = max(earliest, after(course.born, step.usual_age))
        if soonest >= course.expires():
            status = Status.EXPIRED
        elif soonest > today or not reached:
            status = Status.NOT_DUE
        else:
            status = Status.OVERDUE if today >= after(appointment, schedule.overdue_after) else Status.DUE
        day = today if soonest == today else appointment
        vaccine = _suitable(schedule, course, day)[0]
        yield Planned(course.series, len(course.counted) + 1, vaccine, status, earliest, appointment, course.expires())
        if status == Status.EXPIRED:
            return
        course, reached = course.plus(day), False


def _suitable(schedule: Schedule, course: Course, day: date) -> list[str]:
    offered = course.plan(day).vaccines or course.series.vaccines
    limits = {key: schedule.vaccine(key).max_age for key in offered}
    return [key for key, limit in limits.items() if not limit or day < after(course.born, limit)] or [offered[-1]]


def _combine(
    schedule: Schedule, courses: dict[str, Course], ahead: dict[str, list[Planned]], today: date
) -> Iterator[Planned]:
    """A combination vaccine is listed once, under its first antigen. Its other antigens ride along with it."""

    def leads(dose: Planned) -> bool:
        return schedule.vaccine(dose.vaccine).antigens[0] == dose.series.antigen

    led = [dose for doses in ahead.values() for dose in doses if leads(dose)]
    yield from led
    for key, doses in ahead.items():
        riders = [dose for dose in doses if not leads(dose) and dose.status != Status.EXPIRED]
        seats = [dose for dose in led if riders and dose.vaccine == riders[0].vaccine and dose.status != Status.EXPIRED]
        for position, dose in enumerate(riders[len(seats) :]):
            alone = replace(dose, vaccine=_suitable(schedule, courses[key], max(dose.appointment, today))[-1])
            if seats:
                day = max(alone.appointment, after(max(seats[-1].appointment, today), f"{4 * (position + 1)}w"))
                alone = replace(alone, status=Status.NOT_DUE, earliest=day, appointment=day)
            yield alone
