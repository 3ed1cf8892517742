"""The text models over the job streams: as the bot calls them, and as a worker runs them."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from adapters.models.catalog import Task
from adapters.redis.job_client import JobClient
from adapters.redis.jobs import Items, Job, Result, Work
from core.errors import TailgateError
from core.models import Span, Vectors

Run = Callable[[Items], NDArray[np.float32]]
_PATIENCE = 20.0
_BULK_PATIENCE = 120.0


class RemoteModels:
    def __init__(self, jobs: JobClient, on_batch: Callable[[int], None] | None = None) -> None:
        self._jobs, self._on_batch = jobs, on_batch

    async def embed(self, texts: Sequence[str]) -> Vectors:
        return await self._rows("embed", list(texts))

    async def embed_bulk(self, texts: Sequence[str]) -> Vectors:
        return await self._rows("embed", list(texts), bulk=True)

    async def rank(self, question: str, passages: Sequence[str]) -> list[float]:
        rows = await self._rows("rank", [(question, passage) for passage in passages])
        return [float(score) for score in rows[:, 0]]

    async def read(self, question: str, passage: str) -> Span:
        start, end, margin = (await self._rows("read", [(question, passage)]))[0]
        return Span(int(start), int(end), float(margin))

    async def _rows(self, task: Task, items: Items, *, bulk: bool = False) -> Vectors:
        result = await self._jobs.run(task, items, _BULK_PATIENCE if bulk else _PATIENCE, bulk=bulk)
        if result.batch and self._on_batch:
            self._on_batch(result.batch)
        if result.error:
            raise TailgateError(f"The worker could not process this text: {result.error}")
        return np.frombuffer(result.rows, np.float32).reshape(len(items), -1)


def run_together(engines: Mapping[Work, Run], jobs: list[Job]) -> list[Result]:
    """Jobs of one task, from any callers, as one batch."""
    rows = engines[jobs[0].task]([item for job in jobs for item in job.items])
    parts = np.split(rows, np.cumsum([len(job.items) for job in jobs[:-1]], dtype=int))
    results = [Result(job.number, part.tobytes()) for job, part in zip(jobs, parts, strict=True)]
    results[0].batch = len(rows)
    return results
