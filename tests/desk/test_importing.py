from datetime import date

import pytest
from msgspec.structs import replace

from kiosk.desk import records, vaccinating
from kiosk.desk.dates import DateOrder
from kiosk.desk.importing import import_line_list, preview_import
from kiosk.errors import Refusal
from kiosk.register.events import Carer, Sex
from tests.conftest import add_child
from tests.desk.workbooks import LINE_LIST, with_cell

LIST = """Name,Sex,Date of birth,Mother's name,Phone,BCG,Penta 1
Aïsha Diallo,F,2026-03-25,Hélène,0712,2026-03-26,2026-05-08
,M,2026-02-01,Fatuma,,2026-02-02,
,M,2026-02-01,Fatuma,,2026-02-03,
"""
TWIN = ("", Sex.MALE, "2026-02-01", "Fatuma")
EXPECTED = [
    ("Aïsha Diallo", Sex.FEMALE, "2026-03-25", "Hélène", {"bcg 2026-03-26", "penta 2026-05-08"}),
    (*TWIN, {"bcg 2026-02-02"}),
    (*TWIN, {"bcg 2026-02-03"}),
]
FRENCH = """Registre PEV;;
;;
Prénom;NOM;Sexe;Date de naissance;Nom de la mère;Date BCG;Penta-1 (date)
Aïsha; Diallo;Fille;25/03/2026;Hélène;26 mars 2026;08/05/26
;;;;;;
N/A;;Garçon;01/02/2026;Fatuma;02.02.2026;non
;;Garçon;01/02/2026;Fatuma;03/02/2026;-
"""
ARABIC = """اسم الطفل\tالجنس\tتاريخ الميلاد\tاسم الأم\tBCG\tPenta1
Aïsha Diallo\tأنثى\t٢٥/٣/٢٠٢٦\tHélène\t٢٦/٣/٢٠٢٦\t٨/٥/٢٠٢٦
\tذكر\t١/٢/٢٠٢٦\tFatuma\t٢/٢/٢٠٢٦
\tذكر\t١/٢/٢٠٢٦\tFatuma\t٣/٢/٢٠٢٦
"""
DOSE_A_ROW = """child_id|child_name|gender|DOB|caregiver|vaccine|date_given
1|Aïsha Diallo|girl|3/25/2026|Hélène|BCG|3/26/2026
2||boy|2/1/2026|Fatuma|bcg|46055
1|Aïsha Diallo|girl|3/25/2026|Hélène|Pentavalent 1|5/8/2026 0:00
3||boy|2/1/2026|Fatuma|BCG|2/3/2026
"""


@pytest.fixture
def run(desk, tmp_path):
    def run(text, saved_as="utf-8", action=import_line_list, **options):
        (tmp_path / "list.csv").write_text(text, encoding=saved_as)
        return [row.reason or row.outcome for row in action(desk, tmp_path / "list.csv", **options).rows]

    return run


def held(desk):
    return [
        (d.name, d.sex, str(d.born), d.carers[0].name, {f"{dose.body.vaccine} {dose.body.on}" for dose in doses})
        for d, doses in ((child.details, child.doses) for child in desk.register.children())
    ]


@pytest.mark.parametrize(
    ("text", "saved_as"), [(LIST, "utf-8"), (FRENCH, "utf-8-sig"), (ARABIC, "utf-16"), (DOSE_A_ROW, "utf-8")]
)
def test_lists_from_anywhere_import_alike_and_only_once(desk, run, text, saved_as):
    foreseen = run(text, saved_as, preview_import)
    assert not held(desk)
    assert run(text, saved_as) == foreseen
    assert held(desk) == EXPECTED
    assert set(run(text, saved_as)) == set(run(LIST)) == {"known"}
    assert held(desk) == EXPECTED


def test_a_workbook(desk):
    import_line_list(desk, LINE_LIST)
    assert held(desk) == EXPECTED


def test_a_stray_cell_in_a_workbooks_far_corner_is_named(desk, tmp_path):
    (path := tmp_path / "list.xlsx").write_bytes(with_cell("XFD1048576"))
    with pytest.raises(Refusal, match="XFD1048576"):
        import_line_list(desk, path)


def test_twins_keep_their_own_doses_when_the_list_is_sorted_anew(desk, run):
    run(LIST)
    header, _, elder, younger = LIST.splitlines()
    assert run(f"{header}\n{younger}2026-03-20\n{elder}") == ["updated", "known"]
    assert [doses for *_, doses in held(desk)[1:]] == [{"bcg 2026-02-02"}, {"bcg 2026-02-03", "penta 2026-03-20"}]


