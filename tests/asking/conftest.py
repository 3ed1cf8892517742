import pytest

from adapters.library.laws import read_law
from adapters.question_lists import load_judge, load_lists
from bot.settings import Settings
from bot.wiring import advisor_for_a_command
from core.asking.asker import Asker
from core.asking.rulebook import RuleBook
from core.locale import REGIONS
from core.rules.tree import RuleTree


@pytest.fixture(scope="session")
def trees(shared):
    def tree(region):
        sections = (
            each for path in sorted((shared / "data/rules").glob(f"{region}-*")) for each in read_law(path, region)
        )
        return RuleTree(paragraph for section in sections for paragraph in section.paragraphs)

    return {region: tree(region) for region in REGIONS}


@pytest.fixture(scope="module")
async def advisor(shared, library_dir):
    """The US rules, through real Redis and a real worker."""
    async with advisor_for_a_command(Settings(_env_file=None, data_dir=library_dir)) as advisor:
        yield advisor


@pytest.fixture(scope="module")
async def by_words(trees):
    """Korea's and China's rules, with no models."""
    books = [await RuleBook.build(region, trees[region], {}, load_lists(region), None) for region in ("kr", "cn")]
    return {book.region: Asker(book, load_judge(), None) for book in books}
