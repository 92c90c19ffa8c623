"""The recognisers that `kiosk evaluate` can run, by trait and name. Each is imported only when asked for."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kiosk.errors import Refusal
from kiosk.identity.modalities import modality_of
from kiosk.modality import Method
from kiosk.positions import Trait

DESK = "desk"  # exactly what the desk runs

METHODS: dict[Trait, dict[str, Callable[[], Method[Any]]]] = {
    Trait.FINGER: {DESK: partial(modality_of, Trait.FINGER)},
    Trait.IRIS: {DESK: partial(modality_of, Trait.IRIS)},
}


def method_named(trait: Trait, name: str = DESK) -> Method[Any]:
    if load := METHODS[trait].get(name.strip().lower()):
        return load()
    raise Refusal("There is no such method; choose from: {names}.", names=", ".join(METHODS[trait]))
