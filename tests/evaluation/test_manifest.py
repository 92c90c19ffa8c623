import pytest

from kiosk.errors import Refusal
from kiosk.evaluation.manifest import read_pictures


def folder_of(tmp_path, *names):
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    return tmp_path


def labels(source):
    return [(picture.subject, picture.position, picture.age_days) for picture in read_pictures(source)]


def test_clcf_names_give_child_finger_and_age(tmp_path):
    clutter = "Thumbs.db", "._5000-00-06-12-LI1.jpg", ".thumbnails/x.png"
    folder = folder_of(
        tmp_path, "5000-00-06-12-LI1.jpg", "later/5000_01_0_03_rt12.PNG", "m-7-00-00-09-LT2.bmp", *clutter
    )
    assert labels(folder) == [("5000", "left_index", 195), ("5000", "right_thumb", 368), ("m-7", "left_thumb", 9)]


def test_a_stray_name_or_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(Refusal, match="not a folder of"):
        read_pictures(tmp_path)
    with pytest.raises(Refusal, match=r"IMG_1\.jpg is not named like"):
        read_pictures(folder_of(tmp_path, "5000-00-06-12-LI1.jpg", "IMG_1.jpg"))


@pytest.mark.parametrize(
    "text",
    [
        "path,subject,position,age_days\na.png,7,x,40\na.png,8,x,\n",
        "\ufeffPilot\r\n\r\nAge (days);Subject;POSITION;Path\r\n40,0;7;x;a.png\r\n;;;\r\n;8 ;x;a.png",
        "path\tsubject\tposition\tage days\na.png\t7\tx\t٤٠\na.png\t8\tx\n",
    ],
)
def test_a_manifest_reads_the_same_however_it_was_saved(tmp_path, text):
    (folder_of(tmp_path, "a.png") / "manifest.csv").write_bytes(text.encode())
    assert labels(tmp_path) == labels(tmp_path / "manifest.csv") == [("7", "x", 40), ("8", "x", None)]


@pytest.mark.parametrize("row", ["a.png,7,x,6 months", "a.png,7,x,-1", "a.png,7,x,1.000", "missing.png,7,x,1"])
def test_a_bad_row_is_refused_by_its_line(tmp_path, row):
    (folder_of(tmp_path, "a.png") / "manifest.csv").write_text(f"path,subject,position,age_days\n{row}\n")
    with pytest.raises(Refusal, match="Line 2"):
        read_pictures(tmp_path)


def test_an_empty_manifest_is_refused(tmp_path):
    with pytest.raises(Refusal, match="No header"):
        read_pictures(folder_of(tmp_path, "manifest.csv"))
