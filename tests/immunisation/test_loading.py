import pytest

from kiosk.errors import Refusal
from kiosk.immunisation.loading import load_schedule

OWN = """name = "District"
version = "1"
based_on = "india"
without = ["vita"]

[[series]]
key = "je"
name = "JE"
antigen = "je"
vaccines = ["je"]
doses = [{ min_age = "9m" }, { min_age = "16m" }]
"""


def test_a_site_adds_to_a_shipped_schedule(tmp_path):
    (tmp_path / "own.toml").write_text(OWN, encoding="utf-8-sig", newline="\r\n")
    keys = {series.key for series in load_schedule(tmp_path / "own.toml").series}
    assert keys == {series.key for series in load_schedule("India").series} - {"vita"} | {"je"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('min_age = "9m"', 'minage = "9m"', "minage"),
        ('"9m"', '"9 months"', r"series\[0\].doses\[0\].min_age"),
        ('["je"]', '["bcg"]', "not a known vaccine against je"),
        ('antigen = "je"', 'antigen = "je"\nmax_age = "1y"', "expires before"),
        ('antigen = "je"', 'antigen = "je"\nfollows = "dtp"', "must follow"),
        ('"india"', '"kenya"', "based on"),
        ('"vita"', '"vitb"', "vitb"),
        ('"District"', "District", "line 1"),
        pytest.param('"District"', "[" * 9000, "not a TOML file", id="nested"),
        ("[[series]]", OWN[OWN.index("[[") :] + "[[series]]", "twice"),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, cause):
    (tmp_path / "own.toml").write_text(OWN.replace(old, new), encoding="utf-8")
    with pytest.raises(Refusal, match=cause):
        load_schedule(tmp_path / "own.toml")
