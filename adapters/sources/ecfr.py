"""US rules in the eCFR's XML. A section is laid out as in the JSON lines, so that both give the same keys."""

import re
from collections.abc import Iterator
from copy import deepcopy
from datetime import date
from pathlib import Path
from urllib.parse import quote

from lxml import etree
from lxml.etree import _Element

from adapters.sources.cfr import Section, section_paragraphs
from adapters.sources.grids import expand, labelled_rows
from adapters.sources.keys import unique_key, unnumbered_key
from core.errors import BadInput
from core.rules.tree import Paragraph

CONSTRUCTION_PARTS = ("1926", "1904")

_EDITORIAL = ("CITA", "AUTH", "SOURCE", "SECAUTH", "EDNOTE", "EFFDNOT", "XREF", "APPRO")
_RAISED = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")
_TO_A_SECTION = re.compile(r"(Appendix(?: [A-Z])?) to § ?(\d+\.\w+)$")


def _flat(element: _Element) -> str:
    return re.sub(r"(?<=10) (?=[⁰¹²³⁴-⁹⁻])", "", " ".join(" ".join(map(str, element.itertext())).split()))


def _exact(element: _Element) -> str:
    """With `8 1/2` and `10⁵` as they are printed."""
    copy = deepcopy(element)
    for each in copy.iter("sup", "SU", "FR", "br", "P"):
        if each.tag not in ("sup", "SU") or (each.tail or "").lstrip().startswith(("/", "⁄")):
            each.text = f" {each.text or ''}"
        else:
            each.text = (each.text or "").translate(_RAISED)
    return re.sub(r"(?<=\d) ?⁄ ?(?=\d)", "/", " ".join("".join(map(str, copy.itertext())).split()))


def _keep_exponents(unit: _Element) -> None:
    for raised in unit.iter("sup", "SU"):
        parent = raised.getparent()
        before = raised.getprevious()
        text = (parent.text if parent is not None else "") if before is None else before.tail
        if re.search(r"\b10$", text or "") and not (raised.tail or "").lstrip().startswith(("/", "⁄")):
            raised.text = (raised.text or "").translate(_RAISED)


def _head(element: _Element | None) -> str:
    head = None if element is None else element.find("HEAD")
    return "" if head is None else _flat(head)


def _rows(table: _Element) -> Iterator[str]:
    rows = list(table.iter("TR"))
    notes = list(table.iterfind("TFOOT/TR"))
    head = list(table.iterfind("THEAD/TR")) or [row for row in rows[:1] if row.find("TD") is None]
    body = [row for row in rows[len(head) :] if row not in notes]
    yield from labelled_rows(expand(head, _exact), expand(body, _exact))


def _row_paragraphs(table: _Element, holder: Paragraph, taken: set[str]) -> Iterator[Paragraph]:
    """They stand beside the whole table, whose words the question lists cite, and not under it."""
    caption = table.find("CAPTION")
    name = () if caption is None or not _exact(caption) else (_exact(caption),)
    for number, row in enumerate(_rows(table), 1):
        stem = holder.key if "#" in holder.key else f"{holder.key}#table"
        taken.add(key := unique_key(f"{stem}-row-{number}", taken))
        yield Paragraph(key, holder.section, " — ".join([*name, row]), (*holder.headings, *name), url=holder.url)


def _section(unit: _Element, citation: str) -> list[Paragraph]:
    blocks = [child for child in unit if child.tag != "HEAD"]
    text = "\n".join(map(_flat, blocks))
    paragraphs = list(section_paragraphs(Section(citation, _head(unit), text, _head(unit.getparent()))))
    taken, rows, at = {each.key for each in paragraphs}, list[Paragraph](), 0
    for table in unit.iter("TABLE"):
        opening = _flat(table)[:200]
        at = next((n for n in range(at, len(paragraphs)) if opening in paragraphs[n].text), at)
        rows += _row_paragraphs(table, paragraphs[at], taken)
    return paragraphs + rows


def _blocks(element: _Element) -> Iterator[_Element]:
    for child in element:
        if child.tag in ("DIV", "EXTRACT"):
            yield from _blocks(child)
        elif child.tag != "HEAD":
            yield child


def _appendix(unit: _Element, citation: str, url: str) -> list[Paragraph]:
    """Appendices number their paragraphs freely, so each is cited as a whole."""
    title = _head(unit).partition("—")[2] or _head(unit)
    root = Paragraph(citation, citation, "", (title,), url=url)
    paragraphs, taken, headings, lead = [root], {citation}, root.headings, root
    for block in _blocks(unit):
        if block.tag == "TABLE":
            paragraphs += _row_paragraphs(block, Paragraph(citation, citation, "", headings, url=url), taken)
            block = next(block.iterchildren("TFOOT"), etree.Element("P"))
        text = _exact(block) if block.tag == "P" else _flat(block)
        if block.tag.startswith("HD") and text:
            headings, lead = (title, text), root
        elif text:
            if not re.match(r"\((?:[ivx]+|[A-Z])\)", text):
                lead = root
            taken.add(key := unnumbered_key(citation, text, taken))
            paragraphs.append(Paragraph(key, citation, text, headings, lead.key, url))
            lead = paragraphs[-1] if text.endswith(":") else lead
    return paragraphs


def _title_number(root: _Element) -> str:
    heads = [_head(each) for each in root.iter("DIV1")]
    if found := re.search(r"[Tt]itle[ -](\d+)", " ".join([*heads, root.get("hierarchy_metadata", "")])):
        return found[1]
    if any(re.match(r"(?:§ ?)?19\d\d\.", unit.get("N", "")) for unit in root.iter("DIV8")):
        return "29"
    raise BadInput("it is not the eCFR's XML, or does not say which title it is from")


def read_ecfr(path: Path) -> tuple[date | None, dict[str, list[Paragraph]]]:
    """The date of the text, if the file or its name gives one, and the paragraphs of each section and appendix."""
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(path.read_bytes(), parser)
    except etree.XMLSyntaxError as error:
        raise BadInput(f"it is not whole XML: {error}") from error
    etree.strip_elements(root, *_EDITORIAL, etree.Entity, with_tail=False)
    title = _title_number(root)
    parts = [part for part in root.iter("DIV5") if title == "29" and part.get("N") in CONSTRUCTION_PARTS]
    units: dict[str, list[Paragraph]] = {}
    for unit in (unit for part in parts or [root] for unit in part.iter("DIV8", "DIV9")):
        name = " ".join(unit.get("N", "").split()).lstrip("§ ")
        if all(child.tag == "HEAD" for child in unit):
            continue
        _keep_exponents(unit)
        if unit.tag == "DIV8":
            if re.fullmatch(r"\d+\.[\w.-]+", name):
                units[f"{title} CFR {name}"] = _section(unit, f"{title} CFR {name}")
        elif name := name or _head(unit).partition("—")[0]:
            own = _TO_A_SECTION.match(name)
            citation = f"{title} CFR {own[2]} {own[1]}" if own else f"{title} CFR {name}"
            url = f"https://www.ecfr.gov/current/title-{title}/appendix-{quote(name)}"
            units[citation] = _appendix(unit, citation, url)
    amended = [volume.get("AMDDATE", "") for volume in root.iter("VOLUME")]
    days = re.findall(r"\d{4}-\d\d-\d\d", path.name) or re.findall(r"\d{4}-\d\d-\d\d", " ".join(amended))
    try:
        return max(map(date.fromisoformat, days), default=None), units
    except ValueError:
        return None, units
