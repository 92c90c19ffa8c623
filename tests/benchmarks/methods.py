"""The table in docs/methods.md: every method, run now, beside the peers' recorded figures in peers.csv.

    python -m tests.benchmarks.methods SETS [--modality finger|iris]

SETS holds a folder for each set, with its manifest.csv. Times are CPU time, on the first set of each trait.
"""

import argparse
import csv
from pathlib import Path

import cv2

from kiosk.evaluation.evaluate import evaluate, summarise
from kiosk.evaluation.manifest import read_pictures
from kiosk.evaluation.methods import ALL, methods_named
from kiosk.positions import Trait

SETS = {
    Trait.FINGER: ("infant-fingers", "infant-fingers-hard", "phone-photos", "fvc2002-db1b"),
    Trait.IRIS: ("infant-eyes", "casia-interval", "casia-lamp", "mmu1"),
}


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def print_methods(trait, folder):
    sets = [read_pictures(folder / name) for name in SETS[trait]]
    for name, method in methods_named(trait, [ALL]).items():
        summaries = [summarise(evaluate(method, pictures)) for pictures in sets]
        rates = (f"{summary.eer:.2f} / {summary.fnmr:.1f}" for summary in summaries)
        print_row(f"`{name}`", *rates, f"{summaries[0].extract_ms:.0f}", f"{summaries[0].compare_us:.0f}")


def print_peers(trait):
    with Path(__file__).with_name("peers.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["set"] in SETS[trait]]
    rates = {(row["peer"], row["set"]): f"{row['eer']} / {float(row['fnmr']):.1f}" for row in rows}
    for peer in dict.fromkeys(row["peer"] for row in rows):
        print_row(peer, *(rates[peer, name] for name in SETS[trait]), "", "")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", type=Path)
    parser.add_argument("--modality", type=Trait, choices=list(Trait))
    options = parser.parse_args()
    cv2.setNumThreads(1)
    print_row("Method", *["EER / FNMR"] * 4, "Extract (ms)", "Compare (µs)")
    print_row("---", *["--:"] * 6)
    for trait in [options.modality] if options.modality else Trait:
        print_row(f"**{trait.title()}**", *(f"**{name}**" for name in SETS[trait]), "", "")
        print_methods(trait, options.sets)
        print_peers(trait)


if __name__ == "__main__":
    main()
