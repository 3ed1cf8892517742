"""The Department of Labor's tables of OSHA investigations, joined into construction accidents."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from adapters.sources.tables import Row, named

_PROJECT = ("CONST_END_USE", "PROJECT_TYPE", "PROJECT_COST", "BUILD_STORIES", "FATALITY")
_OPERATION = ("CONST_OP", "CONST_OP_CAUSE")

ACCIDENTS = named("accident", ["SUMMARY_NR", "EVENT_DATE", "EVENT_DESC"], ["EVENT_KEYWORD", "SIC_LIST", *_PROJECT])
ABSTRACTS = named("accident_abstract", ["SUMMARY_NR", "LINE_NR", "ABSTRACT_TEXT"])
INJURIES = named("accident_injury", ["SUMMARY_NR", "REL_INSP_NR", *_OPERATION])
CODES = named("accident_lookup2", ["ACCIDENT_CODE", "ACCIDENT_VALUE"])
LAYOUTS = (ACCIDENTS, ABSTRACTS, INJURIES, CODES)

_CUT_AT = 80
_CONSTRUCTION_SIC = re.compile(r"\b1[5-7]\d\d\b")


def _value(row: Row, column: str) -> str:
    cell = row.cells.get(column, "").strip().removesuffix(".0")
    return "" if cell in ("nan", "NaT", "0") else cell


def public_id(number: str) -> str:
    """The id that osha.gov shows, which differs for newer cases."""
    return f"{int(number) // 10 - 22_000_000}.015" if re.fullmatch(r"22\d{7}", number) else number


def narrative(lines: list[tuple[int, str]]) -> str:
    """Lines are either cut at a fixed width, even inside a word, or wrapped between words."""
    texts = [text for _, text in sorted(dict(lines).items())]
    was_cut = all(len(text) == _CUT_AT for text in texts[:-1])
    return " ".join(("" if was_cut else " ").join(texts).split())


def summaries(
    accidents: Iterable[Row], abstracts: Iterable[Row], injuries: Iterable[Row], skipped: Counter[str]
) -> Iterator[Row]:
    """Rows in the layout of OSHA's summaries."""
    operations: dict[str, dict[str, str]] = {}
    for row in injuries:
        if codes := {column: code for column in _OPERATION if (code := _value(row, column))}:
            operations.setdefault(_value(row, "SUMMARY_NR"), codes)

    cases: dict[str, Row] = {}
    for row in accidents:
        number, sic = _value(row, "SUMMARY_NR"), _value(row, "SIC_LIST")
        project = {column: code for column in _PROJECT if (code := _value(row, column))}
        if _CONSTRUCTION_SIC.search(sic) or number in operations or project.keys() & {"PROJECT_TYPE", "CONST_END_USE"}:
            told = {"event_date": "EVENT_DATE", "title": "EVENT_DESC", "keywords": "EVENT_KEYWORD"}
            cells = {name: _value(row, column) for name, column in told.items()} | project | operations.get(number, {})
            cases[number] = Row(row.number, cells | {"summary_nr": public_id(number), "sic": sic})
        else:
            skipped["it is not in construction"] += 1

    lines: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for row in abstracts:
        if (number := _value(row, "SUMMARY_NR")) in cases and _value(row, "ABSTRACT_TEXT"):
            line = _value(row, "LINE_NR")
            lines[number].append((int(line) if line.isdecimal() else 0, row.cells["ABSTRACT_TEXT"]))
    for number, case in cases.items():
        yield Row(case.number, case.cells | {"narrative": narrative(lines.pop(number, []))})
