"""CSV that stays text in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from core.catalogue import Voice
from core.report.figures import Figures
from core.report.tables import site_name, tables, totals

# What would be run as a formula, or turned into a number or a date, as "3/4" is.
_NOT_KEPT_AS_TYPED = re.compile(r"\s*[=+\-@＝＋－＠']|[\t\r\n]|[\d\s.,:/%$()eE+-]*\d[\d\s.,:/%$()eE+-]*\Z")


def as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_KEPT_AS_TYPED.match(cell) else cell


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    sheet = io.StringIO()
    csv.writer(sheet).writerows([header, *rows])
    return sheet.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles all but English


def report_sheet(sites: Iterable[Figures], say: Voice) -> bytes:
    rows: list[Sequence[object]] = []
    for figures in sites:
        name = as_text(site_name(figures, say))
        rows += [(name, "totals", "", label, count, "") for label, count in totals(figures, say).items()]
        rows += [
            (name, table.id, row.when, as_text(row.text), row.number, as_text(row.names))
            for table in tables(figures, say)
            for row in table.rows
        ]
    return _csv(("site", "section", "date", "text", "count", "confirmed by"), rows)


def question_sheet(questions: Iterable[tuple[str, str, int]]) -> bytes:
    """From each question with its site and how often it was asked."""
    rows = ((as_text(question), "", as_text(site), times) for question, site, times in questions)
    return _csv(("question", "answer", "site", "times asked"), rows)
