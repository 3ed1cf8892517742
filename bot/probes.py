"""`tailgate healthy`, for a container's health check."""

import socket
from typing import Any

import httpx

from adapters.redis.connection import connect_blocking, reaching_redis
from adapters.redis.jobs import Streams
from bot.known_redis import known_redis
from bot.settings import Settings
from core.errors import Unavailable


def probe_bot(settings: Settings) -> None:
    if not settings.http_port:
        raise Unavailable("The bot serves /healthz only when TAILGATE_HTTP_PORT is set.")
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.http_host, settings.http_host)
    try:
        url = httpx.URL(scheme="http", host=host, port=settings.http_port, path="/healthz")
        response = httpx.get(url, timeout=12, trust_env=False)
    except httpx.HTTPError as error:
        raise Unavailable(f"The bot does not answer on port {settings.http_port}: {error}") from error
    if not response.is_success:
        raise Unavailable(f"The bot is not healthy: {response.text[:1000]}")


def probe_worker(settings: Settings) -> None:
    url = known_redis(settings)
    if url is None:
        raise Unavailable("No Redis is set or running.")
    redis: Any
    with reaching_redis(), connect_blocking(url) as redis:
        alive = redis.zrangebyscore(Streams(settings.models.signature()).workers, redis.time()[0], "+inf")
    if not any(name.decode().startswith(f"{socket.gethostname()}:") for name in alive):
        raise Unavailable("No worker is running on this machine.")
