"""What the bot and the workers agree on: the streams, and the shape of a job and its result."""

from typing import Literal

from msgspec import Struct

from adapters.models.catalog import Task
from adapters.redis.connection import PREFIX

Work = Task | Literal["transcribe"]

Items = list[str | tuple[str, str]]
GROUP = "workers"
WANTED_MODELS = f"{PREFIX}models"
SET_ASIDE = f"{PREFIX}jobs:set-aside"
HEARTBEAT_SECONDS = 1
SILENT_SECONDS = 4
"""A worker that has not been heard for this long is taken for dead."""


class Streams:
    """Named after the models, so that a worker with other models never sees a job."""

    def __init__(self, signature: str) -> None:
        self.urgent = f"{PREFIX}jobs:{signature}:urgent"
        self.bulk = f"{PREFIX}jobs:{signature}:bulk"
        self.workers = f"{PREFIX}jobs:{signature}:workers"


class Job(Struct, array_like=True):
    number: int
    reply_to: str
    task: Work
    items: Items
    patience: float
    audio: bytes = b""


class Result(Struct, array_like=True):
    number: int
    rows: bytes = b""
    """A row of float32 for each item, or a clip's words."""
    error: str | None = None
    batch: int = 0
    """How many items ran together; given with the first result of each batch."""
