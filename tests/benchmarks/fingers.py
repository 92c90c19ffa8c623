"""Our finger recogniser beside NBIS and LEADER, on the same pictures in the same run.

    python -m tests.benchmarks.fingers MANIFEST.csv... [--without-peers] [--stress]

The peers need `pip install nbis-py==0.1.3 pyfing keras torch scipy`, in an environment of their own. They cannot find
a fingertip, so they are given ours, cut out, scaled to 500 dpi and equalised; that is not counted in their time.
LEADER only extracts, and is paired here with BOZORTH3. Times are CPU time on one thread.
"""

import argparse
import os
import struct
import time
from itertools import combinations
from pathlib import Path

import cv2
import numpy as np

from kiosk.evaluation.manifest import read_manifest
from kiosk.evaluation.rates import equal_error_rate, miss_rate_at, pairs_of
from kiosk.finger.extract import read_finger
from kiosk.finger.modality import FINGER
from kiosk.finger.planes import CLARITY, FIELD_STEP_PX, PERIOD_PX
from kiosk.finger.template import build_template
from kiosk.images import read_image
from kiosk.modality import Retake

PEERS_PERIOD_PX = 9.0
INFANT_MINUTIAE = 20


def timed(function, items):
    function(items[0])  # loads models and compiled code
    began = time.process_time()
    return [function(item) for item in items], time.process_time() - began


def all_pairs(compare, probes, references):
    scores = np.full((len(probes), len(probes)), np.nan, np.float32)
    usable = [(a, b) for a, b in combinations(range(len(probes)), 2) if probes[a] and references[b]]
    scores[tuple(np.transpose(usable))], spent_s = timed(lambda ab: compare(probes[ab[0]], references[ab[1]]), usable)
    return scores, spent_s


def rates(scores, identities):
    pairs = pairs_of(scores, identities)
    return f"EER {100 * equal_error_rate(pairs):5.2f}%  FNMR {100 * miss_rate_at(pairs, 0.001):5.2f}%"


def run(name, extract, compare, pictures, identities):
    templates, extract_s = timed(extract, pictures)
    scores, compare_s = all_pairs(compare, templates, templates)
    print(
        f"  {name:18}{rates(scores, identities)}  extract {1e3 * extract_s / len(pictures):6.1f} ms"
        f"  compare {1e6 * compare_s / np.isfinite(scores).sum():5.0f} us  in all {extract_s + compare_s:6.1f} s",
        flush=True,
    )
    return templates, scores, extract_s, extract_s + compare_s


def ours(frame):
    template = FINGER.extract(frame)
    return None if isinstance(template, Retake) else template


def crop_for_peers(frame):
    reading = read_finger(frame)
    if isinstance(reading, Retake):
        return np.full((300, 300), 255, np.uint8)
    polarity = 1 if reading.tip.radius_px is None else -1  # ridges are bright in a photo, and must be dark
    zoom = PEERS_PERIOD_PX / (PERIOD_PX * reading.ridges.stretch)
    grey = (128 + 70 * polarity * reading.ridges.seen).clip(0, 255).astype(np.uint8)
    return cv2.resize(grey, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)


def iso_record(minutiae, shape):
    """nbis-py's own dialect of ISO/IEC 19794-2:2005, which is how it takes other extractors' minutiae."""
    body = struct.pack(">2xHH7xB", shape[1], shape[0], len(minutiae))
    for one in minutiae:
        kind, angle = 1 if one.type == "E" else 2, round(one.direction * 128 / np.pi) % 256
        body += struct.pack(">HHBB", kind << 14 | one.x, one.y, angle, round(63 * one.quality))
    return b"FMR\0 20\0" + struct.pack(">I", 12 + len(body)) + body


