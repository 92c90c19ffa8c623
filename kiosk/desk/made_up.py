"""Plausible histories for made-up children, in practice and on the bench."""

from datetime import date

from kiosk.immunisation.forecast import forecast
from kiosk.immunisation.schedule import Schedule
from kiosk.register.events import Dose


def past_doses(schedule: Schedule, born: date, last_seen: date) -> list[Dose]:
    """The doses of a child who came on time until `last_seen`."""
    planned = forecast(schedule, born, [], born).planned
    return [
        Dose(dose.vaccine, dose.appointment) for dose in planned if dose.appointment and dose.appointment <= last_seen
    ]
