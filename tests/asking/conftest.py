import pytest

from adapters.library.books import build_rulebook
from adapters.library.database import Database
from adapters.library.importing import import_files
from adapters.question_lists import load_judge
from bot.settings import Settings
from bot.wiring import advisor_for_a_command
from core.asking.asker import Asker
from core.locale import REGIONS
from core.rules.tree import RuleTree


@pytest.fixture(scope="session")
def laws(shared, tmp_path_factory):
    database = Database(tmp_path_factory.mktemp("laws") / "library.sqlite")
    for region in REGIONS:
        import_files(database, "rules", region, sorted((shared / "data/rules").glob(f"{region}-*")))
    return database


@pytest.fixture(scope="session")
def trees(laws):
    return {region: RuleTree(each for part in laws.sections(region) for each in part.paragraphs) for region in REGIONS}


@pytest.fixture(scope="package")
async def advisor(shared, library_dir):
    """The US rules, through real Redis and a real worker."""
    async with advisor_for_a_command(Settings(_env_file=None, data_dir=library_dir)) as advisor:
        yield advisor


@pytest.fixture(scope="session")
async def by_words(laws):
    """Korea's and China's rules, with no models."""
    return {region: Asker(await build_rulebook(laws, region, None), load_judge(), None) for region in ("kr", "cn")}
