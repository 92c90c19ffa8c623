"""A list of pictures, and whose finger or eye each shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kiosk.desk.line_list.sheets import read_sheets
from kiosk.errors import Refusal

COLUMNS = ("path", "subject", "position")
MAX_PICTURES = 20_000  # all pairs are compared, and their scores then fill 1.6 GB


@dataclass(frozen=True)
class Picture:
    path: Path
    subject: str
    position: str  # any label

    @property
    def identity(self) -> str | None:
        """The same for two pictures of one finger or eye. A picture with no subject is unlabelled."""
        return f"{self.subject}\n{self.position}".casefold() if self.subject else None


def read_manifest(file: Path) -> list[Picture]:
    """Paths are taken from the manifest's own folder."""
    sheet = read_sheets(file, None, _rating)[0]
    titles = _titles(sheet.header)
    if not set(COLUMNS) <= set(titles):
        raise Refusal("The manifest needs the columns path, subject and position.")
    pictures = []
    for line, row in sheet.rows():
        cells = dict(zip(titles, map(str.strip, row), strict=False))
        path = file.parent / cells.get("path", "").replace("\\", "/")
        if not path.is_file():
            raise Refusal("Line {line} of the manifest names no picture that exists: {file}.", line=line, file=path)
        pictures.append(Picture(path, cells.get("subject", ""), cells.get("position", "")))
        if len(pictures) > MAX_PICTURES:
            raise Refusal("A manifest can list at most {limit} pictures; split it by subject.", limit=MAX_PICTURES)
    if not pictures:
        raise Refusal("The manifest lists no pictures.")
    return pictures


def _titles(header: Sequence[str]) -> list[str]:
    return [title.strip().lower() for title in header]


def _rating(row: Sequence[str]) -> int:
    return 1 + len(set(COLUMNS) & set(_titles(row)))
