"""A FHIR R4 transaction bundle. Every entry is a PUT under a stable id, so sending it again changes nothing."""

import uuid
from collections.abc import Iterable, Iterator
from pathlib import Path

from kiosk.immunisation.counting import Verdict
from kiosk.immunisation.schedule import Schedule, Vaccine
from kiosk.register.events import Carer, Dose, DoseSource, Status
from kiosk.reports.exported import Exported, Json, write_json
from kiosk.reports.timeline import GivenDose

_NAMESPACE = uuid.UUID("5b0f3c1e-8a47-4d52-9c3b-6e1d7a90f284")  # ours; also the system of the card numbers
_TERMS = "http://terminology.hl7.org/CodeSystem"
_ROLES = {"mother": "MTH", "father": "FTH", "aunt": "AUNT", "uncle": "UNCLE", "grandmother": "GRMTH"}
_ORIGINS = {DoseSource.CARD: "record", DoseSource.IMPORT: "record", DoseSource.RECALL: "recall"}


def write_fhir(path: Path, schedule: Schedule, children: Iterable[Exported]) -> None:
    entries = (_entry(resource) for child in children for resource in _resources(schedule, child))
    write_json(path, {"resourceType": "Bundle", "type": "transaction"}, "entry", entries)


def _entry(resource: Json) -> Json:
    request = {"method": "PUT", "url": f"{resource['resourceType']}/{resource['id']}"}
    return {"fullUrl": _urn(resource["id"]), "resource": resource, "request": request}


def _urn(id: str) -> str:
    return uuid.uuid5(_NAMESPACE, id).urn


def _resources(schedule: Schedule, child: Exported) -> Iterator[Json]:
    patient = {"reference": _urn(child.id)}
    yield _patient(child)
    for id in child.linked:
        yield {
            "resourceType": "Patient",
            "id": id,
            "active": False,
            "link": [{"other": patient, "type": "replaced-by"}],
        }
    for number, carer in enumerate(child.details.carers, 1):
        yield {"resourceType": "RelatedPerson", "id": f"{child.id}-carer-{number}", "patient": patient} | _carer(carer)
    for given in child.doses:
        yield _immunization(schedule, given.id, given.dose, patient) | _standing(schedule, given)
    for fact in child.retracted:
        yield _immunization(schedule, fact.id, fact.body, patient) | {"status": "entered-in-error"}


def _patient(child: Exported) -> Json:
    details = child.details
    names = [("official", details.name), *(("usual", alias) for alias in details.aliases)]
    return {
        "resourceType": "Patient",
        "id": child.id,
        "identifier": [{"system": _NAMESPACE.urn, "value": child.card_number.replace(" ", "")}] * child.named,
        "name": [{"use": use, "text": name} for use, name in names if name],
        "gender": details.sex or "unknown",
        "birthDate": details.born and str(details.born)[: 7 if details.born_estimated else None],
        "deceasedBoolean": details.status is Status.DECEASED or None,
        "address": [{"text": details.place}],
        "multipleBirthInteger": details.birth_order,
    }


def _carer(carer: Carer) -> Json:
    role = _ROLES.get(carer.relationship.lower())
    return {
        "relationship": [{"coding": role and _coding(f"{_TERMS}/v3-RoleCode", role), "text": carer.relationship}],
        "name": [{"text": carer.name}],
        "telecom": carer.phone and [{"system": "phone", "value": carer.phone}],
    }


def _immunization(schedule: Schedule, id: str, dose: Dose, patient: Json) -> Json:
    origin = _ORIGINS.get(dose.source)
    return {
        "resourceType": "Immunization",
        "id": id,
        "status": "completed",
        "vaccineCode": _vaccine_code(schedule.vaccine(dose.vaccine)),
        "patient": patient,
        **({"occurrenceDateTime": dose.on} if dose.on else {"occurrenceString": "unknown"}),
        "primarySource": origin is None,
        "reportOrigin": {"coding": origin and _coding(f"{_TERMS}/immunization-origin", origin)},
        "lotNumber": dose.lot,
    }


def _standing(schedule: Schedule, given: GivenDose) -> Json:
    if given.number:
        series = next(series.name for series in schedule.series if series.key == given.series)
        return {"protocolApplied": [{"series": series, "doseNumberPositiveInt": given.number}]}
    notes = {Verdict.TOO_EARLY: "Given too early; does not count.", Verdict.CAMPAIGN: "Supplementary dose."}
    return {"note": [{"text": given.verdict and notes.get(given.verdict)}]}


def _vaccine_code(vaccine: Vaccine) -> Json:
    codes = {
        "http://id.who.int/icd/release/11/mms": vaccine.icd11,
        "http://www.whocc.no/atc": vaccine.atc,
        "http://hl7.org/fhir/sid/cvx": vaccine.cvx,
    }
    return {
        "coding": [{"system": system, "code": code} for system, code in codes.items() if code],
        "text": vaccine.name,
    }


def _coding(system: str, code: str) -> list[Json]:
    return [{"system": system, "code": code}]
