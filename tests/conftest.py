import os
from pathlib import Path

import pytest

from adapters.library.vector_cache import VectorCache
from adapters.models.catalog import prepare
from adapters.models.engine import load_engine
from bot.settings import Settings
from tests.fakes.running_bot import build_library, running_bot

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "data").is_dir():
        pytest.skip("needs the real data and labelled sets in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def defaults():
    """Default settings, with their models prepared."""
    settings = Settings(_env_file=None)
    prepare(settings.models, settings.cache_dir, "cpu")
    return settings


@pytest.fixture(scope="session")
def embed(defaults):
    engine = load_engine(defaults.models, "embed", defaults.cache_dir, "cpu")

    async def run(texts):
        return engine.run(texts)

    return VectorCache(defaults.vector_cache, run).embed


@pytest.fixture(scope="session")
def library_dir(tmp_path_factory):
    """A data folder with a small indexed library. Use a copy (`copy_library`) for anything that writes.

    TAILGATE_TEST_LIBRARY names a folder in which to keep it between runs."""
    folder = Path(os.environ.get("TAILGATE_TEST_LIBRARY") or tmp_path_factory.mktemp("library"))
    return folder if any(folder.glob("indexes/accidents-us-words.*.pickle")) else build_library(folder, SHARED)


@pytest.fixture(scope="session")
async def bot(library_dir, tmp_path_factory):
    """One `tailgate run` for the whole session, logging at debug level. Make new people and channels in each test."""
    async with running_bot(library_dir, tmp_path_factory.mktemp("bot"), log_level="debug") as bot:
        yield bot
