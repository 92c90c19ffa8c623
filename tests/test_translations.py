import runpy
from datetime import date
from pathlib import Path
from string import Formatter

import pytest

from kiosk.desk.dates import read_birth_date
from kiosk.ui.language import LANGUAGES

script = runpy.run_path(str(Path(__file__).parent.parent / "packaging" / "translations.py"))
CURE = "run packaging/translations.py, and translate what it adds to the .ts files"


@pytest.fixture(scope="module")
def phrases():
    return set(script["phrases"]())


@pytest.fixture(params=[code for code in LANGUAGES if code != "en"])
def ts(request):
    return script["TRANSLATIONS"] / f"{request.param}.ts"


def fields(text):
    return sorted(part[1:] for part in Formatter().parse(text) if part[1] is not None)


def test_every_kind_of_phrase_is_found(phrases):
    assert {
        ("Record", "Print card"),
        ("documents", "Vaccination card"),
        ("hints", "Wipe the finger."),
        ("labels", "Girl of {carer}"),
        ("refusals", "Only a supervisor can do this."),
        ("refusals", "Part of the register is damaged; a check will say what is still readable."),
        ("audit", "made a backup"),
    } <= phrases


def test_every_phrase_is_translated_and_none_is_left_over(ts, phrases):
    translated = {phrase for phrase, text in script["read"](ts).items() if text}
    assert not phrases ^ translated, CURE


def test_translations_keep_their_fields(ts):
    changed = [english for (_, english), text in script["read"](ts).items() if text and fields(text) != fields(english)]
    assert not changed


def test_the_compiled_file_is_current(ts, tmp_path):
    script["compile_to"](ts, tmp_path / "fresh.qm")
    assert (tmp_path / "fresh.qm").read_bytes() == ts.with_suffix(".qm").read_bytes(), CURE


def test_the_age_that_the_form_suggests_can_be_typed_in(ts):
    [hint] = {text for (_, english), text in script["read"](ts).items() if english.endswith("an age: 6 weeks")}
    assert read_birth_date(hint.split(":")[1], date(2027, 2, 12)).day == date(2027, 1, 1)
