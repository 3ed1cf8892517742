"""The nearest task by meaning, for a post that uses none of the listed phrases."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from core.accidents.vocabulary import Vocabulary
from core.models import Embed, Vectors

_LEAST_COSINE = 0.76
_SURE_COSINE = 0.90
_MOST_CLAUSES = 4
_LONGEST_CLAUSE = 200


class TaskGuesser:
    def __init__(self, vectors: Vectors, tasks: NDArray[np.intp]) -> None:
        self._vectors, self._tasks = vectors, tasks

    @classmethod
    async def build(cls, vocabulary: Vocabulary, embed: Embed) -> "TaskGuesser":
        labels = [(at, label.lower()) for at, task in enumerate(vocabulary.tasks) for label in task.label.values()]
        return cls(await embed([label for _, label in labels]), np.array([at for at, _ in labels]))

    async def guess(self, clauses: Sequence[str], embed: Embed) -> dict[int, float]:
        """The likeliest task with a weight below 1, or nothing."""
        if not clauses:
            return {}
        said = await embed([clause.strip()[:_LONGEST_CLAUSE] for clause in clauses[:_MOST_CLAUSES]])
        cosines = (self._vectors @ said.T).max(axis=1)
        nearest = int(cosines.argmax())
        if cosines[nearest] < _LEAST_COSINE:
            return {}
        return {
            int(self._tasks[nearest]): float(np.interp(cosines[nearest], [_LEAST_COSINE, _SURE_COSINE], [0.3, 0.9]))
        }
