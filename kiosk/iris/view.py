"""One look by the segmenter at a window of the frame."""

import math
from dataclasses import dataclass
from enum import IntEnum

import cv2
import numpy as np

from kiosk.images import Image
from kiosk.inference import session
from kiosk.iris.outline import Outline, Values, fit_outline, sample

MODEL = "iris-segmenter"


class Layer(IntEnum):
    DISC = 0  # the whole iris and pupil, hidden or not
    PUPIL = 1
    VISIBLE = 2  # the disc between the lids
    CLUTTER = 3  # lashes and reflections


@dataclass(frozen=True)
class View:
    """The network's logits. Its pixel (column, row) lies at `origin + scale * (column, row)` in the frame."""

    logits: Values
    origin: tuple[float, float]
    scale: float

    def probability(self, layer: Layer, x: Values, y: Values) -> Values:
        logits = sample(self.logits[layer], (x - self.origin[0]) / self.scale, (y - self.origin[1]) / self.scale)
        return 1 / (1 + np.exp(-np.maximum(logits, -30)))

    def between_lids(self, x: Values, y: Values) -> Values:
        return self.probability(Layer.VISIBLE, x, y) / np.maximum(self.probability(Layer.DISC, x, y), 0.3)

    def usable(self, x: Values, y: Values) -> Values:
        """The probability that points on the disc are under no lid, lash or reflection."""
        return self.between_lids(x, y) * (1 - self.probability(Layer.CLUTTER, x, y))

    def doubt(self, layer: Layer, outline: Outline) -> float:
        """How wide a band about the outline the network is unsure of, in the frame's pixels."""
        probability = 1 / (1 + np.exp(-np.abs(self.logits[layer])))
        return float((probability * (1 - probability)).sum()) * self.scale**2 / (2 * math.pi * outline.radius)

    def find_disc(self) -> Outline | None:
        return self._surest_blob(self.logits[Layer.DISC], self.logits[Layer.DISC] > 0)

    def find_pupil(self, disc: Outline) -> Outline | None:
        """Every iris has a pupil, so a faint one will do."""
        logits = self.logits[Layer.PUPIL]
        x = self.origin[0] + self.scale * np.arange(logits.shape[1])
        y = self.origin[1] + self.scale * np.arange(logits.shape[0])[:, None]
        inside = (x - disc.x) ** 2 + (y - disc.y) ** 2 < (0.92 * disc.radius) ** 2
        least = np.clip(logits[inside].max(initial=-9) - 1.5, -3, 0)
        return self._surest_blob(logits, inside & (logits > least))

    def trace(self, layer: Layer, rough: Outline, roundness: float) -> Outline:
        """Fit the layer's half-probability contour, trusting its hidden parts less."""
        steps, step_px = 41, 0.02 * rough.radius
        grown_px = step_px * (np.arange(steps, dtype=np.float32)[:, None] - steps // 2)
        inside = self.probability(layer, *rough.points(grown_px=grown_px))
        x, y = rough.points(grown_px=step_px * (inside.sum(0) - steps / 2))
        just_inside = rough.x + 0.92 * (x[None] - rough.x), rough.y + 0.92 * (y[None] - rough.y)
        return fit_outline(x, y, 0.15 + self.probability(Layer.VISIBLE, *just_inside)[0], rough, roundness)

    def _surest_blob(self, logits: Values, found: Values) -> Outline | None:
        """The circle with that blob's centre and area."""
        count, labels, statistics, centres = cv2.connectedComponentsWithStats(found.view(np.uint8))
        if count < 2:
            return None
        best = 1 + np.bincount(labels.ravel(), np.maximum(logits, 0.1).ravel())[1:].argmax()
        x, y = (self.origin + self.scale * centres[best]).tolist()
        return Outline(x, y, self.scale * math.sqrt(statistics[best, cv2.CC_STAT_AREA] / math.pi))


def look(grey: Image, centre: tuple[float, float], scale: float, size: tuple[int, int], mirrored: bool = False) -> View:
    """Run the network on a window of `size` of its own pixels, each `scale` of the frame's."""
    origin = centre[0] - scale * (size[0] - 1) / 2, centre[1] - scale * (size[1] - 1) / 2
    fineness = min(math.ceil(scale), 4)  # sample more finely and average down, so that shrinking does not alias
    step = scale / fineness
    inset = (scale - step) / 2
    placing = np.array([[step, 0, origin[0] - inset], [0, step, origin[1] - inset]])
    flags, fine_size = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, (size[0] * fineness, size[1] * fineness)
    fine = cv2.warpAffine(grey, placing, fine_size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    window = cv2.resize(fine.astype(np.float32), size, interpolation=cv2.INTER_AREA)
    mean, deviation = cv2.meanStdDev(window)
    window = (window - mean.item()) / (deviation.item() + 1e-3)
    direction = -1 if mirrored else 1
    logits = session(MODEL).run(None, {"input": window[None, None, :, ::direction].copy()})[0][0]
    return View(np.ascontiguousarray(logits[..., ::direction]), origin, scale)
