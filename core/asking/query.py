"""A question as the indexes see it."""

from collections.abc import Iterable
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from core.locale import Language
from core.models import Vectors
from core.text import ngrams, terms, words

_SHORTEST_MENDED = 5


def language_terms(text: str, language: Language) -> list[str]:
    return terms(text, "spanish" if language == "es" else "english")


def fragments(text: str) -> list[str]:
    """Runs of letters, which still match when a word is misspelt, inflected or spaced differently."""
    found = words(text)
    unspaced = "".join(word for word in found if not word.isascii())
    latin = [fragment for word in found if word.isascii() for fragment in ngrams(f" {word} ", 4)]
    return [*latin, *ngrams(unspaced, 2), *ngrams(unspaced, 3)]


class Speller:
    """Mends a word that the library lacks when a word that it has is one slip away."""

    def __init__(self, texts: Iterable[str]) -> None:
        counts: dict[str, int] = {}
        for text in texts:
            for word in words(text):
                counts[word] = counts.get(word, 0) + 1
        self._known = {stem for word in counts for stem in (*terms(word), *terms(word, "spanish"))}
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(counts, key=counts.__getitem__, reverse=True):
            if word.isascii() and counts[word] > 2:
                self._by_initial.setdefault(word[0], []).append(word)

    def _mend(self, word: str, language: Language) -> str:
        if len(word) < _SHORTEST_MENDED or not word.isascii() or language_terms(word, language)[0] in self._known:
            return word
        choices = self._by_initial.get(word[0], [])
        nearest = process.extractOne(word, choices, scorer=OSA.distance, score_cutoff=1 + len(word) // 9)
        return nearest[0] if nearest else word

    def mend(self, text: str, language: Language) -> str:
        for word in {word for word in words(text) if word.isalpha()}:
            if (mended := self._mend(word, language)) != word:
                text = text.replace(word, mended)
        return text


@dataclass(frozen=True)
class Query:
    text: str
    language: Language
    vector: Vectors | None

    @property
    def terms(self) -> list[str]:
        return language_terms(self.text, self.language)
