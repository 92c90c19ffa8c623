"""Bring assets/translations in step with the source: list every phrase in each .ts file, and compile the .qm files.

    .venv/bin/python packaging/translations.py

Qt's lupdate sees only Qt's own calls, and most of the product's sentences are in code that never imports Qt.
"""

import ast
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

import PySide6

from kiosk.desk.details import label
from kiosk.desk.enrolling import Problem
from kiosk.modality import Retake
from kiosk.register.events import Carer, Details, Sex
from kiosk.resources import ASSETS

Phrase = tuple[str, str]  # context, English

SOURCE = Path(__file__).resolve().parent.parent / "kiosk"
TRANSLATIONS = ASSETS / "translations"
ENGLISH_ONLY = ("cli", "evaluation")

CONTEXT_OF_CALL = {"Refusal": "refusals", "note": "audit", "noting": "audit"}


def phrases() -> list[Phrase]:
    files = (file for file in SOURCE.rglob("*.py") if file.relative_to(SOURCE).parts[0] not in ENGLISH_ONLY)
    found = {phrase for file in files for phrase in _written_in(ast.parse(file.read_text(encoding="utf-8")))}
    looked_up: dict[str, Iterable[str]] = {"hints": Retake, "problems": Problem, "labels": _labels()}
    return sorted(found | {(context, str(text)) for context, texts in looked_up.items() for text in texts})


def _written_in(tree: ast.AST) -> Iterator[Phrase]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("translate"), [ast.Constant(str(context)), ast.Constant(str(text))]):
                yield context, text
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [ast.Constant(str(text)), *_]):
                if name in CONTEXT_OF_CALL:
                    yield CONTEXT_OF_CALL[name], text
            case ast.ClassDef(bases=[ast.Name("Refusal")]):
                yield from (("refusals", sentence) for sentence in _passed_to("__init__", node))
            case ast.ClassDef(name):
                yield from ((name, text) for text in _passed_to("tr", node))


def _passed_to(method: str, owner: ast.ClassDef) -> Iterator[str]:
    for node in ast.walk(owner):
        match node:
            case ast.Call(ast.Attribute(attr=called), [ast.Constant(str(text))]) if called == method:
                yield text


def _labels() -> list[str]:
    asked: list[str] = []

    def listen(text: str) -> str:
        asked.append(text)
        return text

    for sex in (*Sex, None):
        for carers in ((), (Carer("any"),)):
            label(Details(sex=sex, carers=carers), listen)
    return asked


def read(ts: Path) -> dict[Phrase, str]:
    """Each phrase's translation; empty where it is unfinished."""
    return {
        (context.findtext("name", ""), message.findtext("source", "")): (
            "" if message.find("translation[@type]") is not None else message.findtext("translation", "")
        )
        for context in ElementTree.parse(ts).iter("context")
        for message in context.iter("message")
    }


def write(ts: Path, translations: dict[Phrase, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=ts.stem, sourcelanguage="en")
    contexts: dict[str, ElementTree.Element] = {}
    for (name, english), translated in translations.items():
        if name not in contexts:
            contexts[name] = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(contexts[name], "name").text = name
        message = ElementTree.SubElement(contexts[name], "message")
        ElementTree.SubElement(message, "source").text = english
        ElementTree.SubElement(message, "translation", {} if translated else {"type": "unfinished"}).text = translated
    ElementTree.indent(root)
    ts.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def compile_to(ts: Path, qm: Path) -> None:
    subprocess.run([Path(PySide6.__file__).parent / "lrelease", "-silent", ts, "-qm", qm], check=True)


def main() -> int:
    wanted, missing = phrases(), 0
    for ts in sorted(TRANSLATIONS.glob("*.ts")):
        known = read(ts)
        write(ts, {phrase: known.get(phrase, "") for phrase in wanted})
        compile_to(ts, ts.with_suffix(".qm"))
        untranslated = [phrase for phrase in wanted if not known.get(phrase)]
        print(f"{ts.name}: {len(wanted)} phrases, {len(untranslated)} to translate")
        missing += len(untranslated)
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
