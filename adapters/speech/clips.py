"""Clips as jobs on a stream of their own, where they cannot hold up a typed question."""

import logging
from collections.abc import Callable

from redis import Redis

from adapters.redis.job_client import JobClient
from adapters.redis.job_consumer import JobConsumer
from adapters.redis.jobs import Job, Result, Streams
from core.chat.messages import Platform
from core.chat.ports import Downloads
from core.chat.voice import ClipTooLong, check_size
from core.errors import Overloaded, TailgateError, Unavailable
from core.locale import Language

log = logging.getLogger(__name__)

SPEECH = Streams("speech")
MOST_CLIPS_AT_ONCE = 32  # each holds its audio, and one of the inbox's places
_PATIENCE = 180.0


class ClipClient:
    def __init__(self, jobs: JobClient, downloads: Downloads) -> None:
        self._jobs, self._downloads = jobs, downloads
        self._in_hand = 0

    async def transcribe(self, platform: Platform, file: str, usual: Language) -> str:
        self._in_hand += 1
        try:
            if self._in_hand > MOST_CLIPS_AT_ONCE:
                raise Overloaded("Too many are waiting.")
            audio = await self._downloads[platform](file)
            check_size(len(audio))
            result = await self._jobs.run("transcribe", [usual], _PATIENCE, audio=audio)
            if result.error == ClipTooLong.__name__:
                raise ClipTooLong
            if result.error:
                raise Unavailable(result.error)
        except Unavailable as error:
            log.warning("A voice message was not transcribed. %s", error)
            raise
        finally:
            self._in_hand -= 1
        return result.rows.decode()


def clip_consumer(redis: Redis, transcribe: Callable[[bytes, str], str]) -> JobConsumer:
    def result(job: Job) -> Result:
        try:
            return Result(job.number, transcribe(job.audio, str(job.items[0])).encode())
        except ClipTooLong:
            return Result(job.number, error=ClipTooLong.__name__)
        except (TailgateError, OSError) as error:
            return Result(job.number, error=str(error))

    return JobConsumer(redis, SPEECH, lambda jobs: [*map(result, jobs)], at_once=1)  # leaves the rest to other workers
