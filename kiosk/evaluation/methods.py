"""The recognisers that `kiosk evaluate` can run, by trait and name. Each is imported only when asked for."""

from collections.abc import Sequence
from typing import Any

from kiosk.errors import Refusal
from kiosk.identity.modalities import modality_of
from kiosk.modality import Method
from kiosk.positions import Trait

DESK = "desk"  # exactly what the desk runs
ALL = "all"
NAMES = {Trait.FINGER: (DESK, "child-clef"), Trait.IRIS: (DESK, "osiris", "usit", "hdbif", "wiris", "dgr")}


def method_named(trait: Trait, name: str = DESK) -> Method[Any]:
    name = name.strip().lower()
    if name not in NAMES[trait]:
        raise Refusal("There is no such method; choose from: {names}.", names=", ".join(NAMES[trait]))
    if name == DESK:
        return modality_of(trait)
    if trait is Trait.FINGER:
        from kiosk.finger.child_clef.method import CHILD_CLEF

        return CHILD_CLEF
    from kiosk.iris.baselines import dgr, hdbif, osiris, usit, wiris

    baselines: dict[str, Method[Any]] = {
        "osiris": osiris.OSIRIS,
        "usit": usit.USIT,
        "hdbif": hdbif.HDBIF,
        "wiris": wiris.WIRIS,
        "dgr": dgr.DGR,
    }
    return baselines[name]


def methods_named(trait: Trait, choices: Sequence[str]) -> dict[str, Method[Any]]:
    """Each choice is a name, several names with commas between, or `all`. With none, the desk's method."""
    names = ",".join(choices).lower().replace(",", " ").split() or [DESK]
    expanded = (one for name in names for one in (NAMES[trait] if name == ALL else [name]))
    return {name: method_named(trait, name) for name in expanded}
