import shutil

from kiosk.desk import diagnosis
from kiosk.faults_log import LOG_NAME, log_fault
from kiosk.resources import MODELS
from tests.conftest import add_child


def test_doctor_passes_the_shipped_models_and_asks_for_a_backup(command, desk, tmp_path):
    add_child(desk)
    desk.close()
    report = command("doctor", desk.register.folder)
    assert report["ok"] and "backup" in report["checks"]["backup"]
    assert {report["checks"][part] for part in ("models", "finger recognition", "iris recognition")} == {"ok"}

    command("backup", desk.register.folder, tmp_path / "backup")
    assert command("doctor", desk.register.folder)["checks"]["backup"] == "ok"


def test_doctor_names_a_damaged_model(command, tmp_path, monkeypatch):
    monkeypatch.setattr(diagnosis, "MODELS", shutil.copytree(MODELS, tmp_path / "models"))
    with (diagnosis.MODELS / "finger-ridges.onnx").open("ab") as model:
        model.write(b"\0")
    assert "finger-ridges.onnx" in command("doctor", refused=True)


def test_the_fault_log_says_where_but_quotes_nobody(tmp_path):
    try:
        {}["Zainab"]
    except KeyError as error:
        log_fault(error, tmp_path)
    logged = (tmp_path / LOG_NAME).read_text()
    assert "KeyError" in logged and "test_doctor.py" in logged
    assert "Zainab" not in logged and str(tmp_path.parent) not in logged
