"""What the tallies and the overdue list need of one child. It holds whatever today's date is, so it can be stored."""

from datetime import date

from msgspec import Raw, Struct, msgpack

from kiosk.immunisation.counting import Verdict, count_doses
from kiosk.immunisation.forecast import next_doses
from kiosk.immunisation.schedule import Schedule, after
from kiosk.register.child import Child
from kiosk.register.events import Details, DoseSource, Status
from kiosk.reports.timeline import distinct_doses, judged_doses


class Owed(Struct, frozen=True, array_like=True, gc=False):
    label: str
    appointment: date
    overdue_on: date
    expires: date


class Work(Struct, frozen=True, array_like=True, gc=False):
    """A dose that one of the programme's desks gave, or had a reason not to give. Never one copied from paper."""

    on: date
    site: str
    label: str
    verdict: Verdict | None = None
    series: str | None = None
    number: int | None = None
    withheld: str = ""


class Digest(Struct, frozen=True, array_like=True, gc=False):
    """Each report unpacks only the part that it reads."""

    child: str
    site: str
    details: Details
    packed_owed: Raw
    packed_work: Raw

    @property
    def owed(self) -> list[Owed]:
        return _OWED.decode(self.packed_owed)

    @property
    def work(self) -> list[Work]:
        return _WORK.decode(self.packed_work)


_OWED, _WORK = msgpack.Decoder(list[Owed]), msgpack.Decoder(list[Work])
unpack_digest = msgpack.Decoder(Digest).decode


def packed_digest(schedule: Schedule, child: Child) -> bytes:
    born, doses = child.details.born, distinct_doses(child.doses)
    courses, judgements = count_doses(schedule, born, list(doses)) if born else ({}, {})
    owed = [
        Owed(
            schedule.label(dose.vaccine, dose.series, dose.number),
            dose.appointment,
            after(dose.appointment, schedule.overdue_after),
            dose.expires,
        )
        for dose in (next_doses(schedule, born, courses) if born and child.details.status is Status.ACTIVE else ())
    ]
    work = [
        Work(given.dose.on, given.site, given.label, given.verdict, given.series, given.number)
        for given in judged_doses(schedule, doses, judgements)
        if given.dose.on and given.dose.source is DoseSource.HERE and given.verdict is not Verdict.REPEATED
    ]
    withheld = {
        (fact.body.vaccine, fact.body.on): fact
        for fact in child.not_given
        if all((dose.vaccine, dose.day) != (fact.body.vaccine, fact.body.on) for dose in doses)
    }
    work += [
        Work(on, fact.site, schedule.vaccine(vaccine).name, withheld=fact.body.reason)
        for (vaccine, on), fact in withheld.items()
    ]
    packed = Raw(msgpack.encode(owed)), Raw(msgpack.encode(work))
    return msgpack.encode(Digest(child.id, child.site, child.details, *packed))
