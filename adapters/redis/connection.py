"""Redis clients, with every option that changes replies or timing fixed in one place."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import redis
import redis.asyncio
from redis.backoff import NoBackoff

from core.errors import Unavailable

PREFIX = "tailgate:"
LONGEST_BLOCK_MS = 1000

_OPTIONS: dict[str, Any] = {"protocol": 2, "socket_connect_timeout": 2}
_TIMEOUT = 10


def connect(url: str) -> redis.asyncio.Redis:
    # One retry replaces a pooled connection that died with an earlier server. Every write of ours is safe to repeat.
    retry = redis.asyncio.retry.Retry(NoBackoff(), 1, (redis.ConnectionError,))
    pool = redis.asyncio.BlockingConnectionPool.from_url(
        url, max_connections=32, socket_timeout=_TIMEOUT, retry=retry, **_OPTIONS
    )
    return redis.asyncio.Redis.from_pool(pool)


def connect_blocking(url: str) -> redis.Redis:
    return redis.Redis.from_url(url, socket_timeout=_TIMEOUT, **_OPTIONS)


@contextmanager
def reaching_redis() -> Iterator[None]:
    try:
        yield
    except (redis.ConnectionError, redis.TimeoutError, redis.OutOfMemoryError, redis.ReadOnlyError) as error:
        raise Unavailable(f"Redis did not answer: {error}") from error
