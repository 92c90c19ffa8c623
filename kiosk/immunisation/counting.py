"""Which of a child's doses count, and what each series still needs. Nothing here depends on today's date."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from enum import StrEnum

from kiosk.immunisation.schedule import CatchUp, Schedule, Series, Step, after

LIVE_SPACING = timedelta(weeks=4)  # two live injections go on one day, or this far apart
REPEAT_SPACING = "4w"  # after a dose that came too early, unless the usual interval is shorter


@dataclass(frozen=True, eq=False)
class Given:
    """A dose that went in. With no date (a torn card, a carer's recall), `day` is when that was written down."""

    vaccine: str
    day: date
    dated: bool = True
    campaign: bool = False


class Verdict(StrEnum):
    COUNTS = "counts"
    TOO_EARLY = "too_early"
    EXTRA = "extra"  # the series is complete, has expired, or is not in this schedule
    CAMPAIGN = "campaign"
    REPEATED = "repeated"  # the same dose written down twice, as by two desks


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    series: Series | None = None
    number: int | None = None

    @property
    def counts(self) -> bool:
        return self.verdict is Verdict.COUNTS


@dataclass
class Course:
    """One series, as far as this child has got with it."""

    series: Series
    born: date
    live_days: Sequence[date]
    last_counted: date | None = None  # of the antigen, so perhaps in an earlier series
    last_early: date | None = None
    counted: list[date] = field(default_factory=list)
    start_known: bool = True

    def plan(self, starting: date) -> CatchUp:
        """The doses that this child needs, if the series has not begun before `starting`."""
        usual = CatchUp("0d", self.series.doses, self.series.vaccines)
        began = self.counted[0] if self.counted else starting
        late = [plan for plan in self.series.catch_up if self.start_known and began >= after(self.born, plan.from_age)]
        return late[-1] if late else usual

    def next_step(self, day: date) -> Step | None:
        steps = self.plan(day).doses if self.counted else self.series.doses  # late or not, it fell due on time
        return steps[len(self.counted)] if len(self.counted) < len(steps) else None

    def earliest(self, step: Step) -> date:
        days = [after(self.born, step.min_age)]
        if self.last_counted:
            days.append(after(self.last_counted, step.interval))
        if self.counted:
            days.append(after(self.counted[0], step.since_first))
        if self.last_early:
            days.append(min(after(self.last_early, step.interval), after(self.last_early, REPEAT_SPACING)))
        return max(days)

    def clear_of_live(self, day: date) -> date:
        """The first day from `day` on which no other live injection stands in the way."""
        for other in self.live_days:
            if other < day < other + LIVE_SPACING:
                day = other + LIVE_SPACING
        return day

    def expires(self) -> date:
        """The first day on which the next dose is no longer given."""
        limits = (self.series.max_age, None if self.counted else self.series.start_before)
        return min([after(self.born, limit) for limit in limits if limit], default=date.max)

    def plus(self, day: date, dated: bool = True) -> "Course":
        known = self.start_known and (dated or bool(self.counted))
        return Course(self.series, self.born, self.live_days, day, None, [*self.counted, day], known)


def count_doses(
    schedule: Schedule, born: date, doses: Sequence[Given]
) -> tuple[dict[str, Course], dict[Given, Judgement]]:
    """Each series' course by its key, and what became of each dose."""
    live_days = sorted(dose.day for dose in doses if dose.dated and schedule.vaccine(dose.vaccine).live_injected)
    unclaimed, judged = _by_antigen(schedule, doses)
    courses: dict[str, Course] = {}
    latest: dict[str, Course] = {}
    for series in schedule.series:
        live = schedule.vaccine(series.vaccines[0]).live_injected
        before = latest.get(series.antigen)
        course = Course(series, born, live_days if live else (), before.last_counted if before else None)
        waiting = unclaimed.get(series.antigen)
        if waiting and not (series.follows and courses[series.follows].next_step(born)):
            course, claimed = _walk(course, [dose for dose in waiting if dose.dated or _fits(schedule, series, dose)])
            unclaimed[series.antigen] = [dose for dose in waiting if dose not in claimed]
            judged |= {(dose, series.antigen): judgement for dose, judgement in claimed.items()}
        courses[series.key] = latest[series.antigen] = course
    return courses, {dose: _overall(schedule, dose, judged) for dose in doses}


def _by_antigen(
    schedule: Schedule, doses: Sequence[Given]
) -> tuple[dict[str, list[Given]], dict[tuple[Given, str], Judgement]]:
    """Each antigen's routine doses in date order, without the repeats, which are judged here."""
    routine: dict[str, list[Given]] = {}
    repeats, seen = {}, set()
    for dose in sorted(doses, key=lambda dose: dose.day):
        for antigen in () if dose.campaign else schedule.vaccine(dose.vaccine).antigens:
            if dose.dated and (antigen, dose.day) in seen:
                repeats[dose, antigen] = Judgement(Verdict.REPEATED)
            else:
                routine.setdefault(antigen, []).append(dose)
            if dose.dated:
                seen.add((antigen, dose.day))
    return routine, repeats


def _fits(schedule: Schedule, series: Series, undated: Given) -> bool:
    """With no date to go by, a dose belongs to a series that offers its vaccine: Penta is never a birth dose."""
    if undated.vaccine in series.vaccines:
        return True
    others = [one for one in schedule.series if one.antigen == series.antigen]
    longest = max(others, key=lambda one: len(one.doses))
    return series is longest and not any(undated.vaccine in one.vaccines for one in others)


def _walk(course: Course, doses: list[Given]) -> tuple[Course, dict[Given, Judgement]]:
    """Take doses in order. An undated one is put as early as it could have counted without spoiling a dated one."""
    claimed: dict[Given, Judgement] = {}
    undated = [dose for dose in doses if not dose.dated]
    for dose in (*(dose for dose in doses if dose.dated), None):
        while undated and (step := course.next_step(course.born)):
            guess = course.earliest(step)
            longer = course.plus(guess, dated=False)
            if guess > undated[0].day or (dose and _verdict(longer, dose.day) != Verdict.COUNTS):
                break
            course = longer
            claimed[undated.pop(0)] = Judgement(Verdict.COUNTS, course.series, len(course.counted))
        if dose is None or (verdict := _verdict(course, dose.day)) == Verdict.EXTRA:
            continue
        claimed[dose] = Judgement(verdict, course.series, len(course.counted) + 1)
        if verdict == Verdict.COUNTS:
            course = course.plus(dose.day)
        else:
            course.last_early = dose.day
    return course, claimed


def _verdict(course: Course, day: date) -> Verdict:
    step = course.next_step(day)
    if step is None or day >= course.expires():
        return Verdict.EXTRA
    return Verdict.COUNTS if course.earliest(step) <= day == course.clear_of_live(day) else Verdict.TOO_EARLY


def _overall(schedule: Schedule, dose: Given, judged: dict[tuple[Given, str], Judgement]) -> Judgement:
    antigens = schedule.vaccine(dose.vaccine).antigens
    if dose.campaign or not antigens:
        return Judgement(Verdict.CAMPAIGN)
    return next((judged[dose, one] for one in antigens if (dose, one) in judged), Judgement(Verdict.EXTRA))
