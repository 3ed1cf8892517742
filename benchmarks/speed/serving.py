"""The worker beside LitServe and mosec: one item a request, of mixed lengths, from 64 clients."""

import asyncio
import os
import random
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path

import aiohttp

from adapters.library.database import Database
from adapters.models.catalog import prepare
from adapters.models.engine import load_engine
from adapters.redis.connection import connect
from adapters.redis.job_client import JobClient
from adapters.redis.jobs import Streams
from adapters.redis.model_jobs import RemoteModels
from adapters.redis.server import local_server
from benchmarks.speed.rig import by_many, spread, timed, unseen_questions
from bot.local_worker import local_worker
from bot.settings import load_settings
from tests.fakes.platform import free_port, until

CLIENTS = 64
SIZES = {"embed": 640, "rank": 192, "read": 192}
PEER_BATCHES = (8, 32)


def workload(scale=1):
    sections = Database(load_settings().library_file).sections("us")
    paragraphs = [each.text for section in sections for each in section.paragraphs if len(each.text) > 20]
    chance, questions = random.Random(2), unseen_questions(1000)
    pairs = [(chance.choice(questions), chance.choice(paragraphs)) for _ in range(scale * max(SIZES.values()))]
    items = {"embed": [chance.choice(pair) for pair in pairs], "rank": pairs, "read": pairs}
    return {task: items[task][: scale * size] for task, size in SIZES.items()}


@asynccontextmanager
async def our_workers(options, count=1, threads=0):
    settings = load_settings().model_copy(update={"log_level": "warning", "worker_threads": threads})
    prepare(settings.models, settings.cache_dir, options.device)
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = (await stack.enter_async_context(local_server(folder, durable=True))).url
        jobs = JobClient(await stack.enter_async_context(connect(url)), Streams(settings.models.signature()), 60)
        await stack.enter_async_context(jobs.listening())
        workers = [stack.enter_context(local_worker(settings, url)) for _ in range(count)]
        for worker in workers:
            worker.start()

        async def all_joined():
            return await jobs.workers() == count

        await until(all_joined, "the workers", 120)

        models = RemoteModels(jobs)

        def request(task, item):
            return (
                models.embed([item])
                if task == "embed"
                else models.rank(item[0], item[1:])
                if task == "rank"
                else models.read(*item)
            )

        yield request


@asynccontextmanager
async def peer(name, runtime, batch):
    port = free_port()
    command = [sys.executable, "-m", "benchmarks.speed.peer_servers", name, runtime, str(batch), "--port", str(port)]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = await asyncio.create_subprocess_exec(*command, start_new_session=True, **quiet)
    try:
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}", raise_for_status=True) as session:

            async def request(task, item):
                async with session.post("/inference", json={"task": task, "item": item}) as response:
                    return await response.json(content_type=None)

            async def answers():
                with suppress(aiohttp.ClientError):
                    return await request("embed", "ready?")

            await until(answers, name, 180)
            yield request
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        await process.wait()


async def load_test(server, work):
    async with server as request:
        results = {}
        for task, items in work.items():
            await by_many(8, items[:8], partial(request, task))
            results[task] = await by_many(CLIENTS, items, partial(request, task))
        return results


async def compare(options):
    work = workload(1 if options.device == "cpu" else 30)
    ours = await load_test(our_workers(options), work)
    for task, (rate, waits) in ours.items():
        print(f"{task:6} Tailgate: {rate:.0f}/s, {spread(waits)}")
    for runtime in ("torch", "ours"):
        for name in ("LitServe", "mosec"):
            tries = {batch: await load_test(peer(name, runtime, batch), work) for batch in PEER_BATCHES}
            for task in work:
                batch = max(tries, key=lambda batch: tries[batch][task][0])
                rate, waits = tries[batch][task]
                print(
                    f"{task:6} {name}, {runtime} models, batch {batch}: {rate:.0f}/s, {spread(waits)};",
                    f"we are {ours[task][0] / rate:.2f} times",
                    flush=True,
                )


async def lone_request(options):
    settings, through, direct = load_settings(), [], []
    async with our_workers(options) as request:
        engine = load_engine(settings.models, "embed", settings.cache_dir, options.device)
        for text in unseen_questions(300):
            through.append(await timed(request("embed", text)))
            started = time.perf_counter()
            engine.run([text])
            direct.append(time.perf_counter() - started)
    added = (statistics.median(through) - statistics.median(direct)) * 1000
    print(f"Through the stream {spread(through)}; direct {spread(direct)}; {added:.2f} ms added")


async def two_workers(options):
    work = {"rank": workload(2)["rank"]}
    for count in (1, 2):
        rate, waits = (await load_test(our_workers(options, count, threads=1), work))["rank"]
        print(f"{count} of one thread each: {rate:.0f} reranks/s, {spread(waits)}")
