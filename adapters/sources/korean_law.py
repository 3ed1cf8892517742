"""Korean rules, in the JSON of the 법제처 open API."""

import html
import json
import re
import unicodedata
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

from adapters.sources.keys import unique_key, unnumbered_key
from adapters.sources.korean_spacing import Spacing
from core.errors import BadInput
from core.rules.tree import Paragraph

_Node = dict[str, Any]

_HEADING_RANKS = "편장절관"
_AMENDMENT_NOTE = re.compile(r"\s*<(?:개정|신설|단서 ?신설|후단 ?신설) [^>]*>|</?img[^>]*>")
_REPEALED = re.compile(r"^\S+\s+삭제\s*(?:<[^>]*>)?$")
_ITEM_START = re.compile(r"\s*(?:\d+(?:의\d+)?\.|[가-하]\.|\d+\)|[가-하]\)|비고|※)")
_RULE_LINE = re.compile(r"^[\s─━┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋┠┨┯┷┿│┃]*$")


def _each(nodes: Any) -> list[Any]:
    """The API gives a lone child without its list."""
    return [] if nodes is None else nodes if isinstance(nodes, list) else [nodes]


def _lines(content: Any) -> Iterator[str]:
    if isinstance(content, str):
        yield from _AMENDMENT_NOTE.sub("", content).split("\n")
    else:
        for part in _each(content):
            yield from _lines(part)


def _opens_item(above: str, below: str) -> bool:
    """Not when `다.` is only the wrapped end of a sentence."""
    ends_a_verb = below.startswith(("다.", "다)")) and above.endswith(("한", "된", "있", "없", "같", "본"))
    return bool(_ITEM_START.match(below)) and not (ends_a_verb and above.count("(") > above.count(")"))


def _blocks(content: Any, spacing: Spacing | None = None) -> list[str]:
    """Text lines, and each drawn table row as `cell | cell`, with wrapped lines joined again."""
    blocks: list[list[str]] = []
    row_is_open = False
    for line in _lines(content):
        if _RULE_LINE.match(line) or "──" in line:
            row_is_open = row_is_open and not re.search("[─━]", line)
            continue
        cells = [cell.strip() for cell in re.split("[│┃]", line.strip().strip("│┃"))]
        continues = row_is_open and len(cells) == len(blocks[-1])
        starts_anew = cells[-1].isdigit() if len(cells) > 1 else continues and _opens_item(blocks[-1][0], cells[0])
        if continues and not starts_anew:
            blocks[-1] = [
                above + " " * (_opens_item(above, below) or bool(spacing and spacing.parts(above, below))) + below
                for above, below in zip(blocks[-1], cells, strict=True)
            ]
        else:
            blocks.append(cells)
        row_is_open = True
    return [re.sub(r"\s+", " ", " | ".join(cells)).strip() for cells in blocks]


def _text(content: Any) -> str:
    return "\n".join(_blocks(content))


def _label(level: str, node: _Node) -> str:
    number = unicodedata.normalize("NFKC", str(node.get(f"{level}번호", ""))).strip(". ")
    if level == "목":
        return f"{number}목"
    written = re.match(r"\s*(\d+)(의\d+)?\.", _text(node.get("호내용")))
    return f"제{written[1]}호{written[2] or ''}" if written else f"제{number}{level}"


def _below(parent: Paragraph, node: _Node, taken: set[str]) -> Iterator[Paragraph]:
    for level in "항호목":
        for child in _each(node.get(level)):
            text = _text(child.get(f"{level}내용"))
            if not text:
                yield from _below(parent, child, taken)
            elif not _REPEALED.match(text):
                key = unique_key(parent.key + _label(level, child), taken)
                taken.add(key)
                paragraph = Paragraph(key, parent.section, text, parent.headings, parent.key, parent.url)
                yield paragraph
                yield from _below(paragraph, child, taken)


def _articles(name: str, units: list[_Node]) -> Iterator[Paragraph]:
    outline: dict[int, str] = {}
    for unit in units:
        text = _text(unit.get("조문내용"))
        if unit.get("조문여부") == "전문":
            if heading := re.match(rf"제\d+([{_HEADING_RANKS}])\S* *([^<]*)", text):
                rank = _HEADING_RANKS.index(heading[1])
                outline = {r: title for r, title in outline.items() if r < rank} | {rank: heading[2].strip()}
        elif not _REPEALED.match(text):
            branch = unit.get("조문가지번호")
            article = f"제{unit['조문번호']}조" + (f"의{branch}" if branch else "")
            key, url = f"{name} {article}", f"https://www.law.go.kr/법령/{name.replace(' ', '')}/{article}"
            paragraph = Paragraph(key, key, text, (*outline.values(), unit.get("조문제목", "")), url=url)
            yield paragraph
            yield from _below(paragraph, unit, set())


def _annexes(name: str, units: list[_Node], spacing: Spacing) -> Iterator[Paragraph]:
    for unit in units:
        title = html.unescape(unit["별표제목"])
        if unit["별표구분"] != "별표" or title.startswith("삭제"):
            continue
        branch = int(unit.get("별표가지번호") or 0)
        key = f"{name} 별표 {int(unit['별표번호'])}" + (f"의{branch}" if branch else "")
        url = f"https://www.law.go.kr/법령/{name.replace(' ', '')}"
        blocks = [re.sub(r"^■[^\]]*\]\s*", "", block) for block in _blocks(unit["별표내용"], spacing)]
        blocks = [block for block in blocks if block]
        if sum(map(len, blocks)) < 1000:
            yield Paragraph(key, key, "\n".join(blocks), (title,), url=url)
            continue
        # The title and column names lead in to each row of a long annex.
        lead = 2 if " | " in blocks[1] else 1
        yield Paragraph(key, key, "\n".join(blocks[:lead]), (title,), url=url)
        taken: set[str] = set()
        for row in blocks[lead:]:
            row_key = unnumbered_key(key, row, taken)
            taken.add(row_key)
            yield Paragraph(row_key, key, row, (title,), key, url)


def read_korean_law(path: Path) -> tuple[str, date, list[Paragraph]]:
    """The law's name, the day it came into force, and its paragraphs."""
    try:
        law = json.loads(path.read_bytes())["법령"]
        name = law["기본정보"]["법령명_한글"]
        articles = list(_articles(name, _each(law["조문"]["조문단위"])))
        spacing = Spacing(article.text for article in articles)
        annexes = _annexes(name, _each((law.get("별표") or {}).get("별표단위")), spacing)
        return name, date.fromisoformat(law["기본정보"]["시행일자"]), [*articles, *annexes]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise BadInput(f"not a law in the JSON of the 법제처 open API ({error!r})") from error
