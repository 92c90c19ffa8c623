"""How a child is printed, and how their details are typed, on the command line."""

from collections.abc import Iterable
from datetime import date
from typing import Any

from msgspec.structs import asdict, replace

from kiosk.cli.terminal import columns
from kiosk.desk.card_number import card_number
from kiosk.desk.dates import read_birth_date
from kiosk.desk.details import label
from kiosk.errors import Refusal
from kiosk.register.child import Child
from kiosk.register.events import Carer, Details, Sex
from kiosk.reports.timeline import distinct_doses

SEXES = {"f": Sex.FEMALE, "female": Sex.FEMALE, "girl": Sex.FEMALE, "m": Sex.MALE, "male": Sex.MALE, "boy": Sex.MALE}


def brief(child: Child) -> dict[str, Any]:
    details = child.details
    return {
        "child": child.id,
        "card_number": card_number(child.id),
        "name": details.name,
        "label": label(details),
        "sex": details.sex,
        "born": details.born,
        "born_estimated": details.born_estimated,
        "carer": details.carers[0].name if details.carers else "",
        "place": "" if details.protected else details.place,
    }


def in_full(child: Child) -> dict[str, Any]:
    details = child.details
    doses = sorted((fact.body for fact in distinct_doses(child.doses).values()), key=lambda dose: dose.on or date.min)
    return brief(child) | {
        "birth_order": details.birth_order,
        "status": details.status,
        "other_names": [*details.aliases, *child.former_names],
        "carers": [asdict(replace(c, phone="") if details.protected else c) for c in details.carers],
        "consent": asdict(child.consent) if child.consent else None,
        "positions": child.positions,
        "doses": [
            {"vaccine": d.vaccine, "date": d.on, "lot": d.lot, "source": d.source, "campaign": d.campaign}
            for d in doses
        ],
        "relations": child.relations,
        "linked": child.linked,
        "conflicts": child.conflicts,
    }


def listing(records: Iterable[dict[str, Any]]) -> str:
    """`brief` records, a line each."""
    return columns((r["card_number"], r["label"], r["sex"], born(r), r["carer"], r["place"]) for r in records)


def born(record: dict[str, Any]) -> str | None:
    return f"about {record['born']}" if record["born_estimated"] else record["born"]


def typed_details(before: Details, today: date, **typed: str | None) -> Details:
    """`before`, changed by those of name, sex, born, carer, phone and place that were given. Empty text clears one."""
    changes: dict[str, Any] = {field: text for field in ("name", "place") if (text := typed.get(field)) is not None}
    if (sex := typed.get("sex")) is not None:
        if sex.strip().lower() not in (*SEXES, "", "u", "unknown"):
            raise Refusal("The sex must be female, male or unknown.")
        changes["sex"] = SEXES.get(sex.strip().lower())
    if (text := typed.get("born")) is not None:
        birth = read_birth_date(text, today) if text.strip() else None
        changes |= {"born": birth and birth.day, "born_estimated": bool(birth and birth.estimated)}
    first, *others = before.carers or (Carer(),)
    carer = {"name": typed.get("carer"), "phone": typed.get("phone")}
    first = replace(first, **{field: text for field, text in carer.items() if text is not None})
    return replace(before, carers=(first, *others), **changes)
