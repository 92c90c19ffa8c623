"""How many planted copies the leakage filter catches, and how many new eyes it lets through.

    python -m tests.benchmarks.leakage MANIFEST.csv

Every other child in the set stands for the training set, and the rest for new eyes.
"""

import shutil
import sys
import tempfile
from pathlib import Path

import cv2

from kiosk.evaluation.leakage import is_safe, read_training_eyes
from kiosk.evaluation.manifest import read_manifest
from kiosk.images import read_image
from tests.evaluation.spoiling import COPIES

PLANTED = 40


def some(items):
    return items[:: max(1, len(items) // PLANTED)][:PLANTED]


def main(manifest, folder):
    pictures = read_manifest(manifest)
    trained_on = sorted({picture.subject for picture in pictures})[::2]
    for row, picture in enumerate(pictures):
        if picture.subject in trained_on:
            shutil.copy(picture.path, folder / f"{row}{picture.path.suffix}")
    training = read_training_eyes(folder)
    originals = [cv2.resize(read_image(eye.path), (640, 480)) for eye in some(training)]
    print(f"{len(training)} training pictures")
    for name, copy in COPIES.items():
        caught = sum(not is_safe(copy(original), training) for original in originals)
        print(f"{name}: {caught} of {len(originals)} caught", flush=True)
    new = some([picture for picture in pictures if picture.subject not in trained_on])
    print(f"new eyes: {sum(is_safe(read_image(picture.path), training) for picture in new)} of {len(new)} pass")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
