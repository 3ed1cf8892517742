"""Text in English, Spanish, Korean and Chinese, as the indexes see it."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from threading import local

import Stemmer

_ACCENTS = str.maketrans("áéíóúüñàèìòù’⁄", "aeiouunaeiou'/")
_TOKEN = re.compile(r"[a-z]+|\d+(?:\.\d+)?|[가-힣]+|[一-鿿]+")
_per_thread = local()


def fold(text: str) -> str:
    """Lower case, with no accents or full-width forms."""
    return unicodedata.normalize("NFKC", text).casefold().translate(_ACCENTS)


def words(text: str) -> list[str]:
    """Latin words, numbers, and runs of Hangul or Han."""
    return _TOKEN.findall(fold(text).replace("'", ""))


@lru_cache(maxsize=100_000)
def stem(word: str, language: str = "english") -> str:
    stemmers = vars(_per_thread)  # a Snowball stemmer keeps state, so threads cannot share one
    if language not in stemmers:
        stemmers[language] = Stemmer.Stemmer(language)
    return str(stemmers[language].stemWord(word))


def ngrams(run: str, size: int) -> Iterator[str]:
    return (run[at : at + size] for at in range(len(run) - size + 1))


def terms(text: str, language: str = "english") -> list[str]:
    """Stems for Latin words. Korean and Chinese give overlapping pairs of characters, which survive
    attached particles, loose spacing and slang that no dictionary has."""
    found: list[str] = []
    for word in words(text):
        if word.isascii():
            found.append(stem(word, language))
        else:
            found += ngrams(word, 2)
            found += word if word[0] < "가" else word[0]
    return found


def digest(text: str) -> str:
    """A short id that does not give away what it stands for."""
    return hashlib.blake2s(text.encode(errors="replace"), digest_size=10).hexdigest()


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"
