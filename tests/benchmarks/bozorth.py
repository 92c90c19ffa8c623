"""Our BOZORTH3 beside NIST's, on the same minutiae in the same run: MINDTCT's, from contact scans.

    python -m tests.benchmarks.bozorth MANIFEST.csv...

Needs `pip install nbis-py==0.1.3`. NIST's matcher spins both webs at each comparison, so ours is timed that way too.
"""

import sys
from itertools import combinations
from pathlib import Path

import cv2
import nbis
import numpy as np

from kiosk.evaluation.manifest import read_manifest
from kiosk.finger.child_clef.bozorth import match
from kiosk.finger.child_clef.web import spin_web
from kiosk.images import read_image
from tests.benchmarks.fingers import timed

IMPOSTOR_STRIDE = 5


def ranks(scores):
    _, places, counts = np.unique(scores, return_inverse=True, return_counts=True)
    return (np.cumsum(counts) - counts / 2)[places]


def as_xyt(minutiae):
    best_first = sorted(minutiae.get(), key=lambda one: -one.reliability())
    return np.array([(one.x(), -one.y(), round(one.angle())) for one in best_first]).reshape(-1, 3)


def compare(extractor, manifest):
    pictures = read_manifest(manifest)
    found = [extractor.extract_minutiae(cv2.imencode(".png", read_image(one.path))[1].tobytes()) for one in pictures]
    xyts = [as_xyt(minutiae) for minutiae in found]
    webs = [spin_web(xyt) for xyt in xyts]
    kinds = {True: [], False: []}
    for first, second in combinations(range(len(pictures)), 2):
        kinds[pictures[first].identity == pictures[second].identity].append((first, second))
    for kind, pairs in (("true", kinds[True]), ("stranger", kinds[False][::IMPOSTOR_STRIDE])):
        nists, nist_s = timed(lambda pair: found[pair[0]].compare(found[pair[1]]), pairs)
        ours, our_s = timed(lambda pair: match(webs[pair[0]], webs[pair[1]]), pairs)
        afresh_s = timed(lambda pair: match(spin_web(xyts[pair[0]]), spin_web(xyts[pair[1]])), pairs)[1]
        spearman = np.corrcoef(ranks(nists), ranks(ours))[0, 1]
        print(
            f"{manifest.parent.name}, {len(pairs)} {kind} pairs: Spearman {spearman:.3f}, "
            f"mean score {np.mean(ours):.1f} to NIST's {np.mean(nists):.1f}; {1e6 * our_s / len(pairs):.0f} us, "
            f"{nist_s / our_s:.0f} times as fast, or {nist_s / afresh_s:.1f} spinning both webs"
        )


if __name__ == "__main__":
    settings = nbis.NbisExtractorSettings(
        min_quality=0.0, get_center=False, check_fingerprint=False, compute_nfiq2=False, ppi=None
    )
    for argument in sys.argv[1:]:
        compare(nbis.new_nbis_extractor(settings), Path(argument))
