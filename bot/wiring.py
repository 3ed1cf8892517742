"""Joins the core to its adapters."""

import logging
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache, partial
from pathlib import Path

from adapters.accident_data import load_vocabulary
from adapters.causes import load_cause_reader
from adapters.fields import load_field_reader
from adapters.intents import load_intent_reader
from adapters.library.database import Database
from adapters.library.shelf import Encoder, Shelf
from adapters.library.vector_cache import VectorCache
from adapters.models.catalog import pick_device, prepare
from adapters.question_lists import load_firm_weights, load_judge
from adapters.redis.connection import connect
from adapters.redis.job_client import JobClient
from adapters.redis.jobs import Streams
from adapters.redis.model_jobs import RemoteModels
from adapters.redis.server import local_server
from bot.known_redis import known_redis
from bot.local_worker import local_worker
from bot.settings import Settings
from core.advisor import Advisor
from core.errors import Unavailable
from core.models import Models

log = logging.getLogger(__name__)

_WORKER_START_SECONDS = 120


def open_shelf(settings: Settings, models: RemoteModels | None, *, hurried: bool = False) -> Shelf:
    signature = settings.models.signature("embed")
    encoder = Encoder(VectorCache(settings.vector_cache, models.embed_bulk).embed, signature) if models else None
    return Shelf(Database(settings.library_file), settings.data_dir / "indexes", encoder, hurried=hurried)


def build_advisor(shelf: Shelf, models: Models, fields_model: Path | None = None) -> Advisor:
    return Advisor(
        shelf,
        models,
        judge=cache(load_judge),
        firm_weights=cache(load_firm_weights),
        intents=cache(load_intent_reader),
        field_reader=cache(partial(load_field_reader, fields_model)),
        vocabulary=load_vocabulary,
        causes=cache(load_cause_reader),
    )


@asynccontextmanager
async def advisor_for_a_command(settings: Settings) -> AsyncIterator[Advisor]:
    """Uses the running Redis and workers where there are any, and otherwise starts its own for the while."""
    async with AsyncExitStack() as stack:
        url = known_redis(settings)
        if url is None:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            url = (await stack.enter_async_context(local_server(folder, durable=False))).url
        redis = await stack.enter_async_context(connect(url))
        jobs = JobClient(redis, Streams(settings.models.signature()), _WORKER_START_SECONDS)
        await stack.enter_async_context(jobs.listening())
        has_models = bool(await jobs.workers())
        if not has_models:
            try:
                prepare(settings.models, settings.cache_dir, pick_device(settings.device))
            except Unavailable as error:
                log.warning("Matching by words alone, which finds fewer answers. %s", error)
            else:
                quiet = settings.model_copy(update={"log_level": "warning"})
                stack.enter_context(local_worker(quiet, url)).start(brief=True)
                has_models = True
        models = RemoteModels(jobs)
        yield build_advisor(open_shelf(settings, models if has_models else None), models, settings.fields_model)
