"""The bot's side of the streams: each call is a job, and waits for its own result."""

import asyncio
import itertools
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import msgspec
from redis.asyncio import Redis

from adapters.background import cancel_and_wait
from adapters.redis.connection import PREFIX, reaching_redis
from adapters.redis.jobs import Items, Job, Result, Streams, Work
from core.errors import Overloaded, Unavailable

LONGEST_QUEUE = 2000
_NO_WORKER, _FULL = 0, -1
_SUBMIT = f"""
if redis.call('ZCOUNT', KEYS[2], redis.call('TIME')[1], '+inf') == 0 then return {_NO_WORKER} end
if redis.call('XLEN', KEYS[1]) >= {LONGEST_QUEUE} then return {_FULL} end
redis.call('XADD', KEYS[1], '*', 'job', ARGV[1])
return 1
"""


class JobClient:
    """`grace` is how long a missing worker is waited for, counted from when it was first missed."""

    def __init__(self, redis: Redis, streams: Streams, grace: float) -> None:
        self._redis, self._streams, self.grace = redis, streams, grace
        self._submit = redis.register_script(_SUBMIT)
        self._channel = f"{PREFIX}results:{uuid.uuid4().hex}"
        self._numbers = itertools.count()
        self._waiting: dict[int, asyncio.Future[Result]] = {}
        self._subscribed = asyncio.Event()
        self._missed_since: float | None = None

    async def workers(self) -> int:
        with reaching_redis():
            return int(await self._redis.zcount(self._streams.workers, (await self._redis.time())[0], "+inf"))

    async def backlog(self) -> int:
        with reaching_redis():
            return int(await self._redis.xlen(self._streams.urgent))

    async def run(self, task: Work, items: Items, patience: float, *, bulk: bool = False, audio: bytes = b"") -> Result:
        """A `bulk` job waits behind every other."""
        job = Job(next(self._numbers), self._channel, task, items, patience, audio)
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting[job.number] = future
        try:
            await self._send(job, self._streams.bulk if bulk else self._streams.urgent)
            deadline = time.monotonic() + patience
            while not (await asyncio.wait([future], timeout=1))[0]:
                self._note_workers(await self.workers() > 0)
                if time.monotonic() > deadline:
                    raise Overloaded("The worker did not answer in time.")
        finally:
            del self._waiting[job.number]
        return future.result()

    async def _send(self, job: Job, stream: str) -> None:
        while True:
            outcome = _NO_WORKER
            if self._subscribed.is_set():
                with reaching_redis():
                    outcome = await self._submit([stream, self._streams.workers], [msgspec.msgpack.encode(job)])
            if outcome == _FULL:
                raise Overloaded("The workers' queue is full.")
            self._note_workers(outcome != _NO_WORKER)
            if outcome != _NO_WORKER:
                return
            await asyncio.sleep(0.05)

    def _note_workers(self, present: bool) -> None:
        if present:
            self._missed_since = None
            return
        self._missed_since = self._missed_since or time.monotonic()
        if time.monotonic() - self._missed_since >= self.grace:
            raise Unavailable("No worker is running.")

    async def _listen(self) -> None:
        decoder = msgspec.msgpack.Decoder(Result)
        while True:
            with suppress(Unavailable), reaching_redis():
                async with self._redis.pubsub() as subscription:
                    await subscription.subscribe(self._channel)
                    while True:
                        message = await subscription.get_message(timeout=5)
                        if message and message["type"] == "subscribe":
                            self._subscribed.set()
                        elif message:
                            result = decoder.decode(message["data"])
                            if (future := self._waiting.get(result.number)) and not future.done():
                                future.set_result(result)
            self._subscribed.clear()
            await asyncio.sleep(0.2)

    @asynccontextmanager
    async def listening(self) -> AsyncIterator["JobClient"]:
        listener = asyncio.create_task(self._listen())
        try:
            yield self
        finally:
            await cancel_and_wait(listener)
