"""`tailgate healthy`, for a container's health check."""

import socket
from http.client import HTTPConnection, HTTPException
from typing import Any

from adapters.redis.connection import connect_blocking, reaching_redis
from adapters.redis.jobs import Streams
from bot.known_redis import known_redis
from bot.settings import Settings
from core.errors import Unavailable


def probe_bot(settings: Settings) -> None:
    if not settings.http_port:
        raise Unavailable("The bot serves /healthz only when TAILGATE_HTTP_PORT is set.")
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.http_host, settings.http_host)
    connection = HTTPConnection(host, settings.http_port, timeout=12)
    try:
        connection.request("GET", "/healthz")
        response = connection.getresponse()
        if response.status != 200:
            raise Unavailable(f"The bot is not healthy: {response.read(1000).decode(errors='replace')}")
    except (OSError, HTTPException) as error:
        raise Unavailable(f"The bot does not answer on port {settings.http_port}: {error}") from error
    finally:
        connection.close()


def probe_worker(settings: Settings) -> None:
    url = known_redis(settings)
    if url is None:
        raise Unavailable("No Redis is set or running.")
    redis: Any
    with reaching_redis(), connect_blocking(url) as redis:
        alive = redis.zrangebyscore(Streams(settings.models.signature()).workers, redis.time()[0], "+inf")
    if not any(name.decode().startswith(f"{socket.gethostname()}:") for name in alive):
        raise Unavailable("No worker is running on this machine.")
