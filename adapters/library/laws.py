"""A file of official rules, in the format that its publisher uses, as sections."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from adapters.library.database import Section
from adapters.progress import progress
from adapters.sources.cfr import read_sections, section_paragraphs
from adapters.sources.chinese_law import read_chinese_law
from adapters.sources.ecfr import read_ecfr
from adapters.sources.files import LARGEST_DOCUMENT, check_size
from adapters.sources.korean_law import read_korean_law
from core.errors import BadInput
from core.locale import Region
from core.rules.tree import Paragraph


def _cfr_lines(path: Path) -> list[Section]:
    sections = progress(read_sections(path), path.name, "sections")
    return [Section(section.citation, list(section_paragraphs(section))) for section in sections]


def _cfr_xml(path: Path) -> list[Section]:
    dated, units = read_ecfr(path)
    return [Section(citation, units[citation], dated) for citation in progress(units, path.name, "sections")]


def _one_law(read: Callable[[Path], tuple[str, date | None, list[Paragraph]]], path: Path) -> list[Section]:
    name, dated, paragraphs = read(path)
    return [Section(name, list(progress(paragraphs, path.name, "paragraphs")), dated)]


LAW_READERS: dict[str, tuple[Region, Callable[[Path], list[Section]]]] = {
    ".jsonl": ("us", _cfr_lines),
    ".xml": ("us", _cfr_xml),
    ".json": ("kr", partial(_one_law, read_korean_law)),
    ".md": ("cn", partial(_one_law, read_chinese_law)),
}


def read_law(path: Path, region: Region) -> list[Section]:
    check_size(path, LARGEST_DOCUMENT)
    law_of, read = LAW_READERS[path.suffix.lower()]
    sections = read(path)
    if not any(section.paragraphs for section in sections):
        raise BadInput("it holds no rules")
    if law_of != region:
        raise BadInput(f"this is the law of region {law_of}; import it with --region {law_of}")
    return sections
