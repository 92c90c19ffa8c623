"""How often a search is right, among the bench's made-up children.

    python -m tests.benchmarks.identification MANIFEST.csv... [--children 10000] [--strangers 5000]

Each set's fingers are grouped in fours into children. In three rounds, two thirds of them are enrolled from their first
pictures, and all are searched for with each later picture. No finger may be in two of the sets.
"""

import argparse
import shutil
import tempfile
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path

import numpy as np

from kiosk.cli.bench import BENCH_FOLDER
from kiosk.desk import consent, enrolling, records
from kiosk.desk.finding import find
from kiosk.evaluation import bench_register
from kiosk.evaluation.made_templates import make_finger
from kiosk.evaluation.manifest import read_manifest
from kiosk.evaluation.scoring import extract_all
from kiosk.finger.modality import FINGER
from kiosk.identity.decision import FALSE_LIKELY_RATE, Outcome, needed
from kiosk.identity.matching import Probes, examine
from kiosk.identity.modalities import Capture
from kiosk.identity.search import COMPARISONS_PER_ROOT
from kiosk.identity.workers import in_parallel
from kiosk.positions import EYES, FINGERS
from kiosk.register.events import Details

ROUNDS = 3
TAIL_PAIRS = 20_000
FIRST_STRANGER = 10**7
STRANGERS_BRING = (FINGERS[:1], FINGERS[:2], FINGERS, (*FINGERS, *EYES), EYES[:1])


def read_fingers(manifest):
    """Each finger's templates in the manifest's order, None for a refused picture."""
    pictures, fingers = read_manifest(manifest), defaultdict(list)
    for picture, extracted in zip(pictures, extract_all(FINGER, [p.path for p in pictures]), strict=True):
        fingers[picture.identity].append(extracted.template)
    return list(fingers.values())


def in_fours(fingers):
    """Children, each a list of visits, each a list of captures."""
    hands = (fingers[start : start + 4] for start in range(0, len(fingers) - 3, 4))
    return [
        [
            [Capture(at, one) for at, one in zip(FINGERS, visit, strict=True) if one]
            for visit in zip(*hand, strict=False)
        ]
        for hand in hands
    ]


def ways_to_search(captures):
    yield "four fingers", captures
    yield from (("two fingers", captures[start : start + 2]) for start in (0, 2))
    yield from (("one finger", captures[start : start + 1]) for start in range(4))
    yield "four, wrong slots", [Capture(FINGERS[FINGERS.index(c.position) - 1], c.template) for c in captures]
    yield "four, mirrored", [Capture(c.position, FINGER.mirror(c.template)) for c in captures]


def search_real_children(desk, children):
    enrolled_answers, stranger_answers = defaultdict(Counter), defaultdict(Counter)
    agreed = consent.answered(biometrics=True, sharing=False)
    for left_out in range(ROUNDS):
        enrolled = {
            number: enrolling.enrol(desk, Details(), agreed, visits[0], reviewed=enrolling.Review()).child
            for number, visits in enumerate(children)
            if number % ROUNDS != left_out
        }
        for number, visits in enumerate(children):
            for way, captures in (search for visit in visits[1:] for search in ways_to_search(visit)):
                if child := enrolled.get(number):
                    enrolled_answers[way].update(answer_for(desk, child, captures))
                else:
                    stranger_answers[way].update(["searches", find(desk, captures).outcome.value])
        for child in enrolled.values():
            records.erase(desk, child)
    show("Enrolled children", enrolled_answers)
    show("Real strangers", stranger_answers)


def answer_for(desk, child, captures):
    """A full search would at best give this child the evidence of a direct comparison, which bounds what is lost."""
    finding = find(desk, captures)
    ids = [match.child.id for match in finding.candidates]
    yield "searches"
    if finding.outcome is Outcome.LIKELY:
        yield "likely and right" if ids[0] == child.id else "LIKELY AND WRONG"
    else:
        yield "listed" if child.id in ids else "missed"
    if child.id not in ids:
        direct = examine(desk.register, child, Probes(captures))
        if direct.evidence >= needed(FALSE_LIKELY_RATE, finding.searched):
            yield "lost by the first stage"


