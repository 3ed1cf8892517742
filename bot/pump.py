"""Works through one queue: many lanes at once, each lane in order."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from adapters.redis.lanes import LEASE_SECONDS, Lanes, Taken
from core.errors import Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")

_WIDTH = 128
_RENEWAL = LEASE_SECONDS / 3


async def once_redis_answers(step: Callable[[], Awaitable[T]]) -> T:
    """For recording work that is done, and that must not be done again."""
    while True:
        try:
            return await step()
        except Unavailable:
            await asyncio.sleep(0.2)


class Pump:
    def __init__(self, lanes: Lanes, queue: str, work: Callable[[Taken], Awaitable[None]], rate: float = 0) -> None:
        self._lanes, self._queue, self._work, self._rate = lanes, queue, work, rate
        self._in_hand: dict[Taken, tuple[asyncio.Task[None], float]] = {}

    async def run(self) -> None:
        stirred, renewed = self._lanes.stirred[self._queue], 0.0
        while True:
            stirred.clear()
            wait = 0.25
            with suppress(Unavailable):
                wait = await self._take()
                if (now := time.monotonic()) > renewed + 1:
                    renewed = now
                    if slow := [taken.lane for taken, (_, since) in self._in_hand.items() if now > since + _RENEWAL]:
                        await self._lanes.hold(self._queue, slow, LEASE_SECONDS)
            timer = asyncio.get_running_loop().call_later(wait, stirred.set)
            await stirred.wait()
            timer.cancel()

    async def _take(self) -> float:
        # After an outage, a lease may have run out on something that we are still finishing.
        held = set(self._in_hand)
        heads, wait = await self._lanes.take(self._queue, _WIDTH - len(held), self._rate)
        for taken in heads:
            if taken not in held:
                self._in_hand[taken] = asyncio.create_task(self._work_on(taken)), time.monotonic()
        return wait

    async def _work_on(self, taken: Taken) -> None:
        try:
            await self._work(taken)
        except Exception:
            log.exception("An item of %s failed, and will be tried again", self._queue)
        finally:
            self._in_hand.pop(taken, None)

    async def finish_what_is_in_hand(self, seconds: float) -> None:
        if tasks := [task for task, _ in self._in_hand.values()]:
            for unfinished in (await asyncio.wait(tasks, timeout=seconds))[1]:
                unfinished.cancel()
