"""Tables from CSV, gzipped CSV, zipped CSV and Excel, wherever their header is and whatever divides their cells."""

import csv
import gzip
import io
import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import IO, NamedTuple

from adapters.progress import progress
from adapters.sources.files import LARGEST_TABLE, check_size, decode
from core.errors import BadInput
from core.text import fold

SUFFIXES = (".csv", ".tsv", ".gz", ".zip", ".xlsx", ".xlsm", ".xls")

_TITLE_ROWS = 30
_WIDEST_SHEET = 1000
# Published as UTF-8, now and then with a stray byte, and too large to hold whole.
_PUBLISHED = re.compile(rb'(?:\xef\xbb\xbf)?"?(?:ID"?,"?UPA|SUMMARY_NR"?,"?(?:LINE_NR|REPORT_ID|REL_INSP_NR))')


class Row(NamedTuple):
    number: int
    """As a spreadsheet counts them."""
    cells: dict[str, str]


class Layout(NamedTuple):
    """A kind of table."""

    name: str
    columns: Mapping[str, Sequence[str]]
    """For each column, what a header may call it, the likeliest first."""
    required: frozenset[str]

    def locate(self, header: Sequence[str]) -> dict[int, str] | None:
        """The position of each of its columns, if this is its header."""
        names, found = [column_key(cell) for cell in header], dict[int, str]()
        for column, spellings in self.columns.items():
            places = (names.index(key) for key in map(_known_key, spellings) if key in names)
            if (at := next((at for at in places if at not in found), None)) is not None:
                found[at] = column
        return found if self.required.issubset(found.values()) else None


class Table(NamedTuple):
    layout: Layout
    columns: frozenset[str]
    rows: Iterator[Row]


class NoHeader(BadInput):
    pass


_Reading = Callable[[], Iterator[list[str]]]


def holds_none(wanted: str, skipped: Counter[str]) -> BadInput:
    reasons = "".join(f"; {count:,} skipped: {reason}" for reason, count in skipped.most_common(3))
    return BadInput(f"it holds no {wanted}{reasons}")


def column_key(name: str) -> str:
    return re.sub(r"[\W_]+", "", fold(name[:200]))


_known_key = cache(column_key)


def named(name: str, required: Iterable[str], others: Iterable[str] = ()) -> Layout:
    """A layout whose columns have one name each."""
    return Layout(name, {column: [column] for column in [*required, *others]}, frozenset(required))


def _csv_rows(text: IO[str], delimiter: str, padded: bool) -> Iterator[list[str]]:
    text.seek(0)
    rows, line = csv.reader(text, delimiter=delimiter, skipinitialspace=padded, strict=True), 0
    try:
        for row in rows:
            line = rows.line_num
            yield row
    except csv.Error as error:
        raise BadInput(f"the row at line {line + 1} has an unmatched quotation mark, or is cut off ({error})") from None


def _csv_readings(file: IO[bytes]) -> list[_Reading]:
    published = _PUBLISHED.match(file.read(64))
    file.seek(0)
    utf8 = file if published else io.BytesIO(decode(file.read()).encode())
    text = io.TextIOWrapper(utf8, "utf-8-sig", "replace", newline="")
    # Spaces that open a cell matter only in the Department of Labor's lines of narrative.
    return [partial(_csv_rows, text, delimiter, not published) for delimiter in ",;\t|"]


def _sheet_rows(rows: Callable[[], Iterable[Sequence[object]]]) -> Iterator[list[str]]:
    for row in rows():
        yield ["" if cell is None else str(cell).replace("_x000D_", "\r") for cell in row[:_WIDEST_SHEET]]


def _sheets(path: Path) -> Iterator[list[_Reading]]:
    from openpyxl import load_workbook

    try:
        with closing(load_workbook(path, read_only=True, data_only=True)) as book:
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # the stated ones are often wrong
                yield [partial(_sheet_rows, partial(sheet.iter_rows, values_only=True))]
    except (KeyError, ValueError, SyntaxError, zipfile.BadZipFile) as error:
        raise BadInput(f"it is damaged, locked with a password, or not an Excel workbook ({error})") from error


def _parts(path: Path) -> Iterator[list[_Reading]]:
    """For each sheet or zipped file, the ways in which it might be read."""
    match path.suffix.lower():
        case ".xls":
            raise BadInput("the old Excel format is not read; save it as .xlsx or CSV")
        case ".xlsx" | ".xlsm":
            yield from _sheets(path)
        case ".zip":
            with zipfile.ZipFile(path) as archive:
                for name in sorted(archive.namelist()):
                    if name.lower().endswith((".csv", ".tsv")) and not name.startswith("__MACOSX"):
                        with archive.open(name) as member:
                            yield _csv_readings(member)
        case ".gz":
            with gzip.open(path) as unpacked:
                yield _csv_readings(unpacked)  # type: ignore[arg-type]
        case _:
            with path.open("rb") as file:
                yield _csv_readings(file)


def _opening(reading: _Reading) -> list[tuple[int, list[str]]]:
    rows: list[tuple[int, list[str]]] = []
    with suppress(BadInput):  # the wrong delimiter, or a fault that reading the rows will report
        rows.extend(islice(((number, row) for number, row in enumerate(reading(), 1) if any(row)), _TITLE_ROWS))
    return rows


def _rows(
    reading: _Reading, after: int, header: list[str], found: dict[int, str], skipped: Counter[str]
) -> Iterator[Row]:
    names = [found.get(at) or unicodedata.normalize("NFC", cell.strip()) for at, cell in enumerate(header)]
    if twice := next((name for name in found.values() if names.count(name) > 1), None):
        raise BadInput(f"two columns are called {twice!r}")
    for number, row in islice(enumerate(reading(), 1), after, None):
        if row == header or not "".join(row).strip():
            continue
        if "".join(row[len(names) :]).strip():
            skipped["it has more cells than the header"] += 1
        else:
            yield Row(number, dict(zip(names, chain(row, [""] * len(names)), strict=False)))


def _names_in(row: Sequence[str]) -> int:
    return sum(0 < len(cell.strip()) < 40 for cell in row)


def read_tables(path: Path, layouts: Sequence[Layout], skipped: Counter[str]) -> Iterator[Table]:
    """Each sheet or zipped file that has one of `layouts`. Its rows must be read before the next is taken."""
    check_size(path, LARGEST_TABLE)
    widest, any_found = list[str](), False
    for readings in _parts(path):
        openings = [(reading, number, row) for reading in readings for number, row in _opening(reading)]
        fullest = max((row for _, _, row in openings), key=_names_in, default=[])
        widest = max(widest, fullest, key=_names_in)
        headers = [
            ((-rank, len(found), _names_in(row) > 1, -number), layout, reading, number, row, found)
            for rank, layout in enumerate(layouts)
            for reading, number, row in openings
            # A lone cell above fuller rows is a title, though it may read "Incident summary".
            if (_names_in(row) > 1 or _names_in(fullest) < 3) and (found := layout.locate(row))
        ]
        if headers:
            _, layout, reading, number, header, found = max(headers, key=lambda each: each[0])
            rows, any_found = _rows(reading, number, header, found, skipped), True
            yield Table(layout, frozenset(found.values()), progress(rows, path.name, "rows"))
    if not any_found:
        raise NoHeader(", ".join(cell.strip()[:40] for cell in widest[:20] if cell.strip()) or "none")
