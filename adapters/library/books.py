"""Builds the searchable books from what is imported and what the package holds."""

import logging
from collections.abc import Sequence

from adapters.accident_data import load_vocabulary
from adapters.fields import load_field_reader
from adapters.library.database import Database, Kind
from adapters.library.index_cache import recipe
from adapters.question_lists import load_lists
from adapters.sources.files import progress
from adapters.starter import starter_cases
from core.accidents.index import AccidentIndex
from core.asking.rulebook import RuleBook
from core.locale import Region
from core.models import Embed
from core.rules.tree import RuleTree

log = logging.getLogger(__name__)

_COMMON = ("core/text.py", "core/search.py", "core/library.py", "adapters/library/books.py")
_RULE_CODE = ("list_index", "passages", "query", "rulebook", "topics", "glossary", "spans")


def book_recipe(kind: Kind, region: Region) -> str:
    if kind == "documents":
        return recipe(*_COMMON, "core/rules/*.py", "core/asking/firm*.py", "core/asking/passages.py")
    if kind == "rules":
        data = (f"adapters/data/{folder}/{region}/*.yaml" for folder in ("lists", "asking"))
        return recipe(*_COMMON, "core/rules/*.py", *(f"core/asking/{name}.py" for name in _RULE_CODE), *data)
    data = (f"adapters/data/{folder}/**/*.*" for folder in ("tasks", "fields", "starter"))
    return recipe(*_COMMON, "core/accidents/*.py", "core/fields/*.py", *data)


async def build_rulebook(database: Database, region: Region, embed: Embed | None) -> RuleBook:
    sections = database.sections(region)
    tree = RuleTree(paragraph for section in sections for paragraph in section.paragraphs)
    dates = {each.section: section.dated for section in sections if section.dated for each in section.paragraphs}
    book = await RuleBook.build(region, tree, dates, load_lists(region), embed)
    if book.changed:
        log.warning("These rules have changed, so their summaries are not shown: %s", "; ".join(book.changed))
    return book


def build_casebook(database: Database, registers: Sequence[Region]) -> AccidentIndex:
    retold = starter_cases() if "us" in registers else {}
    imported = {accident.id: accident for region in reversed(registers) for accident in database.accidents(region)}
    accidents = list((retold | imported).values())
    reader = load_field_reader()
    fields = [reader.of_accident(each) for each in progress(accidents, "Indexing", "reports", delay=1)]
    return AccidentIndex.build(accidents, fields, load_vocabulary())
