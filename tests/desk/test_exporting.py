import csv
import json
import re
from datetime import date

import pytest
from fhir.resources.R4B.bundle import Bundle
from msgspec.structs import replace

from kiosk.desk import records, vaccinating
from kiosk.desk.exporting import Format, export
from kiosk.desk.importing import Outcome, import_line_list
from kiosk.errors import Refusal
from kiosk.register.events import Carer, Consent, Dose, DoseSource, Relation, Sex
from kiosk.register.operators import Role
from tests.conftest import add_child

BORN = date(2026, 1, 1)
DOSES = (
    Dose("bcg", BORN, "=1+1"),
    Dose("penta", None, source=DoseSource.RECALL),
    Dose("penta", date(2026, 4, 1), "L2"),
    Dose("mcv0", date(2026, 7, 9)),
    Dose("bopv", date(2026, 5, 1), campaign=True),
)
CARERS = (Carer("آمنة", "mother", "+254 712"), Carer('Ruth "R", Jr', "aunt"))
SECRETS = ("Refuser", "Unasked", "Sheltered", "Secret")


@pytest.fixture
def child(desk):
    private = {"born": BORN, "carers": (Carer("Secret", phone="Secret"),), "place": "Secret", "aliases": ("Secret",)}
    add_child(desk, Consent(True, sharing=False), name="Refuser", **private)
    add_child(desk, name="Unasked", **private)
    add_child(desk, Consent(True, sharing=True), name="Sheltered", protected=True, **private)
    details = {"name": "=cmd()", "sex": Sex.FEMALE, "born": BORN, "birth_order": 2, "aliases": ("Nee", "Ma")}
    return add_child(desk, Consent(True, sharing=True), *DOSES, carers=CARERS, place="Block; 4", **details)


def exported(desk, path, format, mapping=None):
    export(desk, path, format, mapping)
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("format", Format)
def test_names_leave_only_with_consent_and_the_export_is_logged(desk, child, tmp_path, format):
    report = export(desk, tmp_path / "out", format)
    text = (tmp_path / "out").read_text(encoding="utf-8")
    assert (report.children, report.unnamed) == (4, 3)
    assert "آمنة" in text
    assert not any(secret in text for secret in SECRETS)
    assert desk.register.trail(1)[0].body.action == "exported"
    export(desk, tmp_path / "out", format)
    assert (tmp_path / "out").read_text(encoding="utf-8") == text


def test_refusals(desk, tmp_path):
    with pytest.raises(Refusal, match="something else"):
        export(desk, desk.register.vault.store.path, Format.CSV)
    desk.register.operator = replace(desk.register.operator, role=Role.NURSE)
    with pytest.raises(Refusal, match="supervisor"):
        export(desk, tmp_path / "out", Format.CSV)
    assert not (tmp_path / "out").exists()


def test_the_csv_holds_no_formula_and_imports_again(desk, child, new_desk, tmp_path):
    export(desk, path := tmp_path / "out.csv", Format.CSV)
    cells = [cell for row in csv.reader(path.read_text(encoding="utf-8-sig").splitlines()) for cell in row]
    assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    assert import_line_list(desk, path).count(Outcome.KNOWN) == 4
    with new_desk() as other:
        assert import_line_list(other, path).ignored_columns == []
        copy = other.register.child(child.id)
    assert replace(copy.details, source_id="") == child.details
    assert {fact.body for fact in copy.doses} == {replace(dose, source=DoseSource.IMPORT) for dose in DOSES}


def test_the_fhir_bundle_is_valid_beyond_what_the_library_checks(desk, child, tmp_path):
    second = add_child(desk, DOSES[0])
    desk.register.record(*records.relating(child.id, second.id, Relation.SAME))
    vaccinating.undo_doses(desk, child, [child.doses[3].id])
    bundle = exported(desk, tmp_path / "out", Format.FHIR)
    Bundle.model_validate(bundle)
    text, resources = json.dumps(bundle), [entry["resource"] for entry in bundle["entry"]]
    types = {entry["fullUrl"]: entry["resource"]["resourceType"] for entry in bundle["entry"]}
    assert len(types) == len(resources)
    assert {types[url] for url in re.findall('"reference": "(.*?)"', text)} == {"Patient"}
    assert not re.search(r'null|""[,}]|\[\]|\{\}', text)
    for entry in bundle["entry"]:
        assert entry["request"] == {"method": "PUT", "url": "{resourceType}/{id}".format(**entry["resource"])}
    assert {one["gender"] for one in resources if "gender" in one} == {"female", "unknown"}
    doses = [one for one in resources if one["resourceType"] == "Immunization"]
    assert [one["status"] for one in doses] == ["completed"] * 4 + ["entered-in-error"] * 2
    recalled = doses[0]
    assert (recalled["occurrenceString"], recalled["primarySource"]) == ("unknown", False)
    assert {"system": "http://id.who.int/icd/release/11/mms", "code": "XM7JP3"} in recalled["vaccineCode"]["coding"]
    assert doses[2]["protocolApplied"] == [{"series": "Penta", "doseNumberPositiveInt": 2}]


def test_an_empty_register_is_an_empty_bundle(desk, tmp_path):
    assert exported(desk, tmp_path / "out", Format.FHIR) == {"resourceType": "Bundle", "type": "transaction"}


def test_dhis2_takes_its_ids_from_the_mapping(desk, child, tmp_path):
    report = export(desk, tmp_path / "out", Format.DHIS2)
    assert (report.doses, report.undated_left_out) == (4, 1)
    mapping = report.mapping_to_fill
    mapping.write_text(mapping.read_text().replace("YourOrgUnit", "DiszpKrYNg8") + 'bcg = "BCG_20"\n')
    entities = exported(desk, tmp_path / "out", Format.DHIS2, mapping)["trackedEntities"]
    (enrollment,) = entities[-1]["enrollments"]
    events = enrollment["events"]
    ids = [*(one["trackedEntity"] for one in entities), enrollment["enrollment"], *(one["event"] for one in events)]
    assert len(set(ids)) == 9
    assert all(re.fullmatch("[A-Za-z][A-Za-z0-9]{10}", id) for id in ids)
    assert {one["orgUnit"] for one in (*entities, enrollment, *events)} == {"DiszpKrYNg8"}
    assert all(event["occurredAt"] >= enrollment["enrolledAt"] for event in events)
    assert events[0]["dataValues"][0] == {"dataElement": "YourVaccine", "value": "BCG_20"}
    mapping.write_text(mapping.read_text().replace("DiszpKrYNg8", "short"))
    with pytest.raises(Refusal, match="org_unit"):
        export(desk, tmp_path / "out", Format.DHIS2, mapping)
