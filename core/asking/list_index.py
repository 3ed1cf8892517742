"""How well a question matches each listed topic, measured in several ways."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from core.asking.meanings import MEANING_MEASURES, Meanings
from core.asking.query import Query, fragments, language_terms
from core.asking.spans import quantities_in, quantity_asked
from core.locale import Language
from core.models import Embed, Vectors
from core.search import Bm25, Scores, TfIdf, best

CANDIDATES = 24
WORD_MEASURES = [
    "words",
    "coverage",
    "fragments",
    "twin",
    "twin_fragments",
    "pairs",
    "key_terms",
    "section",
    "missing",
    "rarest_lacked",
    "lacks_quantity",
    "has_quantity",
]
FIXED_MEASURES = ["often", "rarely", "uncovered"]
MEASURES = [*WORD_MEASURES, *MEANING_MEASURES, *FIXED_MEASURES]


class Listing(NamedTuple):
    """One topic's words."""

    section: str
    asked: str
    """How often: "often", "sometimes", "rarely", or "uncovered" for a subject that the rules are silent on."""
    questions: Sequence[tuple[Language, str]]
    statements: Sequence[tuple[Language, str]]
    """The label and the summary."""
    background: Sequence[tuple[Language, str]]
    """The rule's own words, then slang for them."""


class Candidates(NamedTuple):
    positions: NDArray[np.intp]
    measures: NDArray[np.float32]
    """A row for each, in the order of `MEASURES`."""


def _terms(texts: Sequence[tuple[Language, str]]) -> list[str]:
    return [term for language, text in texts for term in language_terms(text, language)]


def _pairs(terms: Sequence[str]) -> list[str]:
    return [f"{first} {second}" for first, second in pairwise(terms)]