def search_made_strangers(desk, count):
    answers = defaultdict(Counter)

    def one(number):
        positions = STRANGERS_BRING[number % len(STRANGERS_BRING)]
        return positions, find(desk, bench_register.made_captures(FIRST_STRANGER + number, positions)).outcome

    for positions, outcome in in_parallel(one, range(count)):
        for way in " ".join(positions), "all":
            answers[way].update(["searches", outcome.value])
    show("Made-up strangers", answers)


def compare_tails(sets):
    random = np.random.default_rng(0)
    made = [make_finger(random) for _ in range(2000)]
    real = [one for fingers in sets for _, one in labelled(fingers)]
    strangers = [(a, b) for fingers in sets for (x, a), (y, b) in combinations(labelled(fingers), 2) if x != y]

    def any_of(items):
        return [items[index] for index in random.choice(len(items), TAIL_PAIRS, replace=len(items) < TAIL_PAIRS)]

    print("\nStrangers' scores that 1 in 10, 100 and 1,000 pairs exceed")
    for name, pairs in {
        "real, real": any_of(strangers),
        "real, made": list(zip(any_of(real), any_of(made), strict=True)),
        "made, made": list(zip(any_of(made[::2]), any_of(made[1::2]), strict=True)),
    }.items():
        full = in_parallel(lambda pair: FINGER.compare(*pair), pairs)
        print(
            f"  {name}: {tail(full)}; first stage {tail([rough_score(*pair) for pair in sorted(pairs, key=probe_of)])}"
        )


def screen_among_real_strangers(sets):
    """Made-up prints screen lower than real ones, so the searches above flatter the first stage."""
    true, strangers = [], []
    for fingers in sets:
        owners, templates = zip(*labelled(fingers), strict=True)
        entries = np.array([list(FINGER.index_entry(one)) for one in templates], np.uint8)
        scores = np.array([FINGER.screen(one, entries) for one in templates])
        same = np.equal.outer(owners, owners)
        true.append(scores[same & ~np.eye(len(owners), dtype=bool)])
        strangers.append(scores[~same])
    for children in 10_000, 100_000:
        least = np.quantile(np.concatenate(strangers), 1 - COMPARISONS_PER_ROOT / np.sqrt(children))
        print(f"  among {children} real prints, one finger is shortlisted {np.mean(np.concatenate(true) > least):.1%}")


def labelled(fingers):
    return [(finger, one) for finger, ones in enumerate(fingers) for one in ones if one]


def probe_of(pair):
    return id(pair[0])


def rough_score(probe, reference):
    return FINGER.screen(probe, np.frombuffer(FINGER.index_entry(reference), np.uint8)[None])[0]


def tail(scores):
    return " ".join(f"{score:6.1f}" for score in np.nanquantile(scores, [0.9, 0.99, 0.999]))


def show(title, answers):
    print(f"\n{title}")
    for way, counts in answers.items():
        searches = counts.pop("searches")
        shares = ", ".join(f"{answer} {count} ({count / searches:.1%})" for answer, count in counts.most_common())
        print(f"  {way}, {searches} searches: {shares}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifests", type=Path, nargs="*")
    parser.add_argument("--children", type=int, default=10_000)
    parser.add_argument("--strangers", type=int, default=5000)
    arguments = parser.parse_args()
    kept = BENCH_FOLDER / f"{arguments.children}-children"
    bench_register.build(kept, arguments.children)
    sets = [read_fingers(manifest) for manifest in arguments.manifests]
    # Real fingers go only into a copy, which is deleted.
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(kept, Path(scratch) / "register")
        with bench_register.sign_in(copy) as desk:
            if sets:
                search_real_children(desk, [child for fingers in sets for child in in_fours(fingers)])
                compare_tails(sets)
                screen_among_real_strangers(sets)
            search_made_strangers(desk, arguments.strangers)


if __name__ == "__main__":
    main()
