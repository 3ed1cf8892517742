"""The worker's side of the streams: take jobs, answer them, and take over from workers that died."""

import logging
import socket
import time
import uuid
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any, NamedTuple

import msgspec
from redis import Redis, RedisError, ResponseError

from adapters.redis.connection import LONGEST_BLOCK_MS
from adapters.redis.jobs import GROUP, HEARTBEAT_SECONDS, SET_ASIDE, SILENT_SECONDS, Job, Result, Streams, Work

log = logging.getLogger(__name__)

_JOBS_AT_ONCE = 64
_MOST_DELIVERIES = 3


class _Taken(NamedTuple):
    stream: str
    id: bytes
    job: Job


class JobConsumer:
    """`work` is given jobs of one task, and returns a result for each."""

    def __init__(
        self, redis: Redis, streams: Streams, work: Callable[[list[Job]], list[Result]], at_once: int = _JOBS_AT_ONCE
    ) -> None:
        self._redis: Any = redis  # redis-py types each reply as either awaitable or not
        self._streams, self._do, self._at_once = streams, work, at_once
        self._name = uuid.uuid4().hex
        self._decoder = msgspec.msgpack.Decoder(Job)
        self._bulk: deque[_Taken] = deque()
        self._clock_offset = 0.0

    def serve(self, stop: Event) -> None:
        heart = Thread(target=self._keep_beating, args=[stop], daemon=True)
        heart.start()
        while not stop.is_set():
            try:
                self._join()
                self._work(stop)
            except RedisError as error:
                log.warning("Waiting for Redis: %s", error)
                stop.wait(0.5)
        heart.join()
        with suppress(RedisError):
            self._redis.zrem(self._streams.workers, self._name)

    def _beat(self) -> None:
        seconds, microseconds = self._redis.time()
        self._clock_offset = seconds + microseconds / 1e6 - time.time()
        self._redis.zadd(self._streams.workers, {self._name: seconds + SILENT_SECONDS})
        self._redis.zremrangebyscore(self._streams.workers, "-inf", seconds - 1)

    def _keep_beating(self, stop: Event) -> None:
        while not stop.wait(HEARTBEAT_SECONDS):
            with suppress(RedisError):
                self._beat()

    def _join(self) -> None:
        # Under a new name, whatever we held when the connection broke is taken over like a dead worker's.
        self._redis.zrem(self._streams.workers, self._name)
        self._name = f"{socket.gethostname()}:{uuid.uuid4().hex}"
        self._bulk.clear()
        for stream in (self._streams.urgent, self._streams.bulk):
            try:
                self._redis.xgroup_create(stream, GROUP, id="0", mkstream=True)
            except ResponseError as error:
                if "BUSYGROUP" not in str(error):
                    raise
        self._beat()

    def _work(self, stop: Event) -> None:
        next_rescue = 0.0
        while not stop.is_set():
            if time.monotonic() > next_rescue:
                self._rescue(self._streams.urgent)
                self._rescue(self._streams.bulk)
                next_rescue = time.monotonic() + HEARTBEAT_SECONDS
            wanted = {self._streams.urgent: ">"} | ({} if self._bulk else {self._streams.bulk: ">"})
            block = None if self._bulk else LONGEST_BLOCK_MS // 4
            urgent: list[_Taken] = []
            for stream, entries in self._redis.xreadgroup(GROUP, self._name, wanted, self._at_once, block):
                name = stream.decode()
                (urgent if name == self._streams.urgent else self._bulk).extend(self._decode(name, entries))
            self._answer(urgent or ([self._bulk.popleft()] if self._bulk else []))

    def _decode(self, stream: str, entries: list[tuple[bytes, dict[bytes, bytes]]]) -> list[_Taken]:
        taken = []
        for id, fields in entries:
            try:
                taken.append(_Taken(stream, id, self._decoder.decode(fields[b"job"])))
            except (msgspec.DecodeError, KeyError):
                log.warning("Dropped a job that could not be read")
                self._redis.pipeline().xack(stream, GROUP, id).xdel(stream, id).execute()
        return taken

    def _rescue(self, stream: str) -> None:
        """Run dead workers' jobs one at a time, so that only the one that kills gets the blame."""
        consumers = self._redis.xinfo_consumers(stream, GROUP)
        living = set(self._redis.zrange(self._streams.workers, 0, -1))
        for consumer in (consumer for consumer in consumers if consumer["name"] not in living):
            if not consumer["pending"]:
                self._redis.xgroup_delconsumer(stream, GROUP, consumer["name"])
            for pending in self._redis.xpending_range(stream, GROUP, "-", "+", _JOBS_AT_ONCE, consumer["name"]):
                idle = pending["time_since_delivered"]  # a rival's claim resets it, which makes ours fail
                claimed = self._redis.xclaim(stream, GROUP, self._name, idle, [pending["message_id"]])
                for taken in self._decode(stream, claimed):
                    if pending["times_delivered"] < _MOST_DELIVERIES:
                        self._answer([taken])
                    else:
                        log.error("Set aside a %s job that stopped %d workers", taken.job.task, _MOST_DELIVERIES)
                        self._redis.set(f"{SET_ASIDE}:{taken.id.decode()}", msgspec.json.encode(taken.job), ex=86400)
                        self._finish([taken], [Result(taken.job.number, error="it keeps stopping the worker")])

    def _answer(self, jobs: list[_Taken]) -> None:
        now = time.time() + self._clock_offset
        by_task: dict[Work, list[_Taken]] = defaultdict(list)
        expired: list[_Taken] = []
        for taken in jobs:
            submitted = int(taken.id.partition(b"-")[0]) / 1000
            (expired if now > submitted + taken.job.patience else by_task[taken.job.task]).append(taken)
        if expired:
            self._finish(expired, [])
        for task in sorted(by_task):  # embedding, the quickest, comes first
            self._finish(by_task[task], self._run([taken.job for taken in by_task[task]]))

    def _run(self, jobs: list[Job]) -> list[Result]:
        """A job that fails, fails alone. Its error is only named, since the message may quote the text."""
        try:
            return self._do(jobs)
        except Exception as error:
            if len(jobs) > 1:
                return [result for job in jobs for result in self._run([job])]
            log.error("A %s job failed with %s", jobs[0].task, type(error).__name__)
            return [Result(jobs[0].number, error=type(error).__name__)]

    def _finish(self, jobs: list[_Taken], results: list[Result]) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        for taken, result in zip(jobs, results, strict=False):
            pipeline.publish(taken.job.reply_to, msgspec.msgpack.encode(result))
        ids = [taken.id for taken in jobs]
        pipeline.xack(jobs[0].stream, GROUP, *ids).xdel(jobs[0].stream, *ids).execute()
