"""The sample line list, with one cell added."""

import io
import re
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

LINE_LIST = Path(__file__).with_name("line_list.xlsx")


def with_cell(place, text="x"):
    row = f'<row r="{re.sub("[A-Z]", "", place)}"><c r="{place}" t="inlineStr"><is><t>{text}</t></is></c></row>'
    with ZipFile(LINE_LIST) as source, ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(b"</sheetData>", f"{row}</sheetData>".encode()))
    return data.getvalue()
