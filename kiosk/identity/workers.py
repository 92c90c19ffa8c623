"""Spreading work over the cores. The recognisers release the GIL, so threads are enough."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from kiosk.progress import Progress, silent

Item = TypeVar("Item")
Result = TypeVar("Result")

THREADS = min(os.cpu_count() or 1, 8)


def in_parallel(work: Callable[[Item], Result], items: Sequence[Item], progress: Progress = silent) -> list[Result]:
    """The results in order. A fault or a cancellation drops the work that has not begun."""
    pool, results = ThreadPoolExecutor(THREADS), []
    try:
        for result in pool.map(work, items):
            results.append(result)
            progress(len(results), len(items))
    finally:
        pool.shutdown(cancel_futures=True)
    return results
