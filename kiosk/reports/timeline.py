"""A child's record read against the schedule: what the screen, the card and the exports all show."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from kiosk.immunisation.counting import Given, Judgement, Verdict, count_doses
from kiosk.immunisation.forecast import Status, forecast, next_appointment
from kiosk.immunisation.schedule import Schedule
from kiosk.register import events
from kiosk.register.child import Child, Fact
from kiosk.register.events import Dose, DoseSource


@dataclass(frozen=True)
class GivenDose:
    id: str
    dose: Dose
    site: str
    label: str  # "Penta 2"; only a dose that counts has a number
    verdict: Verdict | None  # None while the date of birth is unknown
    series: str | None
    number: int | None


@dataclass(frozen=True)
class PlannedDose:
    vaccine: str
    label: str
    status: Status  # never complete
    appointment: date
    put_off: str  # why it was not given when last offered, or empty


@dataclass(frozen=True)
class Timeline:
    """With no date of birth, or after a death, nothing is planned."""

    given: list[GivenDose]  # oldest first
    planned: list[PlannedDose]  # soonest first
    next_visit: date | None  # if all that is due is given today

    @property
    def due(self) -> list[PlannedDose]:
        return [dose for dose in self.planned if dose.status in (Status.DUE, Status.OVERDUE)]


def timeline_of(schedule: Schedule, child: Child, today: date) -> Timeline:
    doses, born = distinct_doses(child.doses), child.details.born
    if born is None:
        return Timeline(judged_doses(schedule, doses, {}), [], None)
    result = forecast(schedule, born, list(doses), today)
    given = judged_doses(schedule, doses, result.judgements)
    if child.details.status is events.Status.DECEASED:
        return Timeline(given, [], None)
    planned = [
        PlannedDose(
            dose.vaccine,
            schedule.label(dose.vaccine, dose.series, dose.number),
            dose.status,
            dose.appointment,
            _put_off(child, dose.vaccine) if dose.give_now else "",
        )
        for dose in result.planned
    ]
    return Timeline(given, planned, next_appointment(result.planned))


def given_doses(schedule: Schedule, child: Child, *, numbered: bool = True) -> list[GivenDose]:
    """The timeline's `given`, without the cost of looking ahead or, unless `numbered`, of judging."""
    doses, born = distinct_doses(child.doses), child.details.born
    return judged_doses(schedule, doses, count_doses(schedule, born, list(doses))[1] if born and numbered else {})


def distinct_doses(facts: Sequence[Fact[Dose]]) -> dict[Given, Fact[Dose]]:
    """Each dose once, however many desks wrote it down. The desk that gave it is believed before a copy."""
    undated: Counter[tuple[object, ...]] = Counter()
    kept: dict[tuple[object, ...], Fact[Dose]] = {}
    for fact in sorted(facts, key=lambda fact: (fact.body.source is not DoseSource.HERE, fact.day, fact.id)):
        dose, nth = fact.body, 0
        if dose.on is None:  # one desk's two undated doses are two doses
            undated[dose.vaccine, dose.campaign, fact.child, fact.site] += 1
            nth = undated[dose.vaccine, dose.campaign, fact.child, fact.site]
        kept.setdefault((dose.vaccine, dose.on, dose.campaign, nth), fact)
    return {as_given(fact.body, fact.day): fact for fact in kept.values()}


def as_given(dose: Dose, recorded_on: date) -> Given:
    return Given(dose.vaccine, dose.on or recorded_on, dose.on is not None, dose.campaign)


def judged_doses(
    schedule: Schedule, doses: Mapping[Given, Fact[Dose]], judgements: Mapping[Given, Judgement]
) -> list[GivenDose]:
    def judged() -> Iterable[GivenDose]:
        for given, fact in doses.items():
            judgement = judgements.get(given)
            verdict = judgement.verdict if judgement else Verdict.CAMPAIGN if given.campaign else None
            series, number = (judgement.series, judgement.number) if judgement and judgement.counts else (None, None)
            label = schedule.label(given.vaccine, series, number)
            yield GivenDose(fact.id, fact.body, fact.site, label, verdict, series.key if series else None, number)

    return sorted(judged(), key=lambda given: (given.dose.on or date.min, given.label))


def _put_off(child: Child, vaccine: str) -> str:
    last_given = max((d.body.on for d in child.doses if d.body.vaccine == vaccine and d.body.on), default=date.min)
    reasons = [f.body.reason for f in child.not_given if f.body.vaccine == vaccine and f.body.on > last_given]
    return reasons[-1] if reasons else ""
