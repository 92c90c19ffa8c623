"""A person confirms who the child is; the visit's captures then keep the record up with the child's growth."""

from collections.abc import Sequence
from enum import StrEnum

from kiosk.desk.details import clean_text
from kiosk.desk.enrolling import review
from kiosk.desk.samples import adding, samples_at
from kiosk.desk.session import Desk
from kiosk.errors import Refusal
from kiosk.identity.matching import AGREES, Probes, examine
from kiosk.identity.modalities import Capture
from kiosk.register.child import Child, facts, standing
from kiosk.register.events import Confirmed
from kiosk.register.register import Entry, undoing

REFRESH_AFTER_DAYS = 14  # under the shortest gap between vaccination visits
CLEARLY_BETTER = 0.15  # in quality, which is worth a refresh on any day


class By(StrEnum):
    BIOMETRICS = "biometrics"
    CARD = "card"
    DETAILS = "details"


def confirm(desk: Desk, child: Child, by: By, captures: Sequence[Capture] = ()) -> Child:
    """Record the visit, which becomes the child's `last_confirmed`, and keep the captures that are safe to keep."""
    fresh = _worth_keeping(desk, desk.register.child(child.id), captures)
    with desk.register.vault.writing():
        child = desk.register.child(child.id)
        visit = Entry(child.id, Confirmed(by))
        desk.register.record(visit, *adding(child, fresh, visit.id))
    return desk.register.child(child.id)


def undo_confirmation(desk: Desk, child: Child, visit: str, reason: str = "") -> Child:
    """Take back a `Confirmed` event, by its id, and destroy the templates that came with it. Doses stay."""
    with desk.register.vault.writing():
        child = desk.register.child(child.id)
        visits = [fact for fact in facts(standing(desk.register.history(child)), Confirmed) if fact.id == visit]
        if not visits:
            raise Refusal("That visit is not on this child's record.")
        samples = [sample for sample in child.samples if sample.body.visit == visit]
        desk.register.record(undoing(visits[0], clean_text(reason)), *map(undoing, samples))
    return desk.register.child(child.id)


def _worth_keeping(desk: Desk, child: Child, captures: Sequence[Capture]) -> list[Capture]:
    """Nothing, unless the captures themselves bear the confirmation out: one slip must not teach a wrong finger."""
    if not (captures and child.consent and child.consent.biometrics):
        return []
    probes = Probes(captures)
    match = examine(desk.register, child, probes)
    if match.evidence < AGREES or not match.sound:
        return []
    agreed = [one.pairing for one in match.comparisons if one.agrees]
    kept = [Capture(pairing.enrolled, probes.template(pairing)) for pairing in agreed]
    if not any(pairing.misplaced or pairing.mirrored for pairing in agreed):
        unproven = [capture for capture in captures if capture.position not in (*match.agreeing, *match.differing)]
        reviewed = review(desk, [*kept, *unproven], child=child) if unproven else None
        if reviewed and not reviewed.duplicates:
            kept += [capture for capture in unproven if capture.position not in reviewed.refused]
    return [capture for capture in kept if _is_due(desk, child, capture)]


def _is_due(desk: Desk, child: Child, capture: Capture) -> bool:
    if not (held := samples_at(child, capture.position)):
        return True
    grown = abs((desk.today - held[-1].day).days) >= REFRESH_AFTER_DAYS
    return grown or capture.template.quality >= held[-1].body.quality + CLEARLY_BETTER
