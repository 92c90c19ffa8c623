"""A child's details: the one validation that every form, command and import goes through, and how a child is named."""

import re
import unicodedata
from collections.abc import Callable
from datetime import date
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from kiosk.errors import Refusal
from kiosk.register.events import Carer, Described, Details, Sex

MAX_TEXT_LENGTH = 200
MAX_NAMES = 12  # of carers, and of aliases
MAX_BIRTH_ORDER = 9
MAX_AGE_YEARS = 18

UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")  # and direction overrides


def clean_text(typed: str) -> str:
    """Any script is welcome. Spacing is tidied, and control characters go."""
    if len(typed) > MAX_TEXT_LENGTH:
        raise Refusal("A name or note can be at most {limit} characters long.", limit=MAX_TEXT_LENGTH)
    return " ".join(unicodedata.normalize("NFC", UNPRINTABLE.sub(" ", typed)).split())


def validated(details: Details, today: date) -> Details:
    if details.born and details.born > today:
        raise Refusal("The date of birth is in the future.")
    if details.born and details.born.year < today.year - MAX_AGE_YEARS:
        raise Refusal("That date of birth is over {years} years ago; check its year and calendar.", years=MAX_AGE_YEARS)
    if details.birth_order is not None and not 1 <= details.birth_order <= MAX_BIRTH_ORDER:
        raise Refusal("The birth order must be from 1 to {limit}.", limit=MAX_BIRTH_ORDER)
    if max(len(details.carers), len(details.aliases)) > MAX_NAMES:
        raise Refusal("A child can have at most {limit} carers and as many other names.", limit=MAX_NAMES)
    carers = (Carer(clean_text(c.name), clean_text(c.relationship), clean_text(c.phone)) for c in details.carers)
    return replace(
        details,
        name=clean_text(details.name),
        aliases=tuple(filter(None, map(clean_text, details.aliases))),
        born_estimated=details.born_estimated and details.born is not None,
        carers=tuple(carer for carer in carers if carer.name or carer.phone),
        place=clean_text(details.place),
        band=clean_text(details.band),
    )


def described(details: Details, before: Details | None = None, also: tuple[str, ...] = ()) -> Described:
    """The event that turns `before` into `details`, restating the fields in `also`."""
    old = asdict(before or Details())
    values: dict[str, Any] = {f: value for f, value in asdict(details).items() if value != old[f] or f in also}
    if values.keys() & {"born", "born_estimated"}:  # they mean nothing apart, so they travel together
        values |= {"born": details.born, "born_estimated": details.born_estimated}
    return Described(msgspec.json.decode(msgspec.json.encode(values)))


def label(details: Details, translate: Callable[[str], str] = str) -> str:
    """What to call the child. Birth order comes first, so that no narrow label can make twins look alike."""
    carer = next((carer.name for carer in details.carers if carer.name), "")
    if details.name:
        name = details.name
    elif carer:
        of = {Sex.FEMALE: "Girl of {carer}", Sex.MALE: "Boy of {carer}", None: "Baby of {carer}"}[details.sex]
        name = translate(of).format(carer=carer)
    else:
        name = translate({Sex.FEMALE: "Unnamed girl", Sex.MALE: "Unnamed boy", None: "Unnamed baby"}[details.sex])
    return f"({details.birth_order}) {name}" if details.birth_order else name
