"""A firm's manuals and site plans: PDF, Word, Markdown, HTML and plain text."""

import re
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

import docx
from docx.opc.exceptions import OpcError
from docx.table import Table
from lxml import etree
from lxml.etree import _Element
from markdown_it import MarkdownIt

from adapters.sources.files import decode
from adapters.sources.grids import expand, labelled_rows
from adapters.sources.outline import BULLET, Piece, ends_sentence, excerpts, unwrap
from adapters.sources.pdf import read_pdf
from core.asking.firm_documents import Excerpt
from core.errors import BadInput

LONGEST_MANUAL = 5_000_000

_UNREAD = ("head", "script", "style", "nav", "noscript", "template", "svg", "del", "s")
_INLINE = set("a abbr b br cite code em font i img ins mark o:p small span strong sub sup time u".split())
_BOLD_LINE = 10
"""The level of a heading that is only set in bold, which is below every styled one."""
_LONGEST_HEADING = 80


def _is_title(text: str) -> bool:
    return 0 < len(text) < _LONGEST_HEADING and (not ends_sentence(text) or text.endswith(("?", "？")))


def _words(element: _Element) -> str:
    return " ".join("".join(map(str, element.itertext())).split())


def _html_pieces(element: _Element, in_list: bool = False) -> Iterator[Piece]:
    if level := re.fullmatch(r"h([1-6])", element.tag):
        yield Piece(_words(element), int(level[1]))
        return
    rows = list(element.iter("tr")) if element.tag == "table" else []
    if len(rows) > 1 and next(element.iterdescendants("table", "h1", "h2", "h3"), None) is None:
        grid = expand(rows, _words)
        has_head = len(grid[0]) > 2 or rows[0].find("td") is None
        yield from (Piece(_words(caption)) for caption in element.iterchildren("caption"))
        yield from map(Piece, labelled_rows(grid[:has_head], grid[has_head:]))
        return
    bold = "".join(_words(each) for each in element.iterchildren("b", "strong")) if element.tag == "p" else ""
    if not in_list and _is_title(bold) and bold == _words(element):
        yield Piece(bold, _BOLD_LINE)
        return
    in_list, run = in_list or element.tag == "li", [element.text or ""]
    for child in element:
        if child.tag in _INLINE and all(each.tag in _INLINE for each in child.iter()):
            run += map(str, child.itertext())
        else:
            yield Piece("".join(run), item=in_list)
            yield from _html_pieces(child, in_list)
            run = []
        run.append(child.tail or "")
    yield Piece("".join(run), item=in_list)


def _html(text: str) -> Iterator[Piece]:
    root = etree.fromstring(text.encode(), etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True))
    if root is not None:
        etree.strip_elements(root, *_UNREAD, with_tail=False)
        for element in root.iter("br", "p", "li"):
            element.tail = f" {element.tail or ''}"
        yield from _html_pieces(root)


def _markdown(path: Path) -> Iterator[Piece]:
    text = re.sub(r"\A---\r?\n(?:\w+:.*\n)+---", "", decode(path.read_bytes()))
    return _html(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text))


def _word(path: Path) -> Iterator[Piece]:
    try:
        document = docx.Document(str(path))
    except (OpcError, KeyError, ValueError, SyntaxError, zipfile.BadZipFile) as error:
        raise BadInput("it is damaged, locked with a password, or not a Word document") from error
    styles = {style.style_id: style.name or "" for style in document.styles}
    for block in document.iter_inner_content():
        if isinstance(block, Table):
            grid = [[" ".join(cell.text.split()) for cell in row.cells] for row in block.rows]
            has_head = len(grid) > 1 and len(grid[0]) > 2
            yield from map(Piece, labelled_rows(grid[:has_head], grid[has_head:]))
            continue
        # Unlike `block.text`, this takes in tracked insertions.
        runs = block._p.xpath(".//w:r[not(ancestor::w:del or ancestor::w:moveFrom or ancestor::w:txbxContent)]")
        text, style = "".join(run.text for run in runs).strip(), styles.get(block._p.style, "").lower()
        if level := re.fullmatch(r"heading (\d)|title", style):
            yield Piece(text, int(level[1] or 0))
        elif _is_title(text) and all(run.bold for run in block.runs if run.text.strip()):
            yield Piece(text, _BOLD_LINE)
        elif not style.startswith("toc"):
            yield Piece(text, item="list" in style or bool(block._p.xpath("w:pPr/w:numPr") or BULLET.match(text)))


def _plain(path: Path) -> Iterator[Piece]:
    """A heading is a short line that opens a block, and is set in capitals, numbered or followed by a new sentence."""
    for block in re.split(r"\n\s*\n", "\n".join(decode(path.read_bytes()).splitlines())):
        lines = [line.strip() for line in block.split("\n") if any(map(str.isalnum, line))]
        width = max(map(len, lines), default=0)
        if lines and _is_title(lines[0]) and not re.match(r"[-*•]|.*[:：] ?\S", lines[0]):
            runs_on = len(lines) > 1 and (lines[1][0].islower() or len(lines[0]) > 0.7 * width)
            if lines[0].isupper() or (not runs_on and len(lines[0].split()) <= 7):
                yield Piece(lines.pop(0), 1)
        groups: list[list[str]] = []
        for line in lines:
            above = groups[-1][-1] if groups else ""
            if not above or BULLET.match(line) or (ends_sentence(above) and (width > 100 or len(above) < 0.7 * width)):
                groups.append([])
            groups[-1].append(line)
        yield from (Piece(unwrap(group), item=bool(BULLET.match(group[0]))) for group in groups)


READERS: dict[str, Callable[[Path], Iterator[Piece]]] = {
    ".pdf": read_pdf,
    ".docx": _word,
    **dict.fromkeys([".md", ".markdown"], _markdown),
    **dict.fromkeys([".html", ".htm"], lambda path: _html(decode(path.read_bytes()))),
    ".txt": _plain,
}


def read_manual(path: Path) -> tuple[Excerpt, ...]:
    found, size = [], 0
    for excerpt in excerpts(READERS[path.suffix.lower()](path)):
        found.append(excerpt)
        if (size := size + len(excerpt.text)) > LONGEST_MANUAL:
            raise BadInput(f"its text is over the limit of {LONGEST_MANUAL:,} characters")
    if not found:
        raise BadInput("it has no text to read. If it holds scanned pages, run them through OCR first")
    return tuple(found)
