"""A CSV file or a workbook as rows of text under a header."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from kiosk.desk.line_list.workbook import WORKBOOK_STARTS, read_workbook
from kiosk.errors import Refusal

MAX_FILE_MB = 100  # our own export of 100,000 children is about 40
MAX_ROWS = 500_000
MAX_LINES = 2_000_000  # a spreadsheet may save all of its 1,048,576 rows, empty or not
MAX_LINE_LETTERS = 100_000
HEADER_WITHIN_ROWS = 30  # titles and notes may come first
SEPARATORS = ",;\t|"

Table = Callable[[], Iterable[Sequence[str]]]
Rating = Callable[[Sequence[str]], int]
"""How good a header a row would make; zero for none at all."""


@dataclass(frozen=True)
class Sheet:
    name: str  # empty for a CSV file
    header: Sequence[str]
    rows: Callable[[], Iterator[tuple[int, Sequence[str]]]]  # the filled ones, numbered as a spreadsheet shows them

    def untitled(self) -> list[str]:
        """The columns that hold something under no title, as #7 for the seventh."""
        blank = {at for at, title in enumerate(self.header) if not title.strip()}
        filled = {at for _, row in (self.rows() if blank else ()) for at in blank if at < len(row) and row[at].strip()}
        return [f"#{at + 1}" for at in sorted(filled)]


def read_sheets(path: Path, encoding: str | None, rating: Rating) -> list[Sheet]:
    """Every visible sheet that has a header."""
    if not path.is_file():
        raise Refusal("There is no file {file}.", file=path.name)
    if path.stat().st_size > MAX_FILE_MB * 10**6:
        raise Refusal("A line list can be at most {limit} MB; split it.", limit=MAX_FILE_MB)
    data = path.read_bytes()
    if data.startswith(WORKBOOK_STARTS):
        tables: dict[str, Table] = {name: rows.__iter__ for name, rows in read_workbook(data).items()}
    else:
        tables = {"": _delimited(_text(data, encoding), rating)}
    sheets = [sheet for name, table in tables.items() if (sheet := _under_header(name, table, rating))]
    if not sheets:
        raise Refusal("No header row was found; the list needs column titles such as name, born, sex and carer.")
    return sheets


def _text(data: bytes, encoding: str | None) -> str:
    try:
        return data.decode(encoding or json.detect_encoding(data)).removeprefix("\ufeff")
    except LookupError:
        raise Refusal("There is no encoding called {name}.", name=encoding) from None
    except UnicodeError:
        raise Refusal(
            "The file's encoding is not {name}; save it as CSV UTF-8, or give its encoding, such as cp1252.",
            name=encoding or "UTF-8",
        ) from None


def _delimited(text: str, rating: Rating) -> Table:
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise Refusal("A line list can have at most {limit} rows; split it.", limit=MAX_ROWS)

    def lines(source: str) -> Iterator[str]:
        for line in io.StringIO(source, newline=""):
            if len(line) > MAX_LINE_LETTERS:
                raise csv.Error
            yield line

    def rows(separator: str, source: str, strict: bool) -> Iterator[list[str]]:
        reader = csv.reader(lines(source), delimiter=separator, skipinitialspace=True, strict=strict)
        begun = 1
        try:
            for row in reader:
                yield row
                begun = reader.line_num + 1
        except csv.Error:
            raise Refusal("Line {line} has a quotation mark out of place, or is not CSV.", line=begun) from None

    def best_header(separator: str) -> int:
        opening = rows(separator, text[: csv.field_size_limit()], strict=False)
        return max(map(rating, islice(opening, HEADER_WITHIN_ROWS)), default=0)

    separator = max(SEPARATORS, key=best_header)
    return lambda: rows(separator, text, strict=True)


def _under_header(name: str, table: Table, rating: Rating) -> Sheet | None:
    opening = list(islice(table(), HEADER_WITHIN_ROWS))
    header = max(opening, key=rating, default=[])
    if not (header and rating(header)):
        return None
    above = opening.index(header) + 1

    def rows() -> Iterator[tuple[int, Sequence[str]]]:
        filled = (row for row in islice(enumerate(table(), 1), above, None) if any(map(str.strip, row[1])))
        yield from islice((row for row in filled if row[1] != header), MAX_ROWS)
        if next(filled, None):
            raise Refusal("A line list can have at most {limit} rows; split it.", limit=MAX_ROWS)

    return Sheet(name, header, rows)
