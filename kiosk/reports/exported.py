"""What an export may say about a child. The three formats see nothing else, so none can leak more."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from msgspec import json

from kiosk.register.child import Child, Fact
from kiosk.register.events import Details, Dose
from kiosk.reports.timeline import GivenDose

Json = dict[str, Any]


@dataclass(frozen=True)
class Exported:
    id: str
    card_number: str
    named: bool
    details: Details
    enrolled_on: date
    linked: tuple[str, ...]
    doses: list[GivenDose]
    retracted: list[Fact[Dose]]  # undone, or a second record of a dose: an earlier export may have held them


def may_be_named(child: Child) -> bool:
    """The carer must have agreed. Until they are asked, only a name that came from a line list may go back to one."""
    if child.details.protected:
        return False
    return child.consent.sharing if child.consent else bool(child.details.source_id)


def unnamed(details: Details) -> Details:
    return Details(
        sex=details.sex,
        born=details.born,
        born_estimated=details.born_estimated,
        birth_order=details.birth_order,
        status=details.status,
    )


def write_json(path: Path, head: Mapping[str, str], name: str, items: Iterable[Json]) -> None:
    """`head` and, unless it is empty, the list `name`, written an item at a time."""
    with path.open("wb") as file:
        file.write(json.format(json.encode(head), indent=0).removesuffix(b"}"))
        before, end = f'{", " * bool(head)}"{name}": [\n'.encode(), b"}\n"
        for item in items:
            file.write(before + json.encode(without_blanks(item)))
            before, end = b",\n", b"\n]}\n"
        file.write(end)


def without_blanks(value: Any) -> Any:
    """FHIR forbids null, and empty text, lists and objects."""
    if type(value) is list:
        return [kept for item in value if (kept := without_blanks(item))]
    whole = {}
    for key, item in value.items():
        if (kept := without_blanks(item) if type(item) in (dict, list) else item) or kept == 0:
            whole[key] = kept
    return whole
