"""The inbox and the outboxes. Finishing an item and queueing what follows from it are one atomic step."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from redis import ResponseError
from redis.asyncio import Redis

from adapters.redis.connection import PREFIX, reaching_redis
from core.chat.messages import Chat, Incoming, Later, Outgoing, Platform
from core.errors import Unavailable
from core.text import digest

INBOX = f"{PREFIX}inbox"
LEASE_SECONDS = 10
_MARK_SECONDS = 48 * 3600  # Slack may redeliver for a day
_LONGEST_WAIT = 0.25  # how soon another copy's items are noticed
_SCRIPT = Path(__file__).with_suffix(".lua").read_text()


def outbox(platform: Platform) -> str:
    return f"{PREFIX}outbox:{platform}"


class Taken(NamedTuple):
    queue: str
    lane: str
    payload: bytes


def _pace(chat: Chat) -> tuple[float, int]:
    """Seconds between a chat's messages, and how many may go at once, as the platforms allow."""
    if chat.platform == "telegram":
        return (1, 20) if chat.room == "private" else (4, 4)
    return (1, 3) if chat.platform == "slack" else (0, 0)


def _item(queue: str, lane: str, message: Incoming | Outgoing, urgency: str, delay: float = 0) -> dict[str, Any]:
    mark = f"{queue}:mark:{digest(message.id)}"
    payload = msgspec.json.encode(message).decode()
    return {"queue": queue, "lane": lane, "mark": mark, "payload": payload, "urgency": urgency, "delay": delay}


def _incoming(incoming: Incoming, *, emergency: bool = False, delay: float = 0) -> dict[str, Any]:
    # Whatever may be held up has a lane of its own, and so has what must never be.
    aside = "waiting" if incoming.waiting else incoming.kind if incoming.kind in ("push", "tally", "report") else ""
    lane = f"{incoming.chat.key}:{'emergency' if emergency else 'voice' if incoming.clip else aside}"
    urgency = "emergency" if emergency else "answer" if aside in ("", "waiting") else "push"
    return _item(INBOX, digest(lane), incoming, urgency, delay)


def _effect(effect: Outgoing | Later) -> dict[str, Any]:
    if isinstance(effect, Later):
        return _incoming(effect.incoming, delay=effect.delay)
    return _item(outbox(effect.chat.platform), digest(effect.chat.id), effect, effect.urgency)


class Lanes:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._script = redis.register_script(_SCRIPT)
        self.stirred: dict[str, asyncio.Event] = defaultdict(asyncio.Event)
        """Set when this process changes a queue."""

    async def _call(self, **request: Any) -> Any:
        try:
            with reaching_redis():
                return await self._script(args=[msgspec.json.encode(request)])
        except ResponseError as refusal:  # as when its disk is full
            raise Unavailable(f"Redis refused to write: {refusal}") from refusal

    async def _commit(self, put: list[dict[str, Any]], finish: list[dict[str, Any]]) -> list[bool]:
        added = await self._call(op="commit", put=put, finish=finish, mark_seconds=_MARK_SECONDS)
        for item in [*put, *finish]:
            self.stirred[item["queue"]].set()
        return list(map(bool, added))

    async def receive(self, messages: Iterable[Incoming], is_emergency: Callable[[Incoming], bool]) -> list[bool]:
        """False for each that has been received before."""
        return await self._commit([_incoming(each, emergency=is_emergency(each)) for each in messages], [])

    async def finish(self, taken: Taken, effects: Iterable[Outgoing | Later], sent_to: Chat | None = None) -> None:
        interval, burst = _pace(sent_to) if sent_to else (0, 0)
        finished = taken._asdict() | {"payload": taken.payload.decode(), "interval": interval, "burst": burst}
        await self._commit([_effect(effect) for effect in effects], [finished])

    async def take(self, queue: str, count: int, rate: float) -> tuple[list[Taken], float]:
        """The heads of up to `count` lanes, and of any emergencies, at most `rate` a second (0 for any).

        Also returns when to look again."""
        wait, taken = await self._call(
            op="take", queue=queue, count=count, rate=rate, lease=LEASE_SECONDS, longest_wait=_LONGEST_WAIT
        )
        return [Taken(queue, lane.decode(), payload) for lane, payload in taken], float(wait)

    async def hold(self, queue: str, lanes: list[str], seconds: float, *, throttled: bool = False) -> None:
        """Keep lanes from being taken. When the platform is throttling us, all pushes wait too."""
        await self._call(op="hold", queue=queue, lanes=lanes, seconds=seconds, throttled=throttled)

    async def backlog(self, queue: str) -> int:
        """How many chats have something waiting."""
        with reaching_redis():
            return int(await self._redis.zcard(f"{queue}:urgent") + await self._redis.zcard(f"{queue}:calm"))
