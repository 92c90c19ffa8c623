"""What is kept of an eye: the unrolled iris and its mask, from which any later matcher can make its own code."""

import struct
import zlib
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from kiosk.iris.code import Code, encode
from kiosk.iris.outline import Values
from kiosk.iris.strip import COLUMNS, ROWS, Mask

MEAN_GREY = 100  # a strip is scaled to this, so that a dark iris keeps its detail in 8 bits
_HEADER = struct.Struct("<f")


@dataclass(frozen=True, eq=False)
class IrisTemplate:
    strip: NDArray[np.uint8]  # ROWS x COLUMNS of grey, and 0 where the iris is hidden
    mask: Mask  # true where it shows
    quality: float
    code: Code = field(repr=False)


def template_from(strip: Values, mask: Mask, quality: float = 1.0) -> IrisTemplate:
    """The template of a ROWS x COLUMNS strip of grey levels, at any exposure."""
    gain = MEAN_GREY / max(float(strip[mask].mean()), 1) if mask.any() else 0
    return _encoded(np.clip(strip * gain + 0.5, 1, 255).astype(np.uint8) * mask, quality)


def mirror(template: IrisTemplate) -> IrisTemplate:
    """A left-right mirror sends the angle t to 180 degrees less t."""
    return _encoded(np.roll(template.strip[:, ::-1], COLUMNS // 2, axis=1), template.quality)


def dump(template: IrisTemplate) -> bytes:
    return _HEADER.pack(template.quality) + zlib.compress(template.strip.tobytes(), 1)


def load(stored: bytes) -> IrisTemplate:
    strip = np.frombuffer(zlib.decompress(stored[_HEADER.size :]), np.uint8).reshape(ROWS, COLUMNS)
    return _encoded(strip, *_HEADER.unpack_from(stored))


def _encoded(strip: NDArray[np.uint8], quality: float) -> IrisTemplate:
    return IrisTemplate(strip, strip > 0, quality, encode(strip, strip > 0))
