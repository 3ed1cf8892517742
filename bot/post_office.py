"""The inbox and the outboxes at work: what is received is stored, handled once, and sent until it arrives."""

import asyncio
import logging
import time
from collections import Counter
from contextlib import suppress

import msgspec

from adapters.redis.lanes import Lanes, Taken
from bot import metrics
from bot.pump import once_redis_answers
from core.chat.courier import deliver, remember
from core.chat.desk import Desk
from core.chat.messages import Incoming, Outgoing
from core.chat.ports import Throttled, Uncertain
from core.chat.turn import Services
from core.errors import Unavailable

log = logging.getLogger(__name__)

_LONGEST_BACK_OFF = 8
_read_incoming = msgspec.json.Decoder(Incoming).decode
_read_outgoing = msgspec.json.Decoder(Outgoing).decode


class PostOffice:
    def __init__(self, lanes: Lanes, desk: Desk, services: Services) -> None:
        self._lanes, self._desk, self._services = lanes, desk, services
        self._failures: Counter[str] = Counter()
        self._told_of_outage: dict[str, asyncio.Task[None]] = {}

    async def receive(self, incoming: Incoming) -> None:
        intent = self._desk.intent(incoming)
        try:
            new = await self._lanes.receive(incoming, emergency=bool(intent and intent.kind == "emergency"))
        except Unavailable:
            self._tell_of_outage(incoming)
            raise
        self._told_of_outage = {key: task for key, task in self._told_of_outage.items() if not task.done()}
        metrics.RECEIVED.labels(incoming.chat.platform, incoming.kind).inc(new)

    def _tell_of_outage(self, incoming: Incoming) -> None:
        """Past the outbox: once for each chat, and for each emergency."""
        notice = self._desk.without_the_store(incoming)

        async def send(notice: Outgoing) -> None:
            with suppress(Exception):
                await self._services.messengers[notice.chat.platform].send(notice)

        if (
            notice
            and (key := notice.id if notice.urgency == "emergency" else notice.chat.key) not in self._told_of_outage
        ):
            self._told_of_outage[key] = asyncio.create_task(send(notice))

    async def handle(self, taken: Taken) -> None:
        incoming = _read_incoming(taken.payload)
        try:
            effects = await self._desk.handle(incoming)
        except Unavailable:
            await once_redis_answers(lambda: self._lanes.hold(taken.queue, [taken.lane], 1))
            return
        except Exception:
            log.exception("A %s from %s could not be handled", incoming.kind, incoming.chat.platform)
            effects = self._desk.apology(incoming)
        await once_redis_answers(lambda: self._lanes.finish(taken, effects))
        if incoming.sender and effects:
            metrics.LATENCY.observe(time.time() - incoming.at)

    async def send(self, taken: Taken) -> None:
        outgoing, memory = _read_outgoing(taken.payload), self._services.memory
        platform = outgoing.chat.platform
        try:
            delivery = await deliver(outgoing, self._services.messengers[platform], memory)
        except (Throttled, Uncertain, Unavailable) as failure:
            metrics.SENDS.labels(platform, outgoing.urgency, type(failure).__name__.lower()).inc()
            self._failures[outgoing.id] += 1
            if self._failures[outgoing.id] == 5:
                log.warning("Still trying to send through %s: %r", platform, failure)
            throttled = isinstance(failure, Throttled)
            back_off = min(0.25 * 2 ** min(self._failures[outgoing.id], 8), _LONGEST_BACK_OFF)
            seconds = failure.seconds if isinstance(failure, Throttled) else back_off
            await once_redis_answers(lambda: self._lanes.hold(taken.queue, [taken.lane], seconds, throttled=throttled))
            return
        metrics.SENDS.labels(platform, outgoing.urgency, delivery.outcome).inc()
        self._failures.pop(outgoing.id, None)
        await once_redis_answers(lambda: remember(outgoing, delivery, memory))
        await once_redis_answers(lambda: self._lanes.finish(taken, delivery.effects, outgoing.chat))
