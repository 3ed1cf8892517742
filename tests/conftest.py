from pathlib import Path

import pytest

from adapters.library.vector_cache import VectorCache
from adapters.models.catalog import prepare
from adapters.models.engine import load_engine
from bot.settings import Settings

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
