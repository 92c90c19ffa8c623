"""The captures at the desk against one child's samples: which go with which, and what they add up to."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from kiosk.identity.calibration import best_of, calibrations, fused
from kiosk.identity.modalities import Capture, modality_of
from kiosk.modality import Template
from kiosk.positions import Position, Trait
from kiosk.register.child import Child
from kiosk.register.register import Register

AGREES = 4.0  # evidence from which one comparison counts as a match
DIFFERS = 2.0  # below this, two good samples are of different fingers; calibration measures "good" against it
SAME_FINGER = 6.0  # one in a million, which leaves room for the likeness of one hand's fingers
MISHAP = 2.0  # charged for a wrong slot or a mirrored camera, so that these add only a few percent to false matches


@dataclass(frozen=True)
class Pairing:
    captured: Position
    enrolled: Position
    mirrored: bool = False

    @property
    def misplaced(self) -> bool:
        return self.captured != self.enrolled


@dataclass(frozen=True)
class Comparison:
    pairing: Pairing
    evidence: float
    good: bool  # both sides are good enough that one finger would have matched

    @property
    def agrees(self) -> bool:
        return self.evidence >= AGREES

    @property
    def differs(self) -> bool:
        return self.good and self.evidence < DIFFERS

    @property
    def worth(self) -> float:
        return self.evidence - MISHAP * self.pairing.misplaced


@dataclass(frozen=True)
class Match:
    child: Child
    evidence: float  # of all the comparisons together
    comparisons: tuple[Comparison, ...]  # no capture and no enrolled position is in two of them

    @property
    def agreeing(self) -> list[Position]:
        return [one.pairing.captured for one in self.comparisons if one.agrees]

    @property
    def differing(self) -> list[Position]:
        return [one.pairing.captured for one in self.comparisons if one.differs]

    @property
    def disputed(self) -> bool:
        """As many good samples say no as yes: what matched may be a finger of the adult who held both children."""
        return len(self.differing) >= max(len(self.agreeing), 1)

    @property
    def sound(self) -> bool:
        """Undisputed, and not merely a sum of weak likenesses, which one camera's artefact can give every capture."""
        return len(self.agreeing) > len(self.differing)

    def reaches(self, evidence: float) -> bool:
        """Weak likenesses add up only while the good samples do not speak against them."""
        agreeing = [one.worth for one in self.comparisons if one.agrees]
        return self.evidence >= evidence and (not self.disputed or fused(sum(agreeing), len(agreeing)) >= evidence)

    def evidence_at(self, captured: Position) -> float:
        return next((one.worth for one in self.comparisons if one.pairing.captured == captured), 0.0)


class Probes:
    """The captures, best first, each as taken and as seen in a mirror."""

    def __init__(self, captures: Iterable[Capture]) -> None:
        best_first = sorted(captures, key=lambda capture: -capture.template.quality)
        self._taken = {capture.position: capture.template for capture in best_first}
        self._mirrored = cache(lambda position: modality_of(position.trait).mirror(self._taken[position]))
        self.positions = list(self._taken)
        self.traits = [trait for trait in Trait if self.of(trait)]

    def of(self, trait: Trait) -> list[Position]:
        return [position for position in self.positions if position.trait is trait]

    def template(self, pairing: Pairing) -> Template:
        return self._mirrored(pairing.captured) if pairing.mirrored else self._taken[pairing.captured]


def glance(register: Register, child: Child, probes: Probes, pairings: Sequence[Pairing]) -> Match:
    """Only these pairings, with the recognisers' short cuts."""
    compare = _comparer(register, child, probes, closely=False)
    return _weigh(child, compare(pairings))


def examine(register: Register, child: Child, probes: Probes) -> Match:
    """Each capture against its own position and, where that fails, against the others, and then in a mirror."""
    compare = _comparer(register, child, probes, closely=True)
    comparisons: list[Comparison] = []
    for trait in probes.traits:
        for mirrored in False, True:
            found = compare(Pairing(position, position, mirrored) for position in probes.of(trait))
            settled = {one.pairing.captured for one in found if one.agrees}
            captured = [position for position in probes.of(trait) if position not in settled]
            enrolled = [position for position in child.positions if position.trait is trait and position not in settled]
            found += compare(Pairing(one, other, mirrored) for one in captured for other in enrolled if one != other)
            comparisons += found
            if any(one.evidence >= SAME_FINGER for one in found):
                break
    return _weigh(child, comparisons)


def repeated(captures: Sequence[Capture]) -> list[Position]:
    """The positions whose capture shows the same finger or eye as an earlier one."""
    repeats = []
    for earlier, later in combinations(captures, 2):
        if (trait := earlier.position.trait) is later.position.trait:
            score = modality_of(trait).compare(later.template, earlier.template)
            if not math.isnan(score) and calibrations()[trait].evidence(score) >= SAME_FINGER:
                repeats.append(later.position)
    return list(dict.fromkeys(repeats))


def is_good(position: Position, template: Template) -> bool:
    return template.quality >= calibrations()[position.trait].good_quality


def _comparer(
    register: Register, child: Child, probes: Probes, *, closely: bool
) -> Callable[[Iterable[Pairing]], list[Comparison]]:
    """Compares pairings, leaving out those that have no sample or overlap too little to tell."""
    stored = register.templates(child)

    @cache
    def references(position: Position) -> list[Template]:
        held = (sample.id for sample in child.samples if sample.body.position is position)
        return [modality_of(position.trait).load(stored[id]) for id in held if id in stored]

    def compare(pairing: Pairing) -> Comparison | None:
        position, probe = pairing.enrolled, probes.template(pairing)
        modality, calibration = modality_of(position.trait), calibrations()[position.trait]
        score = modality.compare_closely if closely else modality.compare
        scored = [(reference, score(probe, reference)) for reference in references(position)]
        if not (scored := [(reference, value) for reference, value in scored if not math.isnan(value)]):
            return None
        good = is_good(position, probe) and any(is_good(position, reference) for reference, _ in scored)
        return Comparison(pairing, best_of([calibration.evidence(value) for _, value in scored]), good)

    return lambda pairings: [comparison for pairing in pairings if (comparison := compare(pairing))]


def _weigh(child: Child, comparisons: Sequence[Comparison]) -> Match:
    """A camera mirrors all of its pictures or none, so each trait takes its better reading as a whole."""
    total, chosen = 0.0, []
    for trait in Trait:
        theirs = [one for one in comparisons if one.pairing.captured.trait is trait]
        taken = _assign([one for one in theirs if not one.pairing.mirrored])
        mirrored = _assign([one for one in theirs if one.pairing.mirrored])
        worth, mirrored_worth = sum(one.worth for one in taken), sum(one.worth for one in mirrored) - MISHAP
        use_mirror = mirrored_worth > worth and any(one.agrees for one in mirrored)
        total += mirrored_worth if use_mirror else worth
        chosen += mirrored if use_mirror else taken
    return Match(child, fused(total, len(chosen)), tuple(chosen))


def _assign(comparisons: Sequence[Comparison]) -> list[Comparison]:
    """One to one, best first, so that a finger shown twice counts once. A capture leaves its slot only for a match."""
    chosen: list[Comparison] = []
    for one in sorted(comparisons, key=lambda one: -one.worth):
        taken = any(
            one.pairing.captured == other.pairing.captured or one.pairing.enrolled == other.pairing.enrolled
            for other in chosen
        )
        if not taken and (one.agrees or not one.pairing.misplaced):
            chosen.append(one)
    return chosen
