"""A workbook's visible sheets as text."""

import io
import re
import zlib
from collections.abc import Sequence
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from kiosk.errors import Refusal

ZIP_START = b"PK\x03\x04"
WORKBOOK_STARTS = ZIP_START, b"\xd0\xcf\x11\xe0"
MAX_UNPACKED_MB = 500
MAX_CELLS = 17_000_000  # all that an .xls sheet can hold; our own export of 100,000 children spans 6 million

_FILLED_COLUMN = re.compile(rb'c r="([A-Z]{1,3})\d+"[^>/]*>')
_FILLED_ROW = re.compile(rb'c r="[A-Z]{1,3}(\d{1,9})"[^>/]*>')


def read_workbook(data: bytes) -> dict[str, list[Sequence[str]]]:
    try:
        if data.startswith(ZIP_START):
            _require_bounded(ZipFile(io.BytesIO(data)))
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
            sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in names)
            return {sheet.name: list(map(_as_text, sheet.to_python(skip_empty_area=False))) for sheet in sheets}
    except (CalamineError, BadZipFile, zlib.error, RuntimeError):  # the last is zipfile's for a password
        raise Refusal("The workbook is damaged or has a password; open it and save a plain copy.") from None


def _require_bounded(archive: ZipFile) -> None:
    """calamine allocates a sheet's whole rectangle, and ends the process if it cannot. One stray cell can do that."""
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MB * 10**6:
        raise Refusal("A line list can be at most {limit} MB; split it.", limit=MAX_UNPACKED_MB)
    for sheet in (archive.read(name) for name in archive.namelist() if "worksheets/" in name):
        column = max(set(_FILLED_COLUMN.findall(sheet)), key=_column_number, default=b"A")
        row = max(map(int, set(_FILLED_ROW.findall(sheet))), default=1)
        if _column_number(column) * row > MAX_CELLS:
            raise Refusal(
                "A sheet reaches as far as cell {cell}; delete the stray cells, or split it.",
                cell=f"{column.decode()}{row}",
            )


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))


def _as_text(row: Sequence[object]) -> Sequence[str]:
    return [f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in row] if any(row) else ()
