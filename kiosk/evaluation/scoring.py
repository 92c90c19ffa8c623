"""Running a method over a set of pictures: every template, then every pair, on all cores."""

import statistics
import time
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from kiosk.errors import Refusal
from kiosk.evaluation.rates import Scores
from kiosk.identity.workers import in_parallel
from kiosk.images import read_image
from kiosk.modality import Method, Retake, Template
from kiosk.progress import Progress, silent


@dataclass(frozen=True)
class Extracted:
    template: Template | None
    refusal: str = ""
    checksum: int = 0  # of the pixels
    cpu_s: float = 0


def extract_all(method: Method[Any], paths: Sequence[Path], progress: Progress = silent) -> list[Extracted]:
    def extract(path: Path) -> Extracted:
        try:
            frame = read_image(path)
        except Refusal as refusal:
            return Extracted(None, str(refusal))
        started = time.thread_time()
        result = method.extract(frame)
        cpu_s = time.thread_time() - started
        if isinstance(result, Retake):
            return Extracted(None, result.value, cpu_s=cpu_s)
        return Extracted(result, checksum=zlib.crc32(frame.data), cpu_s=cpu_s)

    return in_parallel(extract, paths, progress)


def typical_extraction_s(extracted: Sequence[Extracted]) -> float | None:
    """The median, since the first picture also pays for loading the models."""
    times = [one.cpu_s for one in extracted if one.cpu_s]
    return statistics.median(times) if times else None


def compare_all(
    compare: Callable[[Any, Any], float], extracted: Sequence[Extracted], progress: Progress = silent
) -> tuple[Scores, float | None]:
    """The symmetric matrix, NaN for a refused picture, and the mean CPU seconds of one comparison.

    A pair is compared once. Its pixels decide which is the probe, so that no score depends on the order of the rows.
    """
    rows = sorted((row for row, one in enumerate(extracted) if one.template), key=lambda row: extracted[row].checksum)
    templates = [extracted[row].template for row in rows]
    matrix = np.full((len(extracted), len(extracted)), np.nan, np.float32)
    if not templates:
        return matrix, None
    compare(templates[0], templates[0])  # compiles the matcher, outside the timing

    def compare_row(place: int) -> float:
        started = time.thread_time()
        scores = [compare(templates[place], reference) for reference in templates[place:]]
        cpu_s = time.thread_time() - started
        matrix[rows[place], rows[place:]] = matrix[rows[place:], rows[place]] = scores
        return cpu_s

    def report(done: int, total: int) -> None:
        progress(_pairs_among(total) - _pairs_among(total - done), _pairs_among(total))

    return matrix, sum(in_parallel(compare_row, range(len(rows)), report)) / _pairs_among(len(rows))


def _pairs_among(count: int) -> int:
    return count * (count + 1) // 2
