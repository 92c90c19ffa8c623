from kiosk.evaluation import bench, bench_register


def test_the_bench_builds_once_and_its_searches_are_right(command, tmp_path, monkeypatch):
    for module in bench, bench_register:
        monkeypatch.setattr(module, "DRAWN", 1)
    result = command("bench", "--children", 30, "--folder", tmp_path)
    assert result["children"] == 30 and result["right_answers"] == result["searches"] == 2
    assert all(result[key] > 0 for key in ("open_s", "identify_s", "name_search_s", "peak_mb"))
    (file,) = tmp_path.glob("*/register.sqlite")
    built = file.read_bytes()
    bench_register.build(file.parent, 30)
    assert file.read_bytes() == built
