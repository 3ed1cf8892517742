"""What the core asks of the neural models."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
"""One unit vector, or one in each row."""

Embed = Callable[[Sequence[str]], Awaitable[Vectors]]


class Span(Struct, frozen=True, array_like=True):
    """The reader's best stretch of a passage. `margin` is its log-odds over "the passage has no answer"."""

    start: int
    end: int
    margin: float


class Models(Protocol):
    """Each call raises `Unavailable` when no worker answers."""

    async def embed(self, texts: Sequence[str]) -> Vectors: ...

    async def rank(self, question: str, passages: Sequence[str]) -> list[float]:
        """For each passage, the log-odds that it answers the question."""

    async def read(self, question: str, passage: str) -> Span: ...
