"""The overdue list on paper, place by place, for home visits."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count

from kiosk.progress import Progress
from kiosk.register.events import Details
from kiosk.reports.pages import NOTE, TITLE, Column, Destination, pdf
from kiosk.reports.wording import as_typed, birth_in_words, carers_in_words, day_in_words, translate


@dataclass(frozen=True)
class Visit:
    name: str
    card_number: str
    details: Details
    doses: Sequence[str]
    since: date


def write_overdue(to: Destination, places: Mapping[str, Sequence[Visit]], footer: str, progress: Progress) -> None:
    total, done = sum(map(len, places.values())), count()

    def rows(visits: Sequence[Visit]) -> Iterator[list[str]]:
        for visit in visits:
            progress(next(done), total)
            yield [
                f"{visit.name}\n{as_typed(visit.card_number)}",
                birth_in_words(visit.details.born, visit.details.born_estimated),
                carers_in_words(visit.details),
                ", ".join(dose.replace(" ", "\N{NO-BREAK SPACE}") for dose in visit.doses),
                day_in_words(visit.since),
            ]

    with pdf(to, footer) as pages:
        columns = [
            Column(translate("documents", "Child"), 2),
            Column(translate("documents", "Born"), 1.2),
            Column(translate("documents", "Carer"), 2.4),
            Column(translate("documents", "Overdue doses"), 2.4),
            Column(translate("documents", "Due since"), 1.2),
        ]
        pages.text(translate("documents", "Overdue children: {count}").format(count=total), TITLE)
        pages.text(translate("documents", "This list holds names. Keep it safe, and destroy it after use."), NOTE)
        for place, visits in places.items():
            pages.heading(place or translate("documents", "No place shown"))
            pages.table(columns, rows(visits), points=8)
