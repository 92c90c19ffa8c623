import shutil
import subprocess
import sys
import unicodedata

import cv2
import numpy as np
import pytest

from kiosk.cli.app import run
from kiosk.evaluation.manifest import read_pictures
from kiosk.finger.child_clef.bozorth import match
from kiosk.finger.child_clef.web import spin_web
from kiosk.images import read_image, write_image

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture(scope="module")
def eyes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sets") / "yeux é"
    assert run(["synthesise", str(folder), "--identities", "10"]) == 0
    return folder


@pytest.fixture(scope="module")
def fingers(tmp_path_factory):
    """Two children's left thumbs and right thumbs, named as the CLCF set's are."""
    drawn, folder = tmp_path_factory.mktemp("drawn"), tmp_path_factory.mktemp("clcf")
    assert run(["synthesise", str(drawn), "--modality", "finger", "--identities", "4"]) == 0
    for row, picture in enumerate(read_pictures(drawn)):
        picture.path.rename(folder / f"{5000 + row // 4}-00-06-12-{'LR'[row // 2 % 2]}T{row % 2 + 1}.jpg")
    return folder


def test_a_drawn_set_is_labelled_repeatable_and_never_written_over(command, eyes, tmp_path):
    pictures = read_pictures(eyes)
    assert (len({one.subject for one in pictures}), len({one.identity for one in pictures}), len(pictures)) == (
        5,
        10,
        20,
    )
    assert read_image(pictures[0].path).shape == (480, 640)
    for seed, same in ((0, True), (1, False)):
        command("synthesise", tmp_path / str(seed), "--identities", 1, "--seed", seed)
        assert (read_pictures(tmp_path / str(seed))[0].path.read_bytes() == pictures[0].path.read_bytes()) is same
    assert "is in use" in command("synthesise", eyes, refused=True)
    assert "at most" in command("synthesise", tmp_path / "big", "--identities", 10**9, refused=True)


def test_several_methods_in_one_run_with_the_first_on_top(command, eyes, tmp_path):
    iris = "evaluate", eyes / "manifest.csv", "--modality", "iris", "--scores", tmp_path / "scores.npz"
    alone = command(*iris)
    desks = np.load(tmp_path / "scores.npz")["scores"]
    assert (alone["eer"], alone["genuine_pairs"], list(alone["methods"])) == (0, 10, ["desk"])
    assert alone["extract_ms"] > 0 and alone["compare_us"] > 0
    both = command(*iris, "--method", "USIT, desk")
    saved = np.load(tmp_path / "scores.npz")
    assert list(both["methods"]) == ["usit", "desk"] and both["eer"] == both["methods"]["usit"]["eer"]
    assert np.array_equal(saved["scores"], saved["usit"]) and np.array_equal(saved["desk"], desks)


def test_blurred_frames_are_dropped_but_unreadable_ones_count_against(command, eyes, tmp_path):
    pictures = read_pictures(shutil.copytree(eyes, tmp_path / "set"))
    for row, picture in enumerate(pictures):
        frame = read_image(picture.path)
        write_image(picture.path, cv2.blur(frame, (25, 25)) if row == 2 else frame)
    pictures[5].path.write_text("not a picture")
    iris = "evaluate", tmp_path / "set", "--modality", "iris", "--min-sharpness"
    result = command(*iris, 0.01, "--scores", tmp_path / "scores.npz")
    assert (result["images"], result["dropped"], result["refused"], result["genuine_pairs"]) == (20, 1, 1, 9)
    assert np.flatnonzero(np.isnan(np.load(tmp_path / "scores.npz")["scores"][0])).tolist() == [2, 5]
    assert "No picture is that sharp" in command(*iris, 100, refused=True)


def test_the_report_of_a_clcf_folder_has_both_papers_tables_and_names_no_child(command, fingers, tmp_path):
    result = command("evaluate", fingers, "--modality", "finger", "--method", "all", "--report", tmp_path / "a.pdf")
    clef = result["methods"]["child-clef"]
    assert (clef["per_picture"]["genuine_pairs"], clef["per_child"]["genuine_pairs"]) == (4, 2)
    assert clef["per_picture"]["eer"] == pytest.approx(clef["eer"], abs=1e-3)
    assert list(clef["by_age"]) == ["6 to 11 months"]
    if not shutil.which("pdftotext"):
        pytest.skip("poppler-utils reads the PDF back")
    text = subprocess.run(["pdftotext", tmp_path / "a.pdf", "-"], capture_output=True, check=True).stdout.decode()
    for words in ("child-clef", "Per finger", "Per child", "6 to 11 months", "Rank-1", "trade-off", "Ridge period"):
        assert words in unicodedata.normalize("NFKC", text)
    assert "5000" not in text


def test_a_report_of_nothing_measurable_is_still_written(command, eyes, tmp_path):
    (tmp_path / "one.csv").write_text(f"path,subject,position\n{read_pictures(eyes)[0].path},1,x\n", "utf-8")
    result = command("evaluate", tmp_path / "one.csv", "--modality", "iris", "--report", tmp_path / "a.pdf")
    assert result["eer"] is result["per_picture"] is None and (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


def test_slips_are_refused_before_any_work(command, eyes):
    iris = "evaluate", eyes, "--modality", "iris"
    assert "choose from: desk, osiris" in command(*iris, "--method", "child-clef", refused=True)
    assert "is not a .pdf file" in command(*iris, "--report", eyes / "manifest.csv", refused=True)
    assert "folder that exists" in command(*iris, "--scores", eyes / "no" / "a.npz", refused=True)


def test_both_finger_methods_write_the_same_finger_as_xyt(command, fingers, tmp_path):
    photo, webs = fingers / "5000-00-06-12-LT1.jpg", []
    for method in ("desk", "child-clef"):
        seen = command("inspect", photo, "--modality", "finger", "--method", method, "--out", tmp_path / method)
        xyt = np.loadtxt(tmp_path / method / f"{photo.stem}.xyt", int)
        assert seen["usable"] and xyt.shape == (len(seen["minutiae"]), 4) and xyt.min() >= 0 and xyt[:, 2].max() < 360
        webs.append(spin_web(xyt))
    assert match(*webs) > 40
    stages = [path.stem for path in sorted((tmp_path / "child-clef").glob("*.png"))]
    assert stages == ["1-sharpened", "2-normalised", "3-smoothed", "4-region", "5-enhanced", "6-minutiae"]


def test_a_cut_picture_gets_one_line_although_libpng_has_its_own_to_say(eyes, tmp_path):
    whole = next(eyes.glob("*.png")).read_bytes()
    (cut := tmp_path / "cut.png").write_bytes(whole[: len(whole) // 2])
    done = subprocess.run([sys.executable, "-m", "kiosk", "inspect", cut, "--modality", "iris"], capture_output=True)
    assert done.returncode == 1 and done.stderr.decode().splitlines() == [
        "cut.png is not a picture that can be read; use JPEG, PNG, TIFF or BMP."
    ]