def peers():
    os.environ["KERAS_BACKEND"] = "torch"
    import nbis
    import pyfing
    import torch

    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    settings = nbis.NbisExtractorSettings(
        min_quality=0.0, get_center=False, check_fingerprint=False, compute_nfiq2=False, ppi=None
    )
    extractor = nbis.new_nbis_extractor(settings)

    def mindtct(crop):
        return extractor.extract_minutiae(cv2.imencode(".png", crop)[1].tobytes())

    def leader(crop):
        return extractor.load_iso_19794_2_2005(iso_record(pyfing.minutiae_extraction(crop)[:150], crop.shape))

    return {"NBIS": mindtct, "LEADER+BOZORTH3": leader}


def infant_sized(template, random):
    """Only a disc near the middle of the print, holding as few minutiae as a newborn's finger gives."""
    clarity = template.field[..., CLARITY].astype(float)
    y, x = np.indices(clarity.shape) * FIELD_STEP_PX
    middle = np.average(x + 1j * y, weights=clarity) + complex(*random.normal(0, 12, 2))
    distances = np.abs(template.minutiae[:, 0] + 1j * template.minutiae[:, 1] - middle)
    radius = np.sort(distances)[:INFANT_MINUTIAE][-1] + 4
    field = template.field * (np.abs(x + 1j * y - middle) < radius + 4)[..., None]
    return build_template(template.minutiae[distances < radius], field, template.quality)


def grown_and_turned(frame, random):
    height, width = frame.shape[:2]
    side = round(1.6 * np.hypot(height, width))
    motion = cv2.getRotationMatrix2D((width / 2, height / 2), random.uniform(0, 360), 1.6)
    motion[:, 2] += (side - width) / 2, (side - height) / 2
    return cv2.warpAffine(frame, motion, (side, side), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


def stress(frames, templates, scores, identities):
    random = np.random.default_rng(0)
    qualities = np.array([template.quality if template else 0 for template in templates])
    for share in (0.02, 0.05, 0.1, 0.2):
        least = np.quantile(qualities, share)
        kept = [name if quality >= least else None for name, quality in zip(identities, qualities, strict=True)]
        print(f"  worst {share:3.0%} refused {rates(scores, kept)}  (quality under {least:.2f})")
    small = [template and infant_sized(template, random) for template in templates]
    print(f"  {'20 minutiae':18}{rates(all_pairs(FINGER.compare, small, small)[0], identities)}", flush=True)
    grown = [ours(grown_and_turned(frame, random)) for frame in frames]
    print(f"  {'1.6 times, turned':18}{rates(all_pairs(FINGER.compare, grown, templates)[0], identities)}")
    print(f"  live feedback at {len(frames) / timed(FINGER.assess, frames)[1]:.0f} frames a second")
    entries = np.array([list(FINGER.index_entry(template)) for template in templates if template], np.uint8)
    entries, probes = np.resize(entries, (100_000, FINGER.entry_bytes)), list(filter(None, templates))[::10]
    screen_s = timed(lambda probe: FINGER.screen(probe, entries), probes)[1]
    print(f"  screening at {1e6 * screen_s / len(probes) / len(entries):.2f} us an entry")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("manifests", nargs="+", type=Path)
    parser.add_argument("--without-peers", action="store_true")
    parser.add_argument("--stress", action="store_true", help="also error versus reject, small prints and growth")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    for manifest in options.manifests:
        pictures = read_manifest(manifest)
        frames, identities = [read_image(one.path) for one in pictures], [one.identity for one in pictures]
        print(f"{manifest.parent.name}: {len(frames)} pictures")
        templates, scores, our_extract_s, our_total_s = run("Infant ID Kiosk", ours, FINGER.compare, frames, identities)
        if options.stress:
            stress(frames, templates, scores, identities)
        if not options.without_peers:
            crops = [crop_for_peers(frame) for frame in frames]
            for name, extract in peers().items():
                *_, extract_s, total_s = run(name, extract, lambda a, b: a.compare(b), crops, identities)
                print(
                    f"    ours over its: {our_extract_s / extract_s:.3f} to extract, {our_total_s / total_s:.3f} in all"
                )


if __name__ == "__main__":
    main()
