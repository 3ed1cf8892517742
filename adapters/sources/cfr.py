"""US rules: sections of the Code of Federal Regulations as JSON lines."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from adapters.sources.cfr_outline import parents, split_lines, with_terms
from adapters.sources.files import json_lines
from adapters.sources.keys import unique_key, unnumbered_key
from core.asking.citations import cfr_url
from core.errors import BadInput
from core.rules.tree import Paragraph

_APPENDIX = re.compile(r"^(Appendix(?: [A-Z])?) to §", re.MULTILINE)
_RUN_IN_HEADING = re.compile(r"\( ?\w+ ?\) ([A-Z][^.?]{2,200}\?|[A-Z][^.?:]{2,80}?(?=\.(?: |$)| ?—$))")
_VERB = re.compile(r"\b(?:shall|must|may|means|is|are|will|should|has|have)\b")


class Section(msgspec.Struct):
    citation: str
    title: str
    text: str
    heading: str = ""


def _run_in_heading(text: str) -> tuple[str, ...]:
    found = _RUN_IN_HEADING.match(text)
    return (found[1],) if found and (found[1].endswith("?") or not _VERB.search(found[1])) else ()


def section_paragraphs(section: Section) -> Iterator[Paragraph]:
    cite = section.citation
    title = re.sub(r"^§+ *[\d.]+ *", "", section.title).rstrip(".")
    headings = tuple(filter(None, (section.heading.rpartition("—")[2], title)))
    body, *appendices = _APPENDIX.split(section.text)
    root = Paragraph(cite, cite, "", headings, url=cfr_url(cite))
    yield root

    lines = with_terms(list(split_lines(body)))
    made: list[Paragraph] = []
    taken = {cite}
    for line, (parent_at, numbered) in zip(lines, parents(lines), strict=True):
        parent = made[parent_at] if parent_at >= 0 else root
        if numbered:
            key = unique_key(f"{parent.key}({line.marker})", taken)
        else:
            key = unnumbered_key(parent.key, line.text, taken)
        taken.add(key)
        own_headings = parent.headings + (_run_in_heading(line.text) if parent.numbered else ())
        made.append(Paragraph(key, cite, line.text, own_headings, parent.key, cfr_url(key.partition("#")[0])))
    yield from made

    for name, text in zip(appendices[::2], appendices[1::2], strict=True):
        key = unique_key(f"{cite} {name}", taken)
        taken.add(key)
        yield Paragraph(key, cite, f"{name} to §{text}".strip(), (*headings, name), url=root.url)


def read_sections(path: Path) -> list[Section]:
    sections = []
    for number, section in json_lines(path, Section, "a section with citation, title and text"):
        if not re.fullmatch(r"\d+ CFR \d+\.\w+", section.citation):
            raise BadInput(f"line {number}: {section.citation!r} is not a citation like '29 CFR 1926.501'")
        sections.append(section)
    return sections