def test_a_second_run_respects_what_was_done_since(desk, run):
    run(LIST)
    aisha, elder, younger = desk.register.children()
    vaccinating.undo_doses(desk, aisha, [aisha.doses[0].id])
    records.erase(desk, elder)
    records.correct_details(desk, younger, replace(younger.details, name="Juma", born=date(2026, 1, 31)))
    before = held(desk)
    assert [str(outcome)[:21] for outcome in run(LIST)] == ["known", "This child was erased", "known"]
    assert held(desk) == before


def test_a_child_enrolled_at_the_desk_only_gains_doses(desk, run):
    add_child(desk, name="aisha diallo", born=date(2026, 3, 25), carers=(Carer("Helene"),))
    assert run(LIST) == ["updated", "added", "added"]
    assert held(desk)[0][0] == "aisha diallo"


def test_ids_join_a_corrected_row_but_not_another_lists_children(run):
    run("id,name,born,carer\n1,Neema,2026-01-01,Ruth")
    assert run("id,name,born,carer\n1,Neema Juma,2026-01-01,Ruth") == ["known"]
    assert run("id,name,born,carer\n1,Baraka,2026-01-01,Grace") == ["added"]


def test_a_bad_row_gets_its_reason_and_the_rest_go_in(desk, run):
    bad = {
        "A,F,2099-01-01,R,,,": "future",
        "B,F,2026-01-01,R,,2025-01-01,": "before the child's birth",
        "C,F,2026-02-30,R,,,": "Date of birth",
        "D,2,2026-01-01,R,,,": "female or male",
        "E,F,2026-01-01,R,,,x": "Penta 1",
        "Doe, F,F,2026-01-01,R,,,2026-03-01": "more cells",
        "Total,,,,,,": "needs an id",
    }
    outcomes = run(LIST + "\n".join(bad))
    assert all(cause in str(reason) for cause, reason in zip(bad.values(), outcomes[3:], strict=True))
    assert held(desk) == EXPECTED


def test_columns_that_are_not_read_are_named(desk, tmp_path):
    (tmp_path / "list.csv").write_text("name,born,weight,Penta,,\nA,2026-01-01,3,2026-03-01,2026-04-01,")
    assert preview_import(desk, tmp_path / "list.csv").ignored_columns == ["weight", "#5"]


def test_estimates_and_undated_doses(desk, run):
    text = "name,born,mother,bcg,opv1,opv2\nA,2025,R,2025-02-01,yes,✓\nB,8 months,R,,,"
    assert (run(text), run(text)) == (["added"] * 2, ["known"] * 2)
    assert run(text.replace("yes", "2025-04-01")) == ["known"] * 2
    first, second = desk.register.children()
    assert (first.details.born, len(first.doses)) == (date(2025, 2, 1), 3)
    assert first.details.born_estimated and second.details.born_estimated


@pytest.mark.parametrize(
    ("text", "saved_as", "cause", "remedy"),
    [
        (LIST, "cp1252", "encoding", {"encoding": "cp1252"}),
        ("name,born\nA,03/04/2026", "utf-8", "row 2 the day and the month", {"order": DateOrder.DAY_FIRST}),
        ("name,born\nA,03/04/2026\nB,25/01/2026\nC,01/25/2026", "utf-8", "either way", {"order": DateOrder.DAY_FIRST}),
        ('name,born\n"A,2026-01-01\nB,2026-01-01', "utf-8", "Line 2 has a quotation mark", None),
        ("name,born,vaccine,when\nA,2026-01-01,bcg,2026-01-02", "utf-8", "none titled date", None),
        ("a,b\n1,2", "utf-8", "No header", None),
        ("PK\x03\x04 cut short", "utf-8", "damaged", None),
        pytest.param("name,born" + "\n" * 3_000_000, "utf-8", "at most 500000 rows", None, id="endless"),
        pytest.param("name,born\n" + "A," * 60_000, "utf-8", "Line 2 .* is not CSV", None, id="one long line"),
    ],
)
def test_a_doubtful_file_is_refused_whole_with_the_cause(desk, run, text, saved_as, cause, remedy):
    with pytest.raises(Refusal, match=cause):
        run(text, saved_as)
    assert desk.register.count() == 0
    assert remedy is None or set(run(text, saved_as, **remedy)) == {"added"}
