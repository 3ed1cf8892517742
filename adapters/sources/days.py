"""A column of dates, however they are spelt. The whole column decides whether 01/02/2024 is in January or February."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import cache
from typing import Literal, get_args

from babel.dates import get_month_names
from dateutil import parser

from adapters.sources.tables import Row
from core.errors import BadInput
from core.text import fold

Order = Literal["mdy", "dmy", "ymd"]

_ORDERS: tuple[Order, ...] = get_args(Order)
_MISSING = {"", "-", "--", "—", "?", "n/a", "na", "nan", "nat", "null", "none", "unknown", "미입력", "미상", "不详"}
_NUMBERS = re.compile(r"'?(\d{1,4}) ?[-/.년年 ] ?(\d\d?) ?[-/.월月 ] ?(\d{4}|\d\d?)(?!\d)")
_PACKED = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)(?:$|[t \d])")
_SERIAL = re.compile(r"([2-5]\d{4})(?:[.,]\d+)?")
_EXCEL_EPOCH = date(1899, 12, 30)


@cache
def _parser() -> parser.parser:
    spanish = [get_month_names(width, locale="es") for width in ("wide", "abbreviated")]

    class Words(parser.parserinfo):
        JUMP = [*parser.parserinfo.JUMP, "de", "del"]  # noqa: RUF012
        MONTHS = [  # noqa: RUF012
            (*english, *(names[month] for names in spanish))
            for month, english in enumerate(parser.parserinfo.MONTHS, 1)
        ]

    return parser.parser(Words())


def _in_words(text: str) -> date | None:
    with suppress(ValueError, OverflowError):
        # What the text leaves out comes from the default, so two defaults show whether the date is whole.
        defaults = (datetime(2000, 1, 1), datetime(2004, 3, 3))  # noqa: DTZ001
        first, second = (_parser().parse(text, each, ignoretz=True).date() for each in defaults)
        return first if first == second else None
    return None


def _in_order(numbers: Sequence[str], order: Order) -> date | None:
    year, month, day = (numbers[order.index(part)] for part in "ymd")
    if len(year) in (2, 4) and len(day) <= 2:
        century = 0 if len(year) == 4 else 2000 if int(year) <= date.today().year % 100 else 1900  # noqa: DTZ011
        with suppress(ValueError):
            return date(century + int(year), int(month), int(day))
    return None


def _readings(cell: str) -> dict[Order, date]:
    text = fold(cell).strip()
    if found := _NUMBERS.match(text) or _PACKED.match(text):
        if len(found[1]) != 4 and not re.search("[년年]", found[0]):
            return {order: day for order in _ORDERS if (day := _in_order(found.groups(), order))}
        day = _in_order(found.groups(), "ymd")
    elif serial := _SERIAL.fullmatch(text):
        day = _EXCEL_EPOCH + timedelta(int(serial[1]))
    else:
        day = _in_words(text) if len(text) < 60 and re.search("[a-z]{3}", text) else None
    return dict.fromkeys(_ORDERS, day) if day else {}


def settle_days(rows: Sequence[Row], column: str, told: Order | None, usual: Order | None = None) -> None:
    """Rewrites the column as ISO dates. A cell that is no date is left as it is."""
    first_row = {row.cells[column]: row.number for row in reversed(rows) if column in row.cells}
    readings = {cell: found for cell in reversed(first_row) if (found := _readings(cell))}
    order = told or _order(readings, first_row, column, usual)
    for row in rows:
        cell = row.cells.get(column, "")
        if day := readings.get(cell, {}).get(order):
            row.cells[column] = day.isoformat()
        elif cell and fold(cell).strip() in _MISSING:
            row.cells[column] = ""


def day_in(cells: Mapping[str, str], column: str) -> date | None:
    """From a column that `settle_days` has rewritten."""
    try:
        return date.fromisoformat(cell[:10]) if (cell := cells.get(column)) else None
    except ValueError:
        raise BadInput(f"its {column} cannot be read: {cells[column][:40]!r}") from None


def _order(readings: dict[str, dict[Order, date]], rows: dict[str, int], column: str, usual: Order | None) -> Order:
    fitting = [order for order in _ORDERS if all(order in found for found in readings.values())]
    if usual and (usual in fitting or not fitting):
        return usual
    if not fitting:
        first = min(readings, key=lambda cell: (len(readings[cell]), rows[cell]))
        other = next(cell for cell, found in readings.items() if not found.keys() >= readings[first].keys())
        raise BadInput(
            f"its dates are in more than one order, as {first!r} in row {rows[first]} and {other!r} in row "
            f"{rows[other]} show. Write them as YYYY-MM-DD"
        )
    for cell, found in readings.items():
        if len(days := {found[order] for order in fitting}) > 1:
            raise BadInput(
                f"the date {cell!r} in row {rows[cell]} is ambiguous: it may be {' or '.join(sorted(map(str, days)))}. "
                f"Give the order of the {column} column with {' or '.join(f'--dates {each}' for each in fitting)}"
            )
    return fitting[0]
