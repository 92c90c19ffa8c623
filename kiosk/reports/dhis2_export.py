"""A nested payload for DHIS2's `POST /api/tracker`. Ids are stable, so CREATE_AND_UPDATE adds nothing twice."""

import hashlib
import string
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from kiosk.errors import Refusal
from kiosk.register.events import Carer
from kiosk.reports.exported import Exported, Json, write_json
from kiosk.reports.timeline import GivenDose
from kiosk.resources import ASSETS

SAMPLE_MAPPING = ASSETS / "dhis2-mapping.toml"
MAX_MAPPING_BYTES = 100_000

Uid = Annotated[str, Meta(pattern=r"\A[A-Za-z][A-Za-z0-9]{10}\Z")]
Attribute = Literal["card_number", "name", "sex", "born", "born_estimated", "birth_order", "carer", "phone", "place"]


class ServerIds(Struct, frozen=True, forbid_unknown_fields=True):
    org_unit: Uid
    tracked_entity_type: Uid
    program: Uid
    program_stage: Uid
    attributes: dict[Attribute, Uid]
    data_elements: dict[Literal["vaccine", "dose_number", "lot", "campaign"], Uid]
    options: dict[str, str] = {}


def read_mapping(path: Path) -> ServerIds:
    if not path.is_file() or path.stat().st_size > MAX_MAPPING_BYTES:
        raise Refusal("{file} is not a mapping file.", file=path.name)
    try:
        ids = msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=ServerIds)
    except (UnicodeDecodeError, msgspec.DecodeError, RecursionError) as error:
        raise Refusal("The mapping has a mistake (ids are 11 letters and digits): {cause}.", cause=error) from error
    if "vaccine" not in ids.data_elements:
        raise Refusal("The mapping must name the data element for the vaccine.")
    return ids


def write_dhis2(path: Path, ids: ServerIds, children: Iterable[Exported]) -> None:
    write_json(path, {}, "trackedEntities", (_tracked_entity(ids, child) for child in children))


def uid(*parts: str) -> str:
    digest = hashlib.sha256("/".join(parts).encode()).digest()
    signs = string.ascii_letters + string.digits
    return signs[digest[0] % 52] + "".join(signs[byte % 62] for byte in digest[1:11])


def _tracked_entity(ids: ServerIds, child: Exported) -> Json:
    details, carer = child.details, next(iter(child.details.carers), Carer())
    values = asdict(details) | {"card_number": child.card_number, "carer": carer.name, "phone": carer.phone}
    values["sex"] = details.sex and ids.options.get(details.sex, details.sex)
    common = {"trackedEntity": uid("child", child.id), "orgUnit": ids.org_unit}
    enrolled = common | {"enrollment": uid("enrollment", child.id, ids.program), "program": ids.program}
    first_day = min([child.enrolled_on, *(given.dose.on for given in child.doses if given.dose.on)])
    enrollment = enrolled | {
        "status": "ACTIVE",
        "enrolledAt": first_day,
        "occurredAt": details.born or first_day,
        "events": [enrolled | _event(ids, given) for given in child.doses if given.dose.on],  # DHIS2 needs a date
    }
    attributes = _values("attribute", ids.attributes, values)
    return common | {
        "trackedEntityType": ids.tracked_entity_type,
        "attributes": attributes,
        "enrollments": [enrollment],
    }


def _event(ids: ServerIds, given: GivenDose) -> Json:
    dose = given.dose
    values = asdict(dose) | {"vaccine": ids.options.get(dose.vaccine, dose.vaccine), "dose_number": given.number}
    return {
        "event": uid("dose", given.id),
        "programStage": ids.program_stage,
        "status": "COMPLETED",
        "occurredAt": dose.on,
        "dataValues": _values("dataElement", ids.data_elements, values),
    }


def _values(kind: str, ids: Mapping[Any, str], values: Mapping[str, object]) -> list[Json]:
    return [
        {kind: id, "value": "true" if values[field] is True else str(values[field])}
        for field, id in ids.items()
        if values[field]
    ]
