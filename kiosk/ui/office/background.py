"""Work that nobody waits for: loading the indexes, and searching received children for duplicates."""

from kiosk.desk import duplicates, searching, totals
from kiosk.errors import Refusal
from kiosk.progress import Cancelled, Progress
from kiosk.register.register import Register
from kiosk.ui.jobs import Job
from kiosk.ui.screen import Panel
from kiosk.ui.shell import Shell


class _Runner:
    def __init__(self, register: Register) -> None:
        self.running = self.again = False


def catch_up(shell: Shell) -> None:
    """Call after signing in, and after any change to many children. Only one runs at a time."""
    desk, runner = shell.desk, shell.desk.shared(_Runner)

    def work(progress: Progress) -> int:
        searching.load_names(desk, progress)
        totals.load_digests(desk, progress)
        return duplicates.search_received(desk, progress)

    def ended(job: Job) -> None:
        again, runner.running, runner.again = runner.again, False, False
        if job.error and not isinstance(job.error, Refusal | Cancelled):  # a screen that needs this work says why
            raise job.error
        if again:
            catch_up(shell)

    if runner.running:
        runner.again = True
    else:
        runner.running = True
        shell.jobs.start(Job(work, ended))


def while_open(panel: Panel) -> Progress:
    """Progress for a long read that nobody watches. It stops the read once the panel has gone."""

    def report(done: int, total: int) -> None:
        if panel.gone:
            raise Cancelled

    return report
