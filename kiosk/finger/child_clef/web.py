"""BOZORTH3's view of one finger: the short lines between its minutiae, which neither turning nor moving changes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# NIST's own settings, in pixels at 500 ppi.
MOST_MINUTIAE = 150
LONGEST_LINE_PX, SHORT_LINE_PX = 125, 75
LEAST_LINES = 500  # every short line is kept, and longer ones until there are this many

LOW_ANGLE, HIGH_ANGLE, SQUARED_LENGTH, START, END, HEADING = range(6)


class Web(NamedTuple):
    points: NDArray[np.int32]
    """Rows of x, y and degrees, as in an .xyt file."""

    lines: NDArray[np.int32]
    """Six rows, with a column for each line: the lower and the higher of the angles that it makes with its two
    minutiae, its squared length, those two minutiae in that order, and its heading. In order of the lower angle."""


def spin_web(xyt: NDArray[np.integer]) -> Web:
    """From rows of x, y and degrees, the best minutiae first."""
    points = np.array(xyt[:MOST_MINUTIAE, :3], np.int32, order="C")
    x, y, degrees = points.T
    first, second = np.triu_indices(len(points), 1)
    across, up = x[second] - x[first], y[second] - y[first]
    squared = across**2 + up**2
    usable = (squared <= LONGEST_LINE_PX**2) & ((degrees[first] - degrees[second]) % 360 != 180)
    count = max(LEAST_LINES, int((usable & (squared <= SHORT_LINE_PX**2)).sum()))
    kept = np.flatnonzero(usable)[np.argsort(squared[usable], kind="stable")[:count]]
    first, second, squared = first[kept], second[kept], squared[kept]
    heading = np.rint(np.degrees(np.arctan2(up[kept], across[kept])))
    at_first, at_second = _signed(heading - degrees[first]), _signed(heading + 180 - degrees[second])
    lines = np.where(
        at_first < at_second,
        [at_first, at_second, squared, first, second, heading],
        [at_second, at_first, squared, second, first, heading + 180],
    )
    return Web(points, np.ascontiguousarray(lines[:, np.argsort(lines[LOW_ANGLE], kind="stable")], np.int32))


def _signed(degrees: NDArray[np.floating]) -> NDArray[np.floating]:
    """Above -180, and at most 180."""
    return 180 - (180 - degrees) % 360
