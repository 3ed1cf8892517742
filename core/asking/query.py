"""A question as the indexes see it."""

import re
from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from core.locale import Language
from core.models import Vectors
from core.text import fold, ngrams, stem, terms, words

_TEXTING: dict[Language, dict[str, str]] = {
    "en": {
        "b4": "before",
        "u": "you",
        "ur": "your",
        "r": "are",
        "w/": "with",
        "w/o": "without",
        "ppl": "people",
        "hrs": "hours",
        "wut": "what",
        "wat": "what",
        "pls": "",
        "plz": "",
    },
    "es": {
        "q": "que",
        "k": "que",
        "ke": "que",
        "xq": "porque",
        "pq": "porque",
        "pa": "para",
        "tb": "tambien",
        "hrs": "horas",
    },
}
_SHORT = re.compile(r"(?<!\S)\S{1,3}(?!\S)")
_MENDABLE = re.compile(r"[A-Za-zÀ-ÖØ-öø-ÿ]{5,}")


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
        counts = Counter(word for text in texts for word in words(text))
        self._known = {term for word in counts for term in (*terms(word), *terms(word, "spanish"))}
        self._by_initial: dict[str, list[str]] = {}
        for word, count in counts.most_common():
            if word.isascii() and count > 2:
                self._by_initial.setdefault(word[0], []).append(word)

    def _mend(self, typed: str, language: Language) -> str:
        word = fold(typed)
        if not word.isascii() or language_terms(word, language)[0] in self._known:
            return typed
        choices = self._by_initial.get(word[0], [])
        nearest = process.extractOne(word, choices, scorer=OSA.distance, score_cutoff=1 + len(word) // 9)
        return nearest[0] if nearest else typed

    def mend(self, text: str, language: Language, known: Container[str] = ()) -> str:
        """`known` has the stems of more words to leave alone."""
        spelt_out = _SHORT.sub(lambda word: _TEXTING.get(language, {}).get(word[0].lower(), word[0]), text)
        return _MENDABLE.sub(
            lambda word: word[0] if stem(fold(word[0])) in known else self._mend(word[0], language), spelt_out
        )


@dataclass(frozen=True)
class Query:
    text: str
    language: Language
    vector: Vectors | None

    @property
    def terms(self) -> list[str]:
        return language_terms(self.text, self.language)
