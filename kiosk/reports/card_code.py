"""The text in a card's QR code: the child's id, birth date and doses. No name, and nothing biometric.

    IIK1/<id>/20260110/BCG:20260110/PENTA:20260221.20260321.X/BOPV*:20260402

X is an unknown date, - after the birth date marks an estimate, and * a campaign. Capitals keep the code small.
"""

import re
from dataclasses import dataclass
from datetime import date

from kiosk.register.events import Dose, DoseSource

MAX_DOSES = 60  # a denser code would be too fine for a webcam

_DAY = "(?:[0-9]{8}|X)"
_CODE = re.compile(rf"IIK1/([0-9A-F]{{24}})/({_DAY})(-?)((?:/[A-Z0-9_]{{1,24}}\*?:{_DAY}(?:\.{_DAY})*)*)")


@dataclass(frozen=True)
class CardCode:
    child: str
    born: date | None
    born_estimated: bool
    doses: tuple[Dose, ...]


def write_card_code(code: CardCode) -> str:
    days: dict[str, list[str]] = {}
    for dose in sorted(code.doses, key=lambda dose: dose.campaign)[:MAX_DOSES]:
        days.setdefault(dose.vaccine + "*" * dose.campaign, []).append(_written(dose.on))
    doses = "".join(f"/{vaccine}:{'.'.join(written)}" for vaccine, written in days.items())
    return f"IIK1/{code.child}/{_written(code.born)}{'-' * code.born_estimated}{doses}".upper()


def read_card_code(text: str) -> CardCode | None:
    """None for any other QR code. Anyone can print one, so its doses are a paper card's and no more."""
    if not (parts := _CODE.fullmatch(text.strip().upper())):
        return None
    child, born, estimated, history = parts.groups()
    try:
        doses = tuple(
            Dose(vaccine.rstrip("*").lower(), _read(day), source=DoseSource.CARD, campaign=vaccine.endswith("*"))
            for vaccine, days in re.findall("/(.+?):([^/]+)", history)
            for day in days.split(".")
        )
        return CardCode(child.lower(), _read(born), bool(estimated), doses)
    except ValueError:
        return None


def _written(day: date | None) -> str:
    return day.isoformat().replace("-", "") if day else "X"


def _read(written: str) -> date | None:
    return None if written == "X" else date.fromisoformat(written)
