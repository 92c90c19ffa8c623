"""Our iris recogniser beside open-iris's encoder and matcher, on the same pictures in the same run.

    python -m tests.benchmarks.irises MANIFEST.csv... [--open-iris PYTHON] [--strangers N]

PYTHON is an interpreter with `pip install open-iris==1.11.2`, whose old pins need an environment of their own. It is
given our segmentation. Its matcher is slow, so both are compared on every true pair and on N pairs of strangers.
Times are CPU time on one thread.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

import cv2
import numpy as np

from kiosk.evaluation.manifest import read_manifest
from kiosk.images import read_image
from kiosk.iris.modality import IRIS
from kiosk.iris.pipeline import read_eye
from kiosk.iris.strip import unwrap
from kiosk.iris.template import template_from
from kiosk.modality import Retake
from tests.benchmarks.fingers import all_pairs, rates, timed

PEERS_STRIP = 128, 512


def ours(frame):
    template = IRIS.extract(frame)
    return None if isinstance(template, Retake) else template


def screening(templates, identities):
    """How often a true pair's rough score beats all but one in a thousand strangers', and how fast it is."""
    entries = np.array([list(IRIS.index_entry(template)) for template in templates], np.uint8)
    rough, same = np.array([IRIS.screen(probe, entries) for probe in templates]), identities[:, None] == identities
    kept = (rough[same & ~np.eye(len(same), dtype=bool)] > np.quantile(rough[~same], 0.999)).mean()
    many = np.resize(entries, (200_000, IRIS.entry_bytes))
    screen_us = 1e6 * timed(lambda probe: IRIS.screen(probe, many), templates[:5])[1] / 5 / len(many)
    print(f"  screening keeps {100 * kept:.1f}% of true pairs in the best 0.1%, at {screen_us:.2f} us an entry")


def sampled_pairs(identities, strangers):
    pairs = np.column_stack(np.triu_indices(len(identities), 1))
    same = identities[pairs[:, 0]] == identities[pairs[:, 1]]
    return np.vstack([pairs[same], np.random.default_rng(0).permutation(pairs[~same])[:strangers]]), same.sum()


def equal_error_percent(scores, true_pairs):
    true, strangers = np.split(np.nan_to_num(scores, nan=-1), [true_pairs])
    return 100 * min(max((true < limit).mean(), (strangers >= limit).mean()) for limit in true)


def beside_open_iris(python, frames, templates, identities, strangers):
    pairs, true_pairs = sampled_pairs(identities, strangers)
    unwrapped = [unwrap(reading.grey, reading.eye, *PEERS_STRIP) for reading in map(read_eye, frames)]
    with tempfile.TemporaryDirectory() as folder:
        given, results = Path(folder, "strips.npz"), Path(folder, "results.npz")
        strips = [cv2.convertScaleAbs(strip) for strip, _ in unwrapped]
        np.savez(given, strips=strips, masks=[mask for _, mask in unwrapped], pairs=pairs)
        subprocess.run([python, Path(__file__).with_name("open_iris.py"), given, results], check=True)
        theirs = dict(np.load(results))
    encode_s = timed(lambda one: template_from(one.strip, one.mask), templates)[1] / len(templates)
    scores, compare_s = timed(lambda pair: IRIS.compare(templates[pair[0]], templates[pair[1]]), pairs.tolist())
    our_rate, their_rate = (equal_error_percent(each, true_pairs) for each in (scores, theirs["scores"]))
    print(
        f"  on {len(pairs)} pairs, our EER is {our_rate:.2f}% and open-iris's {their_rate:.2f}%;"
        f" it takes {theirs['encode_s'] / encode_s:.0f} times as long to encode,"
        f" and {theirs['compare_s'] * len(pairs) / compare_s:.0f} times to compare"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("manifests", nargs="+", type=Path)
    parser.add_argument("--open-iris", metavar="PYTHON")
    parser.add_argument("--strangers", type=int, default=3000)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    for manifest in options.manifests:
        pictures = read_manifest(manifest)
        frames, identities = [read_image(one.path) for one in pictures], [one.identity for one in pictures]
        templates, extract_s = timed(ours, frames)
        scores, compare_s = all_pairs(IRIS.compare, templates, templates)
        usable = [index for index, template in enumerate(templates) if template]
        print(
            f"{manifest.parent.name}: {len(usable)} of {len(frames)} pictures accepted\n  {rates(scores, identities)}"
            f"  extract {1e3 * extract_s / len(frames):.1f} ms"
            f"  compare {1e6 * compare_s / np.isfinite(scores).sum():.1f} us"
        )
        frames, templates = [frames[index] for index in usable], [templates[index] for index in usable]
        screening(templates, np.array(identities)[usable])
        if options.open_iris:
            beside_open_iris(options.open_iris, frames, templates, np.array(identities)[usable], options.strangers)


if __name__ == "__main__":
    main()
