"""Builds the searchable books from what is imported and what the package holds."""

import logging
from collections.abc import Sequence

from adapters.accident_data import load_vocabulary
from adapters.fields import load_field_reader
from adapters.library.database import Database, Kind
from adapters.library.index_cache import recipe
from adapters.progress import progress
from adapters.question_lists import load_lists
from adapters.starter import starter_cases
from core.accidents.index import AccidentIndex
from core.asking.rulebook import RuleBook
from core.locale import Region
from core.models import Embed
from core.rules.tree import RuleTree

log = logging.getLogger(__name__)

# Whole packages, so that no file that an index comes to depend on is forgotten.
_CODE = ("core/*.py", "core/rules/*.py", "adapters/*.py", "adapters/library/books.py")


def book_recipe(kind: Kind, region: Region) -> str:
    if kind == "accidents":
        data = [f"adapters/data/{folder}/**/*.*" for folder in ("tasks", "fields", "starter")]
        return recipe(*_CODE, "core/accidents/*.py", "core/fields/*.py", "adapters/data/site-fields.json", *data)
    data = [f"adapters/data/{folder}/{region}/*.yaml" for folder in ("lists", "asking") if kind == "rules"]
    return recipe(*_CODE, "core/asking/*.py", "adapters/data/asking/subjects.yaml", *data)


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
