"""Vectors by the text they were made from, so that an import embeds only what changed and resumes where it broke."""

import asyncio
import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
from tqdm import tqdm

from adapters.progress import quiet
from core.models import Embed, Vectors

_CHARACTERS_IN_A_JOB = 4000  # a question may have to wait for one job
_JOBS_IN_FLIGHT = 4


def _jobs(texts: list[str]) -> list[list[str]]:
    jobs: list[list[str]] = []
    room = 0
    for text in sorted(texts, key=len):
        if room <= 0:
            jobs.append([])
            room = _CHARACTERS_IN_A_JOB
        jobs[-1].append(text)
        room -= len(text.encode())
    return jobs


def _digest(text: str) -> bytes:
    return hashlib.blake2s(text.encode(), digest_size=16).digest()


class VectorCache:
    def __init__(self, path: Path, embed: Embed) -> None:
        self._path, self._embed = path, embed

    async def embed(self, texts: Sequence[str]) -> Vectors:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path, timeout=60)) as database:
            database.executescript(
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL;"
                "CREATE TABLE IF NOT EXISTS vectors (digest BLOB PRIMARY KEY, vector BLOB NOT NULL)"
            )

            def stored(text: str) -> bytes | None:
                row = database.execute("SELECT vector FROM vectors WHERE digest = ?", [_digest(text)]).fetchone()
                return row[0] if row else None

            missing = [text for text in dict.fromkeys(texts) if stored(text) is None]
            if missing:
                await self._fill(database, missing)
            packed = b"".join(stored(text) or b"" for text in texts)
        return np.frombuffer(packed, np.float16).reshape(len(texts), -1 if texts else 0).astype(np.float32)

    async def _fill(self, database: sqlite3.Connection, texts: list[str]) -> None:
        jobs = iter(_jobs(texts))
        with tqdm(
            total=len(texts), desc="Embedding", unit=" texts", delay=1, mininterval=1, disable=quiet.get()
        ) as progress:

            async def work() -> None:
                for job in jobs:
                    vectors = (await self._embed(job)).astype(np.float16)
                    rows = zip(map(_digest, job), map(bytes, vectors), strict=True)
                    with database:
                        database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)
                    progress.update(len(job))

            workers = [asyncio.create_task(work()) for _ in range(_JOBS_IN_FLIGHT)]
            try:
                await asyncio.gather(*workers)
            finally:
                for worker in workers:
                    worker.cancel()
