"""The inbox and the outboxes at work: what is received is stored, handled once, and sent until it arrives."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from adapters.redis.lanes import Lanes, Taken
from bot import metrics
from bot.pump import once_redis_answers
from core.chat.courier import deliver, remember
from core.chat.desk import Desk
from core.chat.messages import Incoming, Later, Outgoing
from core.chat.ports import ChatGone, ChatMoved, Refused, Throttled, Uncertain
from core.chat.turn import Services
from core.errors import Unavailable

log = logging.getLogger(__name__)

_LONGEST_BACK_OFF = 8
_DIRECT_ATTEMPTS = 6
_read_incoming = msgspec.json.Decoder(Incoming).decode
_read_outgoing = msgspec.json.Decoder(Outgoing).decode


def _whole(text: str) -> str:
    """Half of an emoji can arrive in JSON, but cannot be stored."""
    return text.encode(errors="replace").decode()


def _wait_after(failure: Exception, failures: int) -> float:
    return failure.seconds if isinstance(failure, Throttled) else min(2.0 ** min(failures - 2, 8), _LONGEST_BACK_OFF)


class PostOffice:
    def __init__(self, lanes: Lanes, desk: Desk, services: Services, clock: Callable[[], float] = time.time) -> None:
        self._lanes, self._desk, self._services, self._clock = lanes, desk, services, clock
        self._failures: Counter[str] = Counter()
        self._told_of_outage: dict[str, asyncio.Task[None]] = {}
        self._sent_directly: set[str] = set()

    async def receive(self, *messages: Incoming) -> None:
        storable = [replace(each, text=_whole(each.text), name=_whole(each.name)) for each in messages]
        try:
            are_new = await self._lanes.receive(storable, self._is_emergency)
        except Unavailable:
            for incoming in storable:
                self._tell_of_outage(incoming)
            raise
        self._told_of_outage = {key: task for key, task in self._told_of_outage.items() if not task.done()}
        for incoming, new in zip(storable, are_new, strict=True):
            metrics.RECEIVED.labels(incoming.chat.platform, incoming.kind).inc(new)

    def _is_emergency(self, incoming: Incoming) -> bool:
        try:
            return self._desk.is_emergency(incoming)
        except Exception:  # the platform would offer it again for ever; handling it logs the cause
            return False

    def _tell_of_outage(self, incoming: Incoming) -> None:
        """Past the outbox: once for each chat, and for each emergency."""
        if notice := self._desk.without_the_store(incoming):
            key = notice.id if notice.urgency == "emergency" or notice.respond_to else notice.chat.key
            if key not in self._told_of_outage:
                self._told_of_outage[key] = asyncio.create_task(self._send_directly(notice))

    async def _send_directly(self, notice: Outgoing) -> None:
        """Only an emergency is worth a second try."""
        for attempt in range(_DIRECT_ATTEMPTS if notice.urgency == "emergency" else 1):
            try:
                await self._services.messengers[notice.chat.platform].send(notice)
            except (Throttled, Uncertain, Unavailable) as failure:
                await asyncio.sleep(_wait_after(failure, attempt + 1))
            except (ChatGone, ChatMoved, Refused):
                return
            else:
                self._sent_directly.update([notice.id] if notice.urgency == "emergency" else [])
                return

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
        effects = [each for each in effects if isinstance(each, Later) or each.id not in self._sent_directly]
        await once_redis_answers(lambda: self._lanes.finish(taken, effects))
        if incoming.sender and effects:
            metrics.LATENCY.observe(time.time() - incoming.at)

    async def send(self, taken: Taken) -> None:
        outgoing, memory = _read_outgoing(taken.payload), self._services.memory
        platform = outgoing.chat.platform
        try:
            delivery = await deliver(outgoing, self._services.messengers[platform], memory, self._clock())
        except (Throttled, Uncertain, Unavailable) as failure:
            metrics.SENDS.labels(platform, outgoing.urgency, type(failure).__name__.lower()).inc()
            self._failures[outgoing.id] += 1
            if self._failures[outgoing.id] == 5:
                log.warning("Still trying to send through %s: %r", platform, failure)
            throttled, seconds = isinstance(failure, Throttled), _wait_after(failure, self._failures[outgoing.id])
            await once_redis_answers(lambda: self._lanes.hold(taken.queue, [taken.lane], seconds, throttled=throttled))
            return
        metrics.SENDS.labels(platform, outgoing.urgency, delivery.outcome).inc()
        self._failures.pop(outgoing.id, None)
        await once_redis_answers(lambda: remember(outgoing, delivery, memory))
        await once_redis_answers(lambda: self._lanes.finish(taken, delivery.effects, outgoing.chat))
