"""ISO/IEC 29794-6 quality metrics, as open implementations state them. docs/iris.md lists our departures."""

import cv2
import numpy as np

from kiosk.images import Image
from kiosk.iris.outline import ANGLES, Outline, Values, sample
from kiosk.iris.segmentation import Eye
from kiosk.iris.strip import Mask

_QUARTER_KERNEL = [[0, 1, 1, 2, 2], [1, 2, 4, 5, 5], [1, 4, 5, 3, 0], [2, 5, 3, -12, -24], [2, 5, 0, -24, -40]]
SHARPNESS_KERNEL = np.pad(np.array(_QUARTER_KERNEL, np.float32), (0, 4), "reflect")
HALF_SHARP_POWER = 1_800_000
_BESIDE = ANGLES[(np.sin(ANGLES) > -0.3) & (np.sin(ANGLES) < 0.6)]  # where the lids leave sclera showing


def metrics(grey: Image, eye: Eye, mask: Mask) -> dict[str, float]:
    """Each from 0 to 100, except the radius (pixels), grey-scale utilisation (bits) and motion blur (a ratio)."""
    pupil, iris, sclera = region_greys(grey, eye)
    stock_contrast = abs(sclera - iris) / (sclera + iris - 2 * pupil) if pupil < min(iris, sclera) else 0
    pupil_contrast = abs(iris - pupil) / (20 + pupil)
    return {
        "usable_iris_area": 100 * usable_area(eye, mask),
        "iris_sclera_contrast": 100 * stock_contrast,
        "iris_sclera_contrast_any_pupil": 100 * edge_contrast(iris, sclera),
        "iris_pupil_contrast": 100 * pupil_contrast / (0.75 + pupil_contrast),
        "grey_scale_utilisation": grey_scale_utilisation(grey),
        "iris_radius": eye.iris.radius,
        "pupil_iris_ratio": 100 * eye.dilation,
        "iris_pupil_concentricity": 100 * max(0, 1 - eye.pupil.distance_px(eye.iris) / eye.iris.radius),
        "margin_adequacy": 100 * margin_adequacy(grey, eye.iris),
        "sharpness": sharpness(grey),
        "motion_blur": motion_blur(grey, eye.iris),
    }


def usable_area(eye: Eye, mask: Mask) -> float:
    """The share of the iris that shows. Outer rows of the strip cover more of it."""
    return float(np.average(mask.mean(1), weights=np.linspace(eye.dilation, 1, len(mask))))


def region_greys(grey: Image, eye: Eye) -> tuple[float, float, float]:
    """The median grey of the pupil, the iris and the sclera."""

    def ring(outline: Outline, inner: float, outer: float, angles: Values) -> tuple[Values, Values]:
        return outline.points(angles, outline.radius * (np.linspace(inner, outer, 6)[:, None] - 1))

    def median_showing(x: Values, y: Values) -> float:
        greys, showing = sample(grey, x, y), eye.view.usable(x, y) > 0.5
        return float(np.median(greys[showing] if showing.any() else greys))

    pupil = median_showing(*ring(eye.pupil, 0.2, 0.8, ANGLES))
    iris = median_showing(*ring(eye.iris, min((1 + eye.dilation) / 2, 0.9), 0.9, ANGLES))
    return pupil, iris, float(np.median(sample(grey, *ring(eye.iris, 1.1, 1.2, _BESIDE))))


def edge_contrast(iris: float, neighbour: float) -> float:
    """A departure: the standard takes the pupil for black, and gives 0 when it is brighter than the iris."""
    return abs(neighbour - iris) / max(neighbour + iris, 1)


def grey_scale_utilisation(grey: Image) -> float:
    shares = cv2.calcHist([grey], [0], None, [256], [0, 256]).ravel() / grey.size
    return float(-(shares * np.log2(np.maximum(shares, 1e-12))).sum())


def margin_adequacy(grey: Image, iris: Outline) -> float:
    height, width = grey.shape
    sideways = (min(iris.x, width - iris.x) - iris.radius) / (0.6 * iris.radius)
    upright = (min(iris.y, height - iris.y) - iris.radius) / (0.2 * iris.radius)
    return max(0, min(sideways, upright, 1))


def sharpness(grey: Image) -> float:
    power = float(np.square(cv2.filter2D(grey, cv2.CV_32F, SHARPNESS_KERNEL)[4:-4:4, 4:-4:4]).mean())
    return 100 * power**2 / (power**2 + HALF_SHARP_POWER**2)


def motion_blur(grey: Image, iris: Outline) -> float:
    """A departure: how much steeper the eye's edges are one way than the other. It is 1 with no smear."""
    steps = np.linspace(-0.7, 0.7, 128) * iris.radius
    patch = cv2.GaussianBlur(sample(grey, *np.meshgrid(iris.x + steps, iris.y + steps)).astype(np.float32), (0, 0), 1)
    slopes = np.reshape(np.gradient(patch), (2, -1))
    least, most = np.linalg.eigvalsh(slopes @ slopes.T + 1e-3 * np.eye(2))
    return float(np.sqrt(most / least))
