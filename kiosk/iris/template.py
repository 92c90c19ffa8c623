"""What is kept of an eye: the unrolled iris and its mask, from which any later matcher can make its own code."""

import struct
import zlib
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from kiosk.iris.code import Code, encode
from kiosk.iris.outline import Values
from kiosk.iris.strip import COLUMNS, ROWS, Mask
from kiosk.iris.traces import SIDE, Traces

MEAN_GREY = 100  # a strip is scaled to this, so that a dark iris keeps its detail in 8 bits
_HEADER = struct.Struct("<5d")  # quality, noise share, and the iris's circle


@dataclass(frozen=True, eq=False)
class IrisTemplate:
    strip: NDArray[np.uint8]  # ROWS x COLUMNS of grey, and 0 where the iris is hidden
    mask: Mask  # true where it shows
    quality: float
    traces: Traces
    code: Code = field(repr=False)


def template_from(strip: Values, mask: Mask, quality: float = 1.0, traces: Traces | None = None) -> IrisTemplate:
    """The template of a ROWS x COLUMNS strip of grey levels, at any exposure."""
    gain = MEAN_GREY / max(float(strip[mask].mean()), 1) if mask.any() else 0.0
    return _encoded(np.clip(strip * gain + 0.5, 1, 255).astype(np.uint8) * mask, quality, traces or Traces())


def mirror(template: IrisTemplate) -> IrisTemplate:
    """A left-right mirror sends the angle t to 180 degrees less t."""
    x, y, radius = template.traces.circle_px
    traces = Traces((-x, y, radius), template.traces.noise_share, template.traces.overlay[:, ::-1].copy())
    return _encoded(np.roll(template.strip[:, ::-1], COLUMNS // 2, axis=1), template.quality, traces)


def dump(template: IrisTemplate) -> bytes:
    header = _HEADER.pack(template.quality, template.traces.noise_share, *template.traces.circle_px)
    return header + zlib.compress(template.strip.tobytes() + template.traces.overlay.tobytes(), 1)


def load(stored: bytes) -> IrisTemplate:
    quality, noise_share, x, y, radius = _HEADER.unpack_from(stored)
    body = np.frombuffer(zlib.decompress(stored[_HEADER.size :]), np.uint8).copy()
    strip, overlay = body[: ROWS * COLUMNS].reshape(ROWS, COLUMNS), body[ROWS * COLUMNS :].view(np.int8)
    return _encoded(strip, quality, Traces((x, y, radius), noise_share, overlay.reshape(SIDE, SIDE)))


def _encoded(strip: NDArray[np.uint8], quality: float, traces: Traces) -> IrisTemplate:
    mask = strip > 0
    return IrisTemplate(strip, mask, quality, traces, encode(strip, mask))