class ListIndex:
    def __init__(self, listings: Sequence[Listing], vectors: tuple[Vectors, Vectors] | None) -> None:
        questions = [question for listing in listings for question in listing.questions]
        self._starts = np.cumsum([0, *(len(listing.questions) for listing in listings)])
        spoken = [[*listing.questions, *listing.statements] for listing in listings]
        documents = [_terms([*said, *listing.background]) for said, listing in zip(spoken, listings, strict=True)]
        self._words = Bm25(documents)
        self._pairs = Bm25([pair for text in said for pair in _pairs(_terms([text]))] for said in spoken)
        self._fragments = TfIdf([each for _, text in said for each in fragments(text)] for said in spoken)
        self._twins = TfIdf(_terms([question]) for question in questions)
        self._twin_fragments = TfIdf(fragments(text) for _, text in questions)

        sections: dict[str, set[str]] = {}
        for listing, document in zip(listings, documents, strict=True):
            sections.setdefault(listing.section, set()).update(document)
        numbers = {section: at for at, section in enumerate(sections)}
        self._section_of = np.array([numbers[listing.section] for listing in listings])
        self._sections = Bm25(sections.values())

        self._keys = {language: self._key_terms(listings, language) for language in {pair[0] for pair in questions}}
        self._fixed = np.array([[each.asked == name for name in FIXED_MEASURES] for each in listings], np.float32)
        self._quantities = np.array(
            [quantities_in(each.background[0][1] if each.background else "") for each in listings], np.float32
        )
        self.meanings = Meanings(vectors[0], self._starts, vectors[1]) if vectors else None

    @classmethod
    async def build(cls, listings: Sequence[Listing], embed: Embed | None) -> "ListIndex":
        if embed is None:
            return cls(listings, None)
        questions = [text for listing in listings for _, text in listing.questions]
        statements = [". ".join(text for _, text in listing.statements[:2]) for listing in listings]
        vectors = await embed([*questions, *statements])
        return cls(listings, (vectors[: len(questions)], vectors[len(questions) :]))

    def __len__(self) -> int:
        return self._words.size

    @property
    def languages(self) -> set[Language]:
        return set(self._keys)

    def _key_terms(self, listings: Sequence[Listing], language: Language) -> sparse.csc_matrix:
        """Each topic's share of weight on the rare words that its questions keep using. A question that lacks
        them is not about that special case."""
        rows, columns, weights = [], [], []
        for row, listing in enumerate(listings):
            asked = [set(language_terms(text, language)) for said_in, text in listing.questions if said_in == language]
            counts = Counter(term for question in asked for term in question)
            keys = {term: count**2 * self._words.rarity(term) for term, count in counts.items() if count > 1}
            rows += [row] * len(keys)
            columns += [self._words.vocabulary[term] for term in keys]
            weights += [weight / sum(keys.values()) for weight in keys.values()]
        return sparse.csc_matrix((weights, (rows, columns)), (len(listings), len(self._words.vocabulary)), np.float32)

    def rarity(self, term: str) -> float:
        return self._words.rarity(term)

    def coverage(self, terms: Sequence[str]) -> Scores:
        return self._words.coverage(terms)

    def shares(self, terms: Sequence[str]) -> Scores:
        return self._words.shares(terms)

    def about(self, terms: Sequence[str]) -> Scores:
        """For each topic, the greatest share of these words that one of its questions holds."""
        return np.maximum.reduceat(self._twins.coverage(terms), self._starts[:-1])

    def typicality(self, term: str, position: int | None) -> float:
        """A word's rarity, times the share of the topics in one topic's section that use it."""
        used = self._words.coverage([term])
        share = used.any() if position is None else used[self._section_of == self._section_of[position]].mean()
        return float(share) * self.rarity(term)

    def _word_measures(self, query: Query) -> Mapping[str, Scores]:
        terms, letters = query.terms, fragments(query.text)
        known = [self._words.vocabulary[term] for term in set(terms) if term in self._words.vocabulary]
        keys = self._keys.get(query.language)
        rarities = {term: self._words.rarity(term) for term in terms if not term[0].isdigit()}
        unknown = sum(rarity for term, rarity in rarities.items() if term not in self._words.vocabulary)
        everywhere = np.ones(self._words.size, np.float32)
        kind = quantity_asked(query.text)
        has_quantity = 0 * everywhere if kind is None else self._quantities[:, kind]
        return {
            "words": self._words.shares(terms),
            "coverage": self._words.coverage(rarities),
            "fragments": self._fragments.cosines(letters),
            "twin": np.maximum.reduceat(self._twins.cosines(terms), self._starts[:-1]),
            "twin_fragments": np.maximum.reduceat(self._twin_fragments.cosines(letters), self._starts[:-1]),
            "pairs": self._pairs.shares(_pairs(terms)),
            "key_terms": 0 * everywhere if keys is None else np.asarray(keys[:, known].sum(axis=1)).ravel(),
            "section": self._sections.coverage(rarities)[self._section_of],
            "missing": everywhere * np.float32(unknown / (sum(rarities.values()) or 1)),
            "rarest_lacked": self._words.rarest_lacked(rarities),
            "lacks_quantity": (kind is not None) * everywhere - has_quantity,
            "has_quantity": has_quantity,
        }

    def candidates(self, query: Query, allowed: NDArray[np.bool_] | None = None) -> Candidates:
        by_words = self._word_measures(query)
        rough = by_words["words"] + by_words["fragments"] + 0.5 * by_words["twin_fragments"]
        meanings = self.meanings if query.vector is not None else None
        if meanings and query.vector is not None:
            rough += 1.5 * meanings.centre_cosines(query.vector)
        if allowed is not None:
            rough[~allowed] = -np.inf
        positions = best(rough, min(CANDIDATES, len(rough) if allowed is None else int(allowed.sum())))
        meaning = np.zeros((len(positions), len(MEANING_MEASURES)), np.float32)
        if meanings and query.vector is not None and len(positions):
            meaning = meanings.measure(query.vector, positions)
        words = np.stack([by_words[name][positions] for name in WORD_MEASURES], axis=1)
        return Candidates(positions, np.hstack([words, meaning, self._fixed[positions]]))
