"""The bundled fonts, so that names read the same on a computer that has none for their script."""

from functools import cache

from PySide6.QtCore import QLoggingCategory
from PySide6.QtGui import QFont, QFontDatabase

from kiosk.resources import ASSETS


@cache
def _families() -> list[str]:
    QLoggingCategory.setFilterRules("qt.text.font.db=false")  # it warns of each font passed over for a script
    loaded = [QFontDatabase.addApplicationFont(str(file)) for file in (ASSETS / "fonts").glob("*.ttf")]
    return sorted({family for font in loaded for family in QFontDatabase.applicationFontFamilies(font)})


def bundled_font(point_size: float = 10) -> QFont:
    """Noto Sans, falling back through the bundled scripts. Needs a running Qt application."""
    font = QFont(_families())
    font.setPointSizeF(point_size)
    return font
