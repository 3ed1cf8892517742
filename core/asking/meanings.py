"""How near a question is to each topic by the encoder's vectors."""

import numpy as np
from numpy.typing import NDArray

from core.models import Vectors
from core.search import Scores

MEANING_MEASURES = ["nearest", "nearby", "centre", "statement", "plain_nearest", "plain_centre"]
_SHRINKAGE = 0.3


def _unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9), np.float32)


class Meanings:
    """Vectors, also seen through a whitening that mutes the directions in which one topic's questions differ:
    their language, tone and length. It is fitted in milliseconds, so it suits any encoder."""

    def __init__(self, questions: Vectors, starts: NDArray[np.intp], statements: Vectors) -> None:
        sizes = np.diff(starts)
        centres = (np.add.reduceat(questions, starts[:-1]) / sizes[:, None]).astype(np.float32)
        spread = questions - np.repeat(centres, sizes, axis=0)
        variances, axes = np.linalg.eigh(spread.T @ spread / len(spread))
        self._mean = questions.mean(axis=0)
        self._whitening = (axes / np.sqrt(variances + _SHRINKAGE * variances.mean() + 1e-9)).astype(np.float32)
        self._starts = starts
        self._plain = questions.astype(np.float16)
        self._plain_centres = _unit(centres)
        self._questions = self.whiten(questions)
        self._centres = self.whiten(centres)
        self._statements = self.whiten(statements)

    def whiten(self, vectors: Vectors) -> Vectors:
        return _unit((vectors - self._mean) @ self._whitening)

    def centre_cosines(self, vector: Vectors) -> Scores:
        return self._centres @ self.whiten(vector)

    def measure(self, vector: Vectors, positions: NDArray[np.intp]) -> NDArray[np.float32]:
        whitened = self.whiten(vector)
        rows = []
        for at in positions:
            own = slice(self._starts[at], self._starts[at + 1])
            cosines = sorted((self._questions[own] @ whitened).tolist())[-3:]
            rows.append(
                (cosines[-1], sum(cosines) / len(cosines), (self._plain[own].astype(np.float32) @ vector).max())
            )
        nearest, nearby, plain_nearest = np.array(rows, np.float32).T
        centre, statement = self._centres[positions] @ whitened, self._statements[positions] @ whitened
        return np.stack([nearest, nearby, centre, statement, plain_nearest, self._plain_centres[positions] @ vector], 1)
