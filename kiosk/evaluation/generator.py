"""Eyes from a generator that a site trained on its own pictures, less any that could give a child away."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import onnxruntime

from kiosk.errors import Refusal
from kiosk.evaluation.leakage import is_safe, read_training_eyes
from kiosk.identity.workers import THREADS, in_parallel
from kiosk.images import Image
from kiosk.progress import Progress, silent
from kiosk.synthetic.eye.photo import FRAME_PX
from kiosk.synthetic.noise import to_bytes

TRAINED_ON = "trained_on"  # the model's note of its training pictures: their digests, with spaces between
JITTER = 0.05  # of the input, between two samples of one identity
MOST_TURN_DEGREES, MOST_ZOOM = 8, 1.08
MOST_TRIES_EACH, SPARE_TRIES = 10, 40  # the paper kept one sample in five


class Generator:
    """An ONNX model from a row of normal random numbers to a grey square between -1 and 1."""

    def __init__(self, file: Path, training_folder: Path, progress: Progress = silent) -> None:
        weights = file.read_bytes()
        try:
            self._session = onnxruntime.InferenceSession(weights, providers=["CPUExecutionProvider"])
            trained_on = set(self._session.get_modelmeta().custom_metadata_map[TRAINED_ON].split())
        except Exception as error:  # onnxruntime's own errors share no other base
            raise Refusal("{file} is not a generator that the eye_gan recipe made.", file=file.name) from error
        self._training = read_training_eyes(training_folder, progress)
        if missing := trained_on - {eye.digest for eye in self._training}:
            raise Refusal(
                "{folder} lacks {count} of the pictures that this generator was trained on, so leaks cannot be found.",
                folder=training_folder.name,
                count=len(missing),
            )
        self.dropped = 0

    def safe_identities(self, count: int, samples: int, seed: int) -> Iterator[list[Image]]:
        """The samples of each new identity. One unsafe sample drops its whole identity."""
        kept = 0

        def draw_safe(number: int) -> list[Image] | None:
            frames = self.draw(np.random.default_rng((seed, number)), samples)
            return frames if all(is_safe(frame, self._training) for frame in frames) else None

        for first in range(0, MOST_TRIES_EACH * count + SPARE_TRIES, THREADS):
            for frames in in_parallel(draw_safe, range(first, first + THREADS)):
                if frames is None:
                    self.dropped += 1
                    continue
                yield frames
                if (kept := kept + 1) == count:
                    return
        raise Refusal(
            "Only {kept} of {tried} generated eyes were readable and unlike every training eye, so none was saved.",
            kept=kept,
            tried=kept + self.dropped,
        )

    def draw(self, random: np.random.Generator, samples: int) -> list[Image]:
        """Unfiltered pictures of one identity, each turned and zoomed a little."""
        identity, frames = random.standard_normal((1, self._session.get_inputs()[0].shape[1])), []
        for _ in range(samples):
            numbers = (identity + random.normal(0, JITTER, identity.shape)).astype(np.float32)
            square = self._session.run(None, {"input": numbers})[0][0, 0]
            frame = cv2.resize(127.5 * (square + 1), FRAME_PX, interpolation=cv2.INTER_CUBIC)
            turn, zoom = random.uniform(-MOST_TURN_DEGREES, MOST_TURN_DEGREES), random.uniform(1, MOST_ZOOM)
            pose = cv2.getRotationMatrix2D((FRAME_PX[0] / 2, FRAME_PX[1] / 2), turn, zoom)
            frames.append(to_bytes(cv2.warpAffine(frame, pose, FRAME_PX, borderMode=cv2.BORDER_REPLICATE)))
        return frames
