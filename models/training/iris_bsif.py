"""Learn models/iris-bsif.onnx from drawn irises by ICA: python -m models.training.iris_bsif"""

import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view

from kiosk.iris.baselines.hdbif import FILTER_PX, NETWORK, STRIP_SHAPE
from kiosk.iris.outline import Values
from kiosk.iris.pipeline import read_eye
from kiosk.iris.strip import unwrap
from kiosk.modality import Retake
from kiosk.resources import MODELS
from kiosk.synthetic.eye.photo import draw_eye_photo
from models.training.common import export, start

SEED = 12
FILTERS = 5
IDENTITIES = range(1_000_000, 1_000_200)  # none that the tests or practice draw
PATCHES_PER_EYE = 250
ROUNDS = 200


def cut_patches(identity: int, random: np.random.Generator) -> Values:
    """Flattened patches of bare iris, each row less its mean: every iris has much the same rings."""
    reading = read_eye(draw_eye_photo(identity))
    assert not isinstance(reading, Retake)
    strip, mask = unwrap(reading.grey, reading.eye, *STRIP_SHAPE)
    windows, showing = (sliding_window_view(plane, (FILTER_PX, FILTER_PX)) for plane in (strip, mask))
    rows, columns = random.integers(windows.shape[:2], size=(PATCHES_PER_EYE, 2)).T
    patches = windows[rows, columns][showing[rows, columns].all(axis=(1, 2))]
    return (patches - patches.mean(axis=2, keepdims=True)).reshape(-1, FILTER_PX**2)


def independent_filters(patches: Values, random: np.random.Generator) -> Values:
    """Whiten the strongest principal components, then turn them by symmetric FastICA."""
    variances, axes = np.linalg.eigh(np.cov(patches.T))
    whitening = (axes[:, -FILTERS:] / np.sqrt(variances[-FILTERS:])).T
    white = whitening @ (patches - patches.mean(axis=0)).T
    rotation = np.linalg.qr(random.standard_normal((FILTERS, FILTERS)))[0]
    for _ in range(ROUNDS):
        squashed = np.tanh(rotation @ white)
        step = squashed @ white.T / len(patches) - (1 - squashed**2).mean(axis=1, keepdims=True) * rotation
        left, _, right = np.linalg.svd(step)
        rotation = left @ right
    return (rotation @ whitening).reshape(FILTERS, FILTER_PX, FILTER_PX).astype(np.float32)


def learn() -> None:
    start(SEED)
    random = np.random.default_rng(SEED)
    patches = np.vstack([cut_patches(identity, random) for identity in IDENTITIES])
    bank = torch.nn.Conv2d(1, FILTERS, FILTER_PX, bias=False)
    bank.weight.data = torch.from_numpy(independent_filters(patches, random))[:, None]
    export(bank, torch.zeros(1, 1, *STRIP_SHAPE), MODELS / f"{NETWORK}.onnx", ["responses"], {3: "columns"})


if __name__ == "__main__":
    learn()
