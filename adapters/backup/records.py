"""Redis's records, out and in, through commands that every Redis and Valkey has."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

from more_itertools import chunked
from redis.asyncio import Redis

from adapters.backup.file import Record
from adapters.redis.store import RECORDS

_AT_ONCE = 500


def _text(stored: Any) -> str | dict[str, str]:
    return (
        {name.decode(): row.decode() for name, row in stored.items()} if isinstance(stored, dict) else stored.decode()
    )


async def _of_type(redis: Redis, kind: str) -> AsyncIterator[Record]:
    keys = sorted({key async for key in redis.scan_iter(f"{RECORDS}*", _AT_ONCE, kind)})
    for part in chunked(keys, _AT_ONCE):
        pipeline = redis.pipeline()
        for key in part:
            pipeline.hgetall(key) if kind == "hash" else pipeline.get(key)
            pipeline.pttl(key)
        replies = await pipeline.execute()
        for key, stored, lifetime in zip(part, replies[::2], replies[1::2], strict=True):
            if stored and lifetime:  # it may have expired since the scan
                yield Record(key.decode().removeprefix(RECORDS), _text(stored), lifetime if lifetime > 0 else None)


async def read_records(redis: Redis) -> list[Record]:
    return [record for kind in ("string", "hash") async for record in _of_type(redis, kind)]


def differs(record: Record, held: Record | None) -> bool:
    """Whether writing `record` would replace something. Tables are compared row by row."""
    if held and isinstance(record.value, dict) and isinstance(held.value, dict):
        return any(held.value.get(name, row) != row for name, row in record.value.items())
    return held is not None and held.value != record.value


async def write_records(redis: Redis, records: Sequence[Record], held: dict[str, Record]) -> None:
    """A table keeps the rows that it has besides, and so the longer of the two lifetimes."""
    for part in chunked(records, _AT_ONCE):
        pipeline: Any = redis.pipeline()
        for record in part:
            key, before = RECORDS + record.key, held.get(record.key)
            if isinstance(record.value, str):
                pipeline.set(key, record.value, px=record.lifetime_ms)
            elif record.value:
                if before and isinstance(before.value, str):
                    pipeline.delete(key)
                pipeline.hset(key, mapping=record.value)
                if record.lifetime_ms:
                    pipeline.pexpire(key, max(record.lifetime_ms, (before and before.lifetime_ms) or 0))
        await pipeline.execute()
