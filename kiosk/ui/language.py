"""The window's language. It is kept in clear beside the register, because signing in needs it."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from kiosk.errors import Refusal
from kiosk.resources import ASSETS

LANGUAGES = {"en": "English", "fr": "Français", "ar": "العربية", "hi": "हिन्दी"}
LOCALES = {"en": "en_GB", "fr": "fr_FR", "ar": "ar_LY", "hi": "hi_IN"}  # all write 0 to 9, as cards and vials do
FILE_NAME = "language.txt"

translate = QCoreApplication.translate


def install_language(code: str) -> None:
    """Widgets made from now on speak it."""
    locale = QLocale(LOCALES[code])
    QLocale.setDefault(locale)
    QApplication.removeTranslator(_translator())
    if _translator().load(str(ASSETS / "translations" / f"{code}.qm")):
        QApplication.installTranslator(_translator())
    QApplication.setLayoutDirection(locale.textDirection())


def current_language() -> str:
    code = QLocale().name()[:2]
    return code if code in LANGUAGES else "en"


def remembered_language(folder: Path) -> str:
    """The one last used with this register, or else the computer's own."""
    with suppress(OSError, ValueError):
        if (code := (folder / FILE_NAME).read_text(encoding="ascii").strip()) in LANGUAGES:
            return code
    return current_language()


def remember_language(folder: Path) -> None:
    with suppress(OSError):
        (folder / FILE_NAME).write_text(current_language(), encoding="ascii")


def in_words(refusal: Refusal) -> str:
    sentence = translate("refusals", refusal.sentence)
    values = refusal.values
    if QApplication.isRightToLeft():
        values = {name: isolated(value) for name, value in values.items()}
    return sentence.format(**values) if values else sentence


def isolated(text: object) -> str:
    """A name, a file or a date inside a sentence, which keeps its own direction."""
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


@cache
def _translator() -> QTranslator:
    return QTranslator(QApplication.instance())
