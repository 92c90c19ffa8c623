"""How a long job reports, and how it is cancelled."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Called with the steps done and the steps in all. It may raise `Cancelled`, and the job then changes nothing."""


class Cancelled(Exception):
    """The user stopped the job."""


def silent(done: int, total: int) -> None:
    """The progress of a job that nobody watches."""


def stage(progress: Progress, number: int, stages: int) -> Progress:
    """The progress of one of a job's equal stages, counted from 0."""
    return lambda done, total: progress(number * total + done, stages * total)
