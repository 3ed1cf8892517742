"""The records, for a command, whether or not the bot is running."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from filelock import AsyncFileLock
from redis import ResponseError
from redis.asyncio import Redis

from adapters.redis.connection import connect, reaching_redis
from adapters.redis.server import local_server
from bot.known_redis import known_redis
from bot.settings import Settings
from core.errors import BadInput, Unavailable


@asynccontextmanager
async def open_records(settings: Settings) -> AsyncIterator[Redis]:
    async with AsyncExitStack() as stack:
        if not settings.redis_url:
            try:
                for folder in (settings.data_dir, settings.redis_dir):
                    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                # Commands take turns, or the one that started the server would stop it under another.
                await stack.enter_async_context(AsyncFileLock(settings.redis_dir / "command.lock"))
            except OSError as error:
                raise BadInput(f"TAILGATE_DATA_DIR: {settings.data_dir} cannot be used: {error.strerror}.") from error
        url = known_redis(settings)
        if url is None:
            url = (await stack.enter_async_context(local_server(settings.redis_dir, durable=True))).url
        try:
            with reaching_redis():
                yield await stack.enter_async_context(connect(url))
        except ResponseError as refusal:
            raise Unavailable(f"Redis refused: {refusal}") from refusal
