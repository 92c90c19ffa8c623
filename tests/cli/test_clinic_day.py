import pytest

pytestmark = pytest.mark.usefixtures("qapp")


def test_due_needs_no_register(command):
    ask = ("due", "--schedule", "who", "--born", "2026-03-09", "--today", "2026-06-15")
    statuses = command(*ask, "--given", "penta=2026-04-20", "--given", "bcg=2026-03-09")
    assert [statuses[key] for key in ("bcg", "hib", "ipv", "mcv", "bopv0")] == [
        "complete",
        "overdue",
        "due",
        "not_due",
        "expired",
    ]
    assert "before the child's birth" in command(*ask, "--given", "bcg=2026-03-08", refused=True)
    assert "VACCINE=DATE" in command(*ask, "--given", "bcg", refused=True)


def test_from_a_line_list_to_the_paperwork(command, desk, tmp_path):
    folder, table, pdf = desk.register.folder, tmp_path / "list.csv", tmp_path / "out.pdf"
    table.write_text("name,born\nNeema,2026-01-01\nBaraka,2099-01-01")
    imported = command("import", folder, table)
    assert (imported["added"], imported["rows"][1]["row"]) == (1, 3)
    (found,) = command("search", folder, "nima")
    assert command("schedule", folder, "--use", "india")["confirmed_by"] == "Amina"
    saved = command("dose", folder, found["card_number"], "Penta", "--on", "20 Feb 2026")
    assert (saved["label"], saved["verdict"]) == ("Penta 1", "counts")
    assert command("card", folder, found["child"], pdf)["child"] == found["child"]
    assert command("tally", folder, pdf, "--on", "2026-02-20")["doses"] == 1
    assert command("report", folder, pdf, "--month", "2026-02")["coverage"]["Penta 1"] == 1
    assert command("overdue", folder, pdf)["children"] == 1
    assert command("undo-dose", folder, found["child"], "penta", "--on", "2026-02-20")["undone"] == saved["dose"]
    assert command("export", folder, tmp_path / "out.json", "--format", "fhir")["doses"] == 0
