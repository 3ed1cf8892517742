"""Work out the depth of CFR paragraphs from their markers: (a), (1), (i), (A), then italic (1) and (i).

(i), (v) and (x) may be letters or numerals, so the reading that fits the whole section best is searched for.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_BEAM = 12
_ROMAN = {
    tens + units: 10 * t + u
    for t, tens in enumerate(["", "x", "xx", "xxx", "xl"])
    for u, units in enumerate(["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"])
    if tens or units
}
_USUAL_CHILD = {
    "root": {"letter"},
    "letter": {"digit"},
    "digit": {"roman"},
    "roman": {"upper", "italic letter"},
    "upper": {"italic digit"},
    "italic letter": {"italic digit"},
    "italic digit": {"italic roman"},
    "plain": {"digit", "roman", "letter"},
}
_MARKER = re.compile(r"\(( ?)([a-z]{1,7}|[A-Z]{1,2}|\d{1,2}) ?\)")
_RUN_IN = re.compile(
    r"\s*(?:(?:[^.?:]|\.(?=\S)){1,240}?(?:\.? ?—-?|[.?])|[^.?:]{1,60}:|[A-Z][a-z]+ [a-z]+ (?=\(A\)))??"
    r"\s*(?=\( ?[1iaA] ?\)[ (]*[A-Z(“\d])"
)
_EDITORIAL = re.compile(r"\[\d+ FR |\(Approved by the Office of Management|Editorial Note|Effective Date Note")
_TERM = re.compile(r"[A-Z][^.:]{1,60}(?:\. [A-Z(]|\. ?$| ?—\()")
_DEFINITION = re.compile(r"[^.]{1,90}?\b(?:means?|is an?|is the|refers to|includes|is defined)\b")


class Line(NamedTuple):
    marker: str  # empty for a note, table or definition
    italic: bool
    text: str
    term: bool = False
    """An entry of a glossary, which may read `Term. What it means`, and owns any list below it."""


class _Level(NamedTuple):
    style: str
    ordinal: int
    line: int


_Stack = tuple[_Level, ...]
_Trail = tuple["_Trail | None", int, bool]


def split_lines(text: str) -> Iterator[Line]:
    """One line for each marker: `(b) Heading. (1) Text` opens two paragraphs."""
    for line in filter(None, map(str.strip, text.split("\n"))):
        if _EDITORIAL.match(line):
            continue
        while marker := _MARKER.match(line):
            run_in = _RUN_IN.match(line, marker.end()) or re.compile(r" Definitions\. ").match(line, marker.end())
            end = run_in.end() if run_in else len(line)
            yield Line(marker[2], bool(marker[1]), line[:end].strip())
            line = line[end:]
        if line:
            yield Line("", False, line)


def with_terms(lines: list[Line]) -> list[Line]:
    """Marks the entries of a section that is an unnumbered glossary."""
    terms = [not line.marker and bool(_TERM.match(line.text)) for line in lines]
    if 2 * sum(terms) <= len(lines) or lines[0].marker:
        return lines
    return [line._replace(term=term) for line, term in zip(lines, terms, strict=True)]


def _readings(line: Line) -> Iterator[tuple[str, int]]:
    marker, prefix = line.marker, "italic " * line.italic
    if marker.isdigit():
        yield prefix + "digit", int(marker)
    if marker in _ROMAN:
        yield prefix + "roman", _ROMAN[marker]
    if marker.isalpha() and len(set(marker)) == 1:
        ordinal = ord(marker[0].lower()) - ord("a") + 1 + 26 * (len(marker) - 1)
        yield ("upper" if marker.isupper() else prefix + "letter"), ordinal


def _defines(line: Line) -> bool:
    return (line.term or bool(_DEFINITION.match(line.text))) and not line.text.startswith("Note")


def _as_plain(stack: _Stack, at: int, lines: Sequence[Line]) -> _Stack:
    """Unnumbered text hangs from the last numbered paragraph; a definition joins the ones before it."""
    plain = [depth for depth, level in enumerate(stack) if level.style == "plain"]
    if plain and _defines(lines[at]):
        stack = stack[: plain[0]]
    elif stack[-1].style == "plain":
        stack = stack[:-1]
    return (*stack, _Level("plain", 0, at))


def _moves(stack: _Stack, at: int, lines: Sequence[Line]) -> Iterator[tuple[float, _Stack]]:
    """Every place where line `at` could go, with how unusual that is."""
    line = lines[at]
    yield (8 if line.marker else 0), _as_plain(stack, at, lines)
    for style, ordinal in _readings(line):
        level = _Level(style, ordinal, at)
        for depth, open_level in enumerate(stack):
            if open_level.style.split()[-1] == style.split()[-1] and ordinal > open_level.ordinal:
                skipped = min(ordinal - open_level.ordinal - 1, 2)
                yield (
                    3 * skipped + (open_level.style != style) + (len(stack) - 1 - depth) / 100,
                    (*stack[:depth], level),
                )
        top = stack[-1]
        if ordinal == 2 and style in _USUAL_CHILD.get(top.style, ()):
            yield 4, (*stack, level)  # the first item is run into its parent's sentence
        if ordinal == 1:
            usual = style in _USUAL_CHILD.get(top.style, ())
            if top.style == "plain":
                yield (0.1 if style in _USUAL_CHILD.get(stack[-2].style, ()) else 2), (*stack[:-1], level)
                owns_list = _defines(lines[top.line]) and (len(stack) > 2 or style != "letter" or lines[top.line].term)
                yield (0.05 if owns_list and usual else 1), (*stack, level)
            else:
                yield (0.1 if usual else 2), (*stack, level)


def parents(lines: Sequence[Line]) -> list[tuple[int, bool]]:
    """For each line, the index of its parent (-1 for the section) and whether its marker counts."""
    beam: list[tuple[float, _Stack, _Trail | None]] = [(0, (_Level("root", 0, -1),), None)]
    for at in range(len(lines)):
        best: dict[_Stack, tuple[float, _Stack, _Trail | None]] = {}
        for cost, stack, trail in beam:
            for step, moved in _moves(stack, at, lines):
                if moved not in best or cost + step < best[moved][0]:
                    best[moved] = (cost + step, moved, (trail, moved[-2].line, moved[-1].style != "plain"))
        beam = sorted(best.values(), key=lambda state: state[0])[:_BEAM]
    placed, trail = [], beam[0][2]
    while trail:
        trail, parent, numbered = trail
        placed.append((parent, numbered))
    return placed[::-1]
