"""From a passphrase to the home screen, and the work that goes on behind both."""

import gc
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from kiosk.desk import session
from kiosk.desk.session import Desk
from kiosk.errors import Refusal
from kiosk.positions import Trait
from kiosk.progress import Progress
from kiosk.ui.jobs import Job
from kiosk.ui.language import remember_language
from kiosk.ui.shell import Shell, all_routes

if TYPE_CHECKING:
    from kiosk.desk.practice import Practice


def warm_up(shell: Shell) -> None:
    """Load the screens, models and matchers while the nurse types her passphrase, and say if any is unfit."""

    def check(progress: Progress) -> list[Refusal]:
        all_routes()
        from kiosk.desk import diagnosis

        problems = [finding.problem for finding in diagnosis.quick_checks(shell.folder) if finding.blocking]
        for done, trait in enumerate(Trait):
            progress(done, len(Trait))
            problems.append(diagnosis.self_test(trait))
            gc.freeze()  # or each full collection walks the compiler's objects, and stops the window for 0.15 s
        return [problem for problem in problems if problem]

    def report(job: Job) -> None:
        if job.error:
            raise job.error
        shell.problems += job.result
        if job.result:
            shell.screen_on_show().refuse(job.result[0])

    shell.jobs.start(Job(check, report))


def begin_work(shell: Shell, desk: Desk, *, ask_date: bool = False) -> None:
    """Take a desk that has just been opened to the home screen, by way of the date if the clock looks wrong."""
    from kiosk.ui.entry.today import Today

    def look() -> tuple[bool, date | None]:
        all_routes()
        remember_language(shell.folder)
        return session.clock_looks_wrong(desk), None if ask_date else session.last_working_day(desk)

    def decide(seen: tuple[bool, date | None]) -> None:
        looks_wrong, last_day = seen
        if looks_wrong or ask_date:
            shell.pile_on(Today(shell, desk, last_day, lambda: _enter(shell, desk)), alone=True)
        else:
            _enter(shell, desk)

    shell.on_close.append(desk.close)
    shell.screen_on_show().run(look, decide, lambda damage: decide((True, None)))


def begin_practice(shell: Shell, practice: "Practice") -> None:
    def enter(routes: object) -> None:
        shell.on_close.append(practice.desk.close)
        shell.enter(practice.desk, practice=True)
        shell.cameras.babies.update(practice.enrolled)
        _load_behind(shell)

    shell.screen_on_show().run(all_routes, enter)


def _enter(shell: Shell, desk: Desk) -> None:
    from kiosk.capture.camera import Settings
    from kiosk.capture.rig import SETTING
    from kiosk.ui.front import resuming

    cameras: dict[Trait, Settings] = {}

    def sign_in() -> resuming.Interruption | None:
        cameras.update(desk.setting(SETTING, dict[Trait, Settings]) or {})
        interruption = resuming.interruption(desk)
        session.begin_work(desk)
        resuming.mark_open(desk, True)
        shell.on_close.append(sign_out)
        return interruption

    def sign_out() -> None:
        with suppress(Refusal):
            resuming.mark_open(desk, False)

    def enter(interruption: resuming.Interruption | None) -> None:
        shell.enter(desk, interruption=interruption)
        shell.cameras.adjust(cameras)
        shell.guard.start()
        _load_behind(shell)

    def enter_to_read(refusal: Refusal) -> None:
        """Records can still be looked up, and backed up, on a stick that takes no more writing."""
        enter(None)
        shell.screen_on_show().refuse(refusal)

    shell.screen_on_show().run(sign_in, enter, enter_to_read)


def _load_behind(shell: Shell) -> None:
    from kiosk.desk.finding import load_index
    from kiosk.ui.office.background import catch_up

    desk = shell.desk
    # A search meets the same fault again if there is one, and reports it then.
    shell.jobs.start(Job(lambda progress: load_index(desk, progress), lambda job: None))
    catch_up(shell)
