"""Refit models/calibration.json from labelled sets: python -m models.training.calibration finger MANIFEST..."""

import argparse
from pathlib import Path

import msgspec
import numpy as np

from kiosk.evaluation.fitting import fit, measure
from kiosk.evaluation.manifest import read_manifest
from kiosk.identity.calibration import CALIBRATION_FILE, calibrations
from kiosk.identity.decision import FALSE_LIKELY_RATE, LEAST_SEARCHED, needed
from kiosk.identity.modalities import modality_of
from kiosk.positions import Trait


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trait", type=Trait, choices=list(Trait))
    parser.add_argument("manifests", type=Path, nargs="+", help="one per sensor; pairs are never formed across them")
    arguments = parser.parse_args()

    modality = modality_of(arguments.trait)
    sets = [measure(modality, read_manifest(manifest)) for manifest in arguments.manifests]
    calibration = fit(modality.version, sets)
    CALIBRATION_FILE.write_bytes(msgspec.json.encode({**calibrations(), arguments.trait: calibration}) + b"\n")

    print(calibration)
    for manifest, one in zip(arguments.manifests, sets, strict=True):
        evidences = np.array([calibration.evidence(score) for score in one.pairs.genuine])
        print(
            f"{manifest.parent.name}: the best of {len(one.pairs.impostor)} strangers has evidence",
            f"{calibration.evidence(one.pairs.impostor[-1]):.1f};",
            f"{np.mean(evidences >= needed(FALSE_LIKELY_RATE, LEAST_SEARCHED)):.1%} of true pairs are likely alone,",
            f"and, with the spoilt ones, {np.mean(one.genuine_quality >= calibration.good_quality):.1%} are good",
        )


if __name__ == "__main__":
    main()
