"""Records in Redis, each as JSON with its format version."""

from collections.abc import Awaitable
from functools import cache
from typing import Any, TypeVar

import msgspec
from redis.asyncio import Redis

from adapters.redis.connection import PREFIX, reaching_redis
from core.chat.messages import FORMAT
from core.errors import BadInput

T = TypeVar("T")

RECORDS = f"{PREFIX}record:"


class _Envelope(msgspec.Struct):
    format: int
    value: msgspec.Raw


_open = msgspec.json.Decoder(_Envelope).decode
_decoder: Any = cache(msgspec.json.Decoder)


def _encode(value: object) -> bytes:
    return msgspec.json.encode({"format": FORMAT, "value": value})


def _decode(stored: bytes, shape: type[T]) -> T:
    envelope = _open(stored)
    if envelope.format > FORMAT:
        raise BadInput(f"A record in Redis has format {envelope.format}, from a later Tailgate. Upgrade this copy.")
    value: T = _decoder(shape).decode(envelope.value)
    return value


async def _reply(command: Awaitable[Any]) -> Any:
    with reaching_redis():
        return await command


class RedisStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def get(self, key: str, shape: type[T]) -> T | None:
        stored = await _reply(self._redis.get(RECORDS + key))
        return _decode(stored, shape) if stored else None

    async def put(self, key: str, value: object, lifetime: int | None = None) -> None:
        await _reply(self._redis.set(RECORDS + key, _encode(value), ex=lifetime))

    async def delete(self, *keys: str) -> None:
        await _reply(self._redis.delete(*(RECORDS + key for key in keys)))

    async def count(self, key: str, lifetime: int) -> int:
        pipeline = self._redis.pipeline()
        pipeline.set(RECORDS + key, 0, ex=lifetime, nx=True)
        pipeline.incr(RECORDS + key)
        return int((await _reply(pipeline.execute()))[-1])

    async def row(self, table: str, name: str, shape: type[T]) -> T | None:
        stored = await _reply(self._redis.hget(RECORDS + table, name))
        return _decode(stored, shape) if stored else None

    async def rows(self, table: str, shape: type[T]) -> dict[str, T]:
        stored = await _reply(self._redis.hgetall(RECORDS + table))
        return {name.decode(): _decode(value, shape) for name, value in stored.items()}

    async def put_row(self, table: str, name: str, value: object, lifetime: int | None = None) -> None:
        pipeline = self._redis.pipeline()
        pipeline.hset(RECORDS + table, name, _encode(value))
        if lifetime:
            pipeline.expire(RECORDS + table, lifetime)
        await _reply(pipeline.execute())

    async def delete_rows(self, table: str, *names: str) -> None:
        if names:
            await _reply(self._redis.hdel(RECORDS + table, *names))
