"""Chinese laws as Markdown: `# title`, dates, `## 第一章` chapters, and articles that open with 第…条."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path

from adapters.sources.files import decode
from adapters.sources.keys import unique_key
from core.asking.citations import chinese_numeral
from core.errors import BadInput
from core.rules.tree import Paragraph

_NUMERAL = "[零〇一二三四五六七八九十百千]+"
_ARTICLE = re.compile(rf"(第{_NUMERAL}条(?:之{_NUMERAL})?)\s")
_ITEM = re.compile(rf"[(（]({_NUMERAL})[)）]")
_DATE = re.compile(r"(\d{4})[年-](\d{1,2})[月-](\d{1,2})")
_NAME_OF_A_LAW = re.compile("^中华人民共和国|(?:[^办方做]法|条例)$")
_END_OF_PREAMBLE = "<!-- INFO END -->"
_DATABASE = "https://flk.npc.gov.cn"


def _article(section: str, headings: tuple[str, ...], lines: list[str]) -> Iterator[Paragraph]:
    """An article of one paragraph (款) is cited without that paragraph's number."""
    single = sum(not _ITEM.match(line) for line in lines) == 1
    if not single:
        yield Paragraph(section, section, "", headings, url=_DATABASE)
    clause, count, taken = section, 0, set[str]()
    for line in lines:
        if item := _ITEM.match(line):
            key, parent = unique_key(f"{clause}第{item[1]}项", taken), clause
            taken.add(key)
            yield Paragraph(key, section, line, headings, parent, _DATABASE)
        else:
            count += 1
            clause = section if single else f"{section}第{chinese_numeral(count)}款"
            yield Paragraph(clause, section, line, headings, None if single else section, _DATABASE)


def _dates(text: str) -> Iterator[date]:
    for found in _DATE.findall(text):
        with suppress(ValueError):
            yield date(*map(int, found))


class NotAChineseLaw(BadInput):
    pass


def read_chinese_law(path: Path) -> tuple[str, date | None, list[Paragraph]]:
    """The law's name, the last date in its preamble or its file's name, and its paragraphs."""
    lines = [line.strip() for line in decode(path.read_bytes()).splitlines() if line.strip()]
    name = next((line[2:].strip() for line in lines if line.startswith("# ")), "")
    articles: list[tuple[str, str, list[str]]] = []
    chapter, preamble = "", [path.name]
    for line in lines:
        if line.startswith("##"):
            chapter = line.lstrip("# ").partition(" ")[2]
        elif number := _ARTICLE.match(line):
            articles.append((number[1], chapter, [line]))
        elif articles:
            articles[-1][2].append(line)
        else:
            preamble.append(line)
    # A firm's own 制度 or 规定 has numbered articles too, and must not pass for the law.
    if not articles or not name or not (_NAME_OF_A_LAW.search(name) or _END_OF_PREAMBLE in lines):
        raise NotAChineseLaw("not a Chinese law: it needs a law's name as its '# title', and articles (第…条)")
    paragraphs = [
        paragraph for number, chapter, body in articles for paragraph in _article(f"{name} {number}", (chapter,), body)
    ]
    return name, max(_dates(" ".join(preamble)), default=None), paragraphs
