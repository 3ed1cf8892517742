"""Tables inside documents, as rows that carry their column names and so can be read alone."""

from collections.abc import Callable, Iterator, Sequence

from lxml.etree import _Element

_WIDEST = 60

Grid = list[list[str]]


def _span(cell: _Element, name: str) -> int:
    written = cell.get(name, "")
    return max(1, min(int(written), _WIDEST)) if written.isdecimal() and len(written) < 6 else 1


def expand(rows: Sequence[_Element], text_of: Callable[[_Element], str]) -> Grid:
    """HTML-like rows, with a cell that spans several places repeated in each."""
    places: list[dict[int, str]] = [{} for _ in rows]
    for at, row in enumerate(rows):
        column = 0
        for cell in row.iterchildren("td", "th", "TD", "TH"):
            while column in places[at]:
                column += 1
            covered = dict.fromkeys(range(column, min(column + _span(cell, "colspan"), _WIDEST)), text_of(cell))
            for below in places[at : at + _span(cell, "rowspan")]:
                below.update(covered)
    return [[row.get(column, "") for column in range(max(row, default=-1) + 1)] for row in places]


def labelled_rows(head: Grid, body: Grid) -> Iterator[str]:
    """`Class: 2; Maximum use voltage: 17,000`. A row with a single text is a subheading for those below."""
    names = [", ".join(dict.fromkeys(row[at] for row in head if at < len(row) and row[at])) for at in range(_WIDEST)]
    subheading, used = "", True
    for row in body:
        cells = list(dict.fromkeys((name, cell) for name, cell in zip(names, row, strict=False) if cell))
        if len(row) > 1 and row[0] and len({cell for _, cell in cells}) == 1 and (len(set(row)) == 1 or ":" in row[0]):
            if not used:
                yield subheading
            subheading, used = row[0], False
        elif cells:
            line = "; ".join(f"{name}: {cell}" if name else cell for name, cell in cells)
            yield f"{subheading.rstrip(':')}: {line}" if 0 < len(subheading) < 200 else line
            used = used or len(subheading) < 200
    if not used:
        yield subheading
