"""How long a nurse waits, timed on the desk's own code from the encrypted file."""

import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import psutil

from kiosk.desk.finding import Finding, find, load_index
from kiosk.desk.practice import draw
from kiosk.desk.searching import search
from kiosk.desk.session import Desk
from kiosk.evaluation.bench_register import DRAWN, child_id, sign_in
from kiosk.identity.decision import Outcome
from kiosk.identity.modalities import Capture, capture
from kiosk.identity.workers import in_parallel
from kiosk.positions import Position
from kiosk.progress import Progress, silent
from kiosk.register.store import FILE_NAME

Result = TypeVar("Result")

NAME_SEARCHES = 20


@dataclass(frozen=True)
class Timings:
    """Medians of wall-clock seconds, but for `cpu_s`, which sums all cores."""

    children: int
    open_s: float  # from the passphrase to the first record, found by name
    index_s: float  # loading the finger and iris index, which the window does in the background
    identify_s: float  # from six photos of an enrolled child to the answer
    identify_cpu_s: float
    not_found_s: float  # the same for a stranger, whom no short cut finds
    not_found_cpu_s: float
    name_search_s: float
    peak_mb: int
    file_mb: int
    searches: int
    right_answers: int


@dataclass(frozen=True)
class _Timed(Generic[Result]):
    result: Result
    wall_s: float
    cpu_s: float


def measure(folder: Path, progress: Progress = silent) -> Timings:
    opened = _timed(partial(_open, folder))
    with opened.result as desk:
        children = desk.register.count()
        loaded = _timed(partial(load_index, desk, progress))
        drawn = min(DRAWN, children)
        _identify(desk, DRAWN, visit=2)  # loads the models and the compiled matchers, as the window does at its start
        known = [_identify(desk, baby) for baby in range(drawn)]
        strangers = [_identify(desk, DRAWN + baby) for baby in range(drawn)]
        carers = [_carer(desk, step * children // NAME_SEARCHES) for step in range(NAME_SEARCHES)]
        by_name = [_timed(partial(search, desk, carer)) for carer in carers]
    right = sum(_names(one.result, child_id(baby)) for baby, one in enumerate(known))
    return Timings(
        children=children,
        open_s=round(opened.wall_s, 3),
        index_s=round(loaded.wall_s, 3),
        identify_s=_median([one.wall_s for one in known]),
        identify_cpu_s=_median([one.cpu_s for one in known]),
        not_found_s=_median([one.wall_s for one in strangers]),
        not_found_cpu_s=_median([one.cpu_s for one in strangers]),
        name_search_s=_median([one.wall_s for one in by_name]),
        peak_mb=_peak_bytes() // 10**6,
        file_mb=(folder / FILE_NAME).stat().st_size // 10**6,
        searches=2 * drawn,
        right_answers=right + sum(one.result.outcome is not Outcome.LIKELY for one in strangers),
    )


def _open(folder: Path) -> Desk:
    desk = sign_in(folder)
    search(desk, _carer(desk, 0))
    return desk


def _identify(desk: Desk, baby: int, visit: int = 1) -> _Timed[Finding]:
    photos = [(position, draw(baby, position, visit)) for position in Position]

    def identify() -> Finding:
        taken = in_parallel(lambda photo: capture(*photo), photos)
        return find(desk, [one for one in taken if isinstance(one, Capture)])

    return _timed(identify)


def _names(finding: Finding, child: str) -> bool:
    return finding.outcome is Outcome.LIKELY and finding.candidates[0].child.id == child


def _carer(desk: Desk, number: int) -> str:
    return desk.register.child(child_id(number)).details.carers[0].name


def _timed(work: Callable[[], Result]) -> _Timed[Result]:
    wall_s, cpu_s = time.perf_counter(), time.process_time()
    return _Timed(work(), time.perf_counter() - wall_s, time.process_time() - cpu_s)


def _median(seconds: list[float]) -> float:
    return round(statistics.median(seconds), 4)


def _peak_bytes() -> int:
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
