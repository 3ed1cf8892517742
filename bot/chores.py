"""What a running bot does on its own: the morning pushes, and keeping its parts alive and its library fresh."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Container

from adapters.library.shelf import Shelf
from adapters.redis.job_client import JobClient
from bot.local_worker import LocalWorker
from core.chat.memory import Memory
from core.chat.messages import Platform
from core.chat.ports import Receive
from core.chat.schedule import due_push
from core.errors import Unavailable
from core.report.weekly import due_report

log = logging.getLogger(__name__)

_WORKER_GRACE = 2.0
_LONGEST_RESTART_WAIT = 600


async def repeat(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Unavailable as error:
            log.debug("A chore must wait: %s", error)
        except Exception:
            log.exception("A chore failed")
        await asyncio.sleep(seconds)


class Scheduler:
    def __init__(
        self, memory: Memory, receive: Receive, platforms: Container[Platform], clock: Callable[[], float] = time.time
    ) -> None:
        self._platforms = platforms
        self._memory, self._receive, self._clock = memory, receive, clock
        self._queued: set[str] = set()

    async def queue_due_pushes(self) -> None:
        now = self._clock()
        sites = [site for site in await self._memory.sites() if site.chat.platform in self._platforms]
        due = {push.id: push for site in sites for find in (due_push, due_report) if (push := find(site, now))}
        self._queued &= due.keys()
        if new := [push for id, push in due.items() if id not in self._queued]:
            await self._receive(*new)
            self._queued.update(due)


async def keep_worker_running(worker: LocalWorker) -> None:
    """One that keeps failing at its start, as with no network for its models, is tried less and less often."""
    wait = 0.5
    while True:
        worker.start()
        started = time.monotonic()
        while worker.running:  # noqa: ASYNC110
            await asyncio.sleep(0.25)
        wait = 0.5 if worker.was_killed or time.monotonic() > started + 600 else min(wait * 4, _LONGEST_RESTART_WAIT)
        log.warning("The worker stopped; starting another in %g s", wait)
        await asyncio.sleep(wait)


async def refresh_library(shelf: Shelf, jobs: JobClient) -> None:
    has_workers = bool(await jobs.workers())
    if has_workers:
        jobs.grace = _WORKER_GRACE  # the longer one was for the start
    await shelf.refresh(can_embed=has_workers)
