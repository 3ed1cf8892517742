"""Small classifiers over the shared encoder, for what a post says in words that no lexicon lists."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from core.fields.evidence import Evidence
from core.fields.lexicon import NOTHING, Topic
from core.models import Embed, Vectors

PROBE = "pouring concrete on the third floor"
"""Its vector is the encoder's signature: the heads mean nothing over another encoder's vectors."""
_SAME_ENCODER = 0.97  # int8 and full-precision copies of one model agree more closely than this

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Head:
    classes: Sequence[str]
    weights: Vectors
    """A row for each class; the last column is its bias."""

    def chances(self, vectors: Vectors) -> Vectors:
        logits = vectors @ self.weights[:, :-1].T + self.weights[:, -1]
        odds: Vectors = np.exp(logits - logits.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        return odds


@dataclass
class Heads:
    by_topic: Mapping[Topic, Head]
    signature: Vectors
    _last_checked: tuple[Embed, bool] | None = field(default=None, repr=False)

    async def guess(self, texts: Sequence[str], embed: Embed) -> list[Evidence]:
        """For each text, the chance of each topic's likeliest class. Empty over an encoder that is not ours."""
        checked = self._last_checked
        if checked and checked[0] == embed:
            if not checked[1]:
                return []
            vectors = await embed(texts)
        else:
            probed = await embed([*texts, PROBE])
            vectors, probe = probed[:-1], probed[-1]
            ours = probe.shape == self.signature.shape and float(probe @ self.signature) > _SAME_ENCODER
            self._last_checked = (embed, ours)
            if not ours:
                if not checked or checked[1]:
                    _log.warning("The site-field heads were trained on another embedder; reading by lexicons alone.")
                return []
        guesses: list[Evidence] = [{} for _ in texts]
        for topic, head in self.by_topic.items():
            for guess, chances in zip(guesses, head.chances(vectors), strict=True):
                if (value := head.classes[int(chances.argmax())]) != NOTHING:
                    guess[topic] = {value: float(chances.max())}
        return guesses
