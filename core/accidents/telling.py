"""The telling words of a post, bridged to the words that reports use for the same things."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from core.accidents.phrases import HINT, Hit, Phrases, search_terms

Synonyms = tuple[tuple[str, ...], ...]
"""The ways in which reports say one thing. Each way is the search terms that a report must all hold."""


class Telling(NamedTuple):
    synonyms: Synonyms
    is_circumstance: bool


class Bridge:
    def __init__(self, listed: Mapping[str, Mapping[str, str]], small_talk: frozenset[str]) -> None:
        """`listed` gives by kind the reports' words for each thing, and the foremen's, with Spanish after a slash."""
        self._listed = [(kind, *entry) for kind, entries in listed.items() for entry in entries.items()]
        self._small_talk = small_talk

    @cached_property
    def _tellings(self) -> list[Telling]:
        def terms(way: str) -> tuple[str, ...]:
            return tuple(term for term in search_terms(way) if term not in self._small_talk)

        return [
            Telling(tuple(filter(None, map(terms, written.split()))), kind == "circumstances")
            for kind, written, _ in self._listed
        ]

    @cached_property
    def _phrases(self) -> tuple[Phrases, Phrases]:
        others, spanish = [], []
        for at, (_, written, spoken) in enumerate(self._listed):
            slang, _, in_spanish = spoken.partition("/")
            others += [(at, word) for word in f"{written} {slang}".split()]
            spanish += [(at, word) for word in in_spanish.split()]
        return Phrases(others), Phrases(spanish, "spanish")

    def find(self, text: str, spanish: bool) -> Iterator[tuple[Hit, Telling]]:
        others, in_spanish = self._phrases
        hits = (in_spanish if spanish else others).find(text)
        return ((hit, self._tellings[hit.meaning]) for hit in hits if hit.weight > HINT)
