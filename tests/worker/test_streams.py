"""Real Redis and the real consumer, with a model whose output is each text's length."""

import asyncio
import threading
from contextlib import suppress
from functools import partial

import numpy as np
import pytest

from adapters.redis import job_client, job_consumer, model_jobs
from adapters.redis.connection import connect, connect_blocking
from adapters.redis.job_client import JobClient
from adapters.redis.job_consumer import JobConsumer
from adapters.redis.jobs import WANTED_MODELS, Streams
from adapters.redis.model_jobs import RemoteModels, run_together
from adapters.redis.server import local_server
from bot.settings import Settings
from bot.worker import refuse_other_models
from core.errors import BadInput, Overloaded, TailgateError, Unavailable
from tests.fakes.platform import until


class Worker:
    def __init__(self, url):
        self.batches, self.stop, self.free = [], threading.Event(), threading.Event()
        self.free.set()
        consumer = JobConsumer(connect_blocking(url), Streams("test"), partial(run_together, {"embed": self.run}))
        self.thread = threading.Thread(target=self.serve, args=[consumer], daemon=True)
        self.thread.start()

    def serve(self, consumer):
        with suppress(SystemExit):
            consumer.serve(self.stop)

    def run(self, texts):
        self.batches.append(list(texts))
        self.free.wait()
        if "fatal" in texts or self.stop.is_set():
            self.stop.set()
            raise SystemExit  # like a kill: nothing is answered or handed back
        return np.array([[1 / len(text), len(text)] for text in texts], np.float32)


class Rig:
    def __init__(self, url, jobs):
        self.url, self.jobs, self.models, self.workers = url, jobs, RemoteModels(jobs), []

    async def hire(self):
        before = await self.jobs.workers()
        self.workers.append(Worker(self.url))

        async def joined():
            return await self.jobs.workers() > before or self.workers[-1].batches

        await until(joined)
        return self.workers[-1]

    async def occupy(self, worker):
        worker.free.clear()
        first = asyncio.create_task(self.models.embed(["first"]))
        await until(lambda: worker.batches)
        return first

    async def queued(self, count):
        async def reached():
            return await self.jobs.backlog() >= count

        await until(reached)


@pytest.fixture
async def rig(tmp_path, monkeypatch):
    monkeypatch.setattr(job_consumer, "SILENT_SECONDS", 1)
    monkeypatch.setattr(job_consumer, "HEARTBEAT_SECONDS", 0.1)
    async with local_server(tmp_path, durable=False) as server, connect(server.url) as redis:
        rig = Rig(server.url, JobClient(redis, Streams("test"), grace=10))
        async with rig.jobs.listening():
            yield rig
        for worker in rig.workers:
            worker.stop.set()
            worker.free.set()
            await asyncio.to_thread(worker.thread.join)


async def test_a_backlog_is_batched_across_callers_ahead_of_indexing_and_a_bad_item_fails_alone(rig):
    worker = await rig.hire()
    first = await rig.occupy(worker)
    indexing = asyncio.create_task(rig.models.embed_bulk(["indexing"]))
    asked = asyncio.gather(*(rig.models.embed([text]) for text in ("a", "", "ccc")), return_exceptions=True)
    await rig.queued(4)
    worker.free.set()
    one, bad, three = await asked
    await asyncio.gather(first, indexing)
    assert (one[0, 1], three[0, 1], type(bad)) == (1, 3, TailgateError)
    assert (sorted(worker.batches[1]), worker.batches[-1]) == (["", "a", "ccc"], ["indexing"])


async def test_the_queue_is_bounded_and_expired_requests_never_reach_the_model(rig, monkeypatch):
    worker = await rig.hire()
    first = await rig.occupy(worker)
    monkeypatch.setattr(model_jobs, "_PATIENCE", 0.1)
    monkeypatch.setattr(job_client, "_SUBMIT", job_client._SUBMIT.replace(f">= {job_client.LONGEST_QUEUE}", ">= 2"))
    async with connect(rig.url) as redis, JobClient(redis, Streams("test"), grace=10).listening() as hasty:
        with pytest.raises(Overloaded, match="in time"):
            await RemoteModels(hasty).embed(["late"])
        with pytest.raises(Overloaded, match="full"):
            await RemoteModels(hasty).embed(["one too many"])
    worker.free.set()
    await first
    await rig.models.embed_bulk(["after"])
    assert worker.batches == [["first"], ["after"]]


async def test_two_workers_share_the_load_and_one_takes_over_when_the_other_dies(rig):
    dying = await rig.hire()
    held = await rig.occupy(dying)
    other = await rig.hire()
    assert (await rig.models.embed(["meanwhile"]))[0, 1] == 9
    dying.stop.set()
    dying.free.set()
    assert (await held)[0, 1] == 5
    assert other.batches == [["meanwhile"], ["first"]]


async def test_a_request_that_keeps_killing_workers_is_set_aside(rig):
    for _ in range(4):
        await rig.hire()
    with pytest.raises(TailgateError, match="keeps stopping"):
        await rig.models.embed(["fatal"])
    assert [worker.stop.is_set() for worker in rig.workers].count(True) == 3
    assert (await rig.models.embed(["ok"]))[0, 1] == 2


async def test_no_worker_is_an_honest_error(rig):
    rig.jobs.grace = 0.1
    with pytest.raises(Unavailable, match="No worker"):
        await rig.models.embed(["anyone?"])


async def test_a_worker_with_other_models_is_refused(rig):
    async with connect(rig.url) as redis:
        await redis.set(WANTED_MODELS, Settings(_env_file=None).models.signature())
    with pytest.raises(BadInput, match="models differ"):
        refuse_other_models(Settings(_env_file=None, embed_model="another/encoder"), rig.url)
