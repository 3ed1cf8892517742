"""How much a clause sounds like foremen's talk of each task, even where it holds none of the task's phrases."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from core.accidents.phrases import search_terms
from core.search import Bm25, Scores
from core.text import ngrams, words

_PAIR, _FRAGMENT = 0.5, 0.1


class Likeness:
    def __init__(self, examples: Sequence[Sequence[str]], listed: Sequence[str], small_talk: frozenset[str]) -> None:
        """For each task, `examples` are whole sentences, and `listed` is the words of its phrases and cues."""
        self._small_talk = small_talk
        self._words = Bm25(
            [*self._terms(" ".join(said)), *set(self._terms(more))] for said, more in zip(examples, listed, strict=True)
        )
        self._pairs = Bm25([pair for text in said for pair in self._pairs_of(text)] for said in examples)
        self._fragments = Bm25(self._fragments_of(" ".join(said)) for said in examples)

    def _terms(self, text: str) -> list[str]:
        return [term for term in search_terms(text) if term not in self._small_talk]

    def _pairs_of(self, text: str) -> Iterable[str]:
        return map(" ".join, pairwise(self._terms(text)))

    def _fragments_of(self, text: str) -> list[str]:
        """Runs of letters, which survive Spanish endings and loose spelling."""
        return [each for word in words(text) if word.isascii() and self._terms(word) for each in ngrams(f" {word} ", 5)]

    def scores(self, clause: str) -> Scores:
        """A word that one task alone uses scores about 3."""
        total = self._words.scores(dict.fromkeys(self._terms(clause), 1))
        total += self._pairs.scores(dict.fromkeys(self._pairs_of(clause), _PAIR))
        total += self._fragments.scores(dict.fromkeys(self._fragments_of(clause), _FRAGMENT))
        return total
