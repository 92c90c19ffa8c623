"""The day's and the month's totals and the overdue list, from a stored digest of each child."""

import hashlib
import threading
from collections.abc import Iterator
from datetime import date
from functools import partial

from dateutil.relativedelta import relativedelta
from msgspec import Struct, msgpack

from kiosk.desk.schedules import schedule_of
from kiosk.desk.session import Desk
from kiosk.desk.spelling import plain_words
from kiosk.errors import Refusal
from kiosk.immunisation.schedule import Schedule
from kiosk.progress import Progress, silent
from kiosk.register.derived import Derivation, Feed
from kiosk.register.events import Details
from kiosk.register.faults import Damaged
from kiosk.register.register import Register
from kiosk.reports.digest import Digest, packed_digest, unpack_digest
from kiosk.reports.tally import Coverage, Tally, coverage, tally


class Overdue(Struct, frozen=True, gc=False):
    child: str
    details: Details
    doses: list[str]  # labels
    since: date


class _Digests:
    def __init__(self, register: Register) -> None:
        self._register, self._lock = register, threading.Lock()
        self._feeds: dict[Schedule, Feed] = {}
        self._packed: dict[str, bytes] = {}
        self._todays: dict[str, bytes] = {}  # kept apart, because the home screen asks after every visit
        self._today = b""

    def current(self, schedule: Schedule, progress: Progress, naming: bytes) -> list[bytes]:
        """Dates are packed as ISO text, so a digest that does not hold `naming` is passed over unread."""
        with self._lock:
            if schedule not in self._feeds:
                version = "1-" + hashlib.sha256(msgpack.encode(schedule)).hexdigest()
                derivation = Derivation("doses", version, partial(packed_digest, schedule))
                self._feeds = {schedule: Feed(self._register, derivation)}
            if self._today != (today := self._register.today.isoformat().encode()):
                self._today, self._todays = today, {id: one for id, one in self._packed.items() if today in one}
            for id, packed in self._feeds[schedule].updates(progress):
                self._packed[id] = packed
                if today in packed or id in self._todays:
                    self._todays[id] = packed
            if self._feeds[schedule].unreadable:  # a total that leaves children out would pass for a true one
                raise Damaged
            among = self._todays if naming == today else self._packed
            return [packed for packed in among.values() if packed and naming in packed]


def load_digests(desk: Desk, progress: Progress = silent) -> None:
    """Call in the background after signing in, importing or changing the schedule, so that no report waits."""
    _digests(desk, progress)


def day_tally(desk: Desk, day: date | None = None, all_sites: bool = False, progress: Progress = silent) -> Tally:
    """Only this site's work unless asked, since other sites report their own."""
    day, site = day or desk.today, None if all_sites else desk.register.site
    return tally(_digests(desk, progress, naming=day.isoformat()), day, day, site)


def month_totals(
    desk: Desk, month: date, all_sites: bool = False, target: int | None = None, progress: Progress = silent
) -> tuple[Tally, Coverage]:
    """For the month that holds the day `month`. `target` is the number of infants that the site serves in a year."""
    first, last = month.replace(day=1), month + relativedelta(day=31)
    if first > desk.today:
        raise Refusal("That month has not begun.")
    site = None if all_sites else desk.register.site
    totals = tally(_digests(desk, progress, naming=f"{first:%Y-%m}"), first, last, site)
    return totals, coverage(schedule_of(desk), _digests(desk, silent), last, site, target)


def overdue_by_place(desk: Desk, progress: Progress = silent, only: str | None = None) -> dict[str, list[Overdue]]:
    """Longest overdue first, without children who have moved or died. A protected child is under no place ("")."""
    today = desk.today
    spelt: dict[str, list[Overdue]] = {}
    for digest in _digests(desk, progress):
        if late := [owed for owed in digest.owed if owed.overdue_on <= today < owed.expires]:
            since = min([owed.appointment for owed in late])
            overdue = Overdue(digest.child, digest.details, [owed.label for owed in late], since)
            spelt.setdefault("" if digest.details.protected else digest.details.place, []).append(overdue)
    places: dict[str, list[Overdue]] = {}
    usual: dict[str, str] = {}
    for place in sorted(spelt, key=lambda place: -len(spelt[place])):
        places.setdefault(usual.setdefault(place_key(place), place), []).extend(spelt[place])
    wanted = (place for place in places if only is None or place_key(place) == place_key(only))
    in_order = sorted(wanted, key=lambda place: (not place, place_key(place)))
    return {place: sorted(places[place], key=lambda overdue: overdue.since) for place in in_order}


def place_key(place: str) -> str:
    """The same for "Block 4", "block-4" and "BLOCK ٤"."""
    return " ".join(plain_words(place))


def _digests(desk: Desk, progress: Progress, naming: str = "") -> Iterator[Digest]:
    return map(unpack_digest, desk.shared(_Digests).current(schedule_of(desk), progress, naming.encode()))
