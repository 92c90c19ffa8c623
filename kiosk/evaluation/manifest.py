"""A list of pictures, and whose finger or eye each shows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kiosk.desk.line_list.sheets import read_sheets
from kiosk.errors import Refusal

COLUMNS = ("path", "subject", "position")
AGE_COLUMN = "age_days"  # optional
MANIFEST_NAME = "manifest.csv"
MAX_PICTURES = 20_000  # all pairs are compared, and their scores then fill 1.6 GB
SUFFIXES = ".bmp", ".jpeg", ".jpg", ".pgm", ".png", ".tif", ".tiff", ".webp"

_CLCF_NAME = re.compile(r"(.+)[-_](\d\d?)[-_](\d\d?)[-_](\d\d?)[-_]([LR])([IT])[-_]?\d+", re.IGNORECASE)
_CLCF_WORDS = {"L": "left", "R": "right", "I": "index", "T": "thumb"}


@dataclass(frozen=True)
class Picture:
    path: Path
    subject: str
    position: str  # any label
    age_days: int | None = None
    dropped: bool = False  # it keeps its row in the scores, but is in no pair

    @property
    def identity(self) -> str | None:
        """The same for two pictures of one finger or eye. A picture with no subject is unlabelled."""
        return f"{self.subject}\n{self.position}".casefold() if self.subject and not self.dropped else None


def read_pictures(source: Path) -> list[Picture]:
    """From a manifest, a folder that holds one, or a folder of pictures named as the CLCF set's are."""
    if not source.is_dir():
        return read_manifest(source)
    if (source / MANIFEST_NAME).is_file():
        return read_manifest(source / MANIFEST_NAME)
    return [_from_clcf_name(path) for path in picture_files(source)]


def picture_files(folder: Path) -> list[Path]:
    """Every picture in a folder or under it, in order of path. Hidden files and folders are passed over."""
    paths = []
    for path in folder.rglob("*"):
        if path.suffix.lower() in SUFFIXES and not any(part[0] == "." for part in path.relative_to(folder).parts):
            paths.append(path)
        if len(paths) > MAX_PICTURES:
            raise Refusal("A folder can hold at most {limit} pictures; split it by subject.", limit=MAX_PICTURES)
    if not paths:
        raise Refusal("{folder} is not a folder of JPEG, PNG, TIFF or BMP pictures.", folder=folder.name)
    return sorted(paths)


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
        age_days = _age_days(cells.get(AGE_COLUMN, ""), line)
        pictures.append(Picture(path, cells.get("subject", ""), cells.get("position", ""), age_days))
        if len(pictures) > MAX_PICTURES:
            raise Refusal("A manifest can list at most {limit} pictures; split it by subject.", limit=MAX_PICTURES)
    if not pictures:
        raise Refusal("The manifest lists no pictures.")
    return pictures


def _from_clcf_name(path: Path) -> Picture:
    """5000-00-06-12-LI1 is child 5000 at 0 years, 6 months and 12 days: the first picture of the left index."""
    if not (parts := _CLCF_NAME.fullmatch(path.stem.strip())):
        raise Refusal("{file} is not named like 5000-00-06-12-LI1; rename it, or give a manifest.", file=path.name)
    subject, years, months, days, side, finger = parts.groups()
    age_days = round(365.25 * (int(years) + int(months) / 12)) + int(days)
    return Picture(path, subject, f"{_CLCF_WORDS[side.upper()]}_{_CLCF_WORDS[finger.upper()]}", age_days)


def _age_days(text: str, line: int) -> int | None:
    if not text:
        return None
    if not (whole := re.fullmatch(r"(\d{1,5})([.,]0{1,2})?", text)):
        raise Refusal("Line {line} of the manifest needs a whole number of days, or nothing, as its age.", line=line)
    return int(whole[1])


def _titles(header: Sequence[str]) -> list[str]:
    return ["_".join(re.findall(r"[^\W_]+", title.lower())) for title in header]


def _rating(row: Sequence[str]) -> int:
    return 1 + len(set(COLUMNS) & set(_titles(row)))
