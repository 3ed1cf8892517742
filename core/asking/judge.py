"""A small learned network that turns candidates' measures into chances, leaving room for "none of these"."""

from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from core.asking.list_index import FIXED_MEASURES, MEASURES, WORD_MEASURES
from core.asking.meanings import MEANING_MEASURES
from core.asking.query import Query
from core.locale import LANGUAGES
from core.search import Scores

Senses = Literal["both", "words", "meaning"]
"""Words alone serve when there are no models; meaning alone, when the lists lack the question's language."""

_MUTED: dict[Senses, list[str]] = {"both": [], "words": MEANING_MEASURES, "meaning": WORD_MEASURES}


def features(measures: NDArray[np.float32], query: Query, senses: Senses) -> NDArray[np.float32]:
    """Each candidate's measures, how far each trails the best, and the question's length and language."""
    heard = measures * np.array([name not in _MUTED[senses] for name in MEASURES], np.float32)
    varying = heard[:, : -len(FIXED_MEASURES)]
    about = [np.log1p(len(query.terms)) / 3, *(query.language == language for language in LANGUAGES)]
    shared = np.array(about, np.float32) * (senses != "meaning")
    return np.hstack([heard, varying - varying.max(axis=0), np.tile(shared, (len(heard), 1))])


class Weights(Struct):
    hidden: list[list[float]]
    hidden_bias: list[float]
    output: list[float]
    direct: list[float]
    none: float
    """The score of "none of these"."""


class Judge:
    def __init__(self, weights: dict[Senses, Weights]) -> None:
        self._none = {senses: each.none for senses, each in weights.items()}
        self._layers = {
            senses: [np.array(part, np.float32) for part in (each.hidden, each.hidden_bias, each.output, each.direct)]
            for senses, each in weights.items()
        }

    def chances(self, measures: NDArray[np.float32], query: Query, senses: Senses) -> Scores:
        hidden, hidden_bias, output, direct = self._layers[senses]
        inputs = features(measures, query, senses)
        scores = np.append(np.tanh(inputs @ hidden + hidden_bias) @ output + inputs @ direct, self._none[senses])
        odds = np.exp(scores - scores.max())
        return np.asarray(odds[:-1] / odds.sum(), np.float32)
