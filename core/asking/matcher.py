"""Which listed topic a question asks for, alone or after an earlier one."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.asking.firm_wording import subject as subject_words
from core.asking.follow_ups import FollowUp, readings
from core.asking.judge import Judge, Senses
from core.asking.list_index import MEASURES
from core.asking.query import Query, language_terms
from core.asking.rulebook import RuleBook
from core.asking.topics import Topic
from core.locale import Language
from core.models import Models
from core.text import fold, ngrams, words

SURE = 0.5
"""The chance of being right below which we say "I don't know"."""
_LIKELY = 8
_WORD_FOR_WORD = 0.99
_ABOUT_THE_NEW_WORDS = 0.75
_HOLDS_THE_NEW_WORDS = 0.55
_MOST_ANCHORS = 2


class Match(NamedTuple):
    query: Query
    ranked: Sequence[tuple[Topic, float]] = ()
    """Best first, each with the chance that its quote answers the question."""
    uncovered: float = 0
    coverage: float = 0
    """The best candidate's share of the question's words."""

    @property
    def chance(self) -> float:
        return self.ranked[0][1] if self.ranked else 0


class Matcher(NamedTuple):
    book: RuleBook
    judge: Judge
    models: Models | None

    async def queries(self, texts: Sequence[str], language: Language) -> list[Query]:
        mended = [self.book.speller.mend(text, language) for text in texts]
        vectors = await self.models.embed(mended) if self.models and mended else [None] * len(mended)
        return [Query(text, language, vector) for text, vector in zip(mended, vectors, strict=True)]

    def match(self, query: Query, allowed: NDArray[np.bool_] | None = None) -> Match:
        index, topics = self.book.index, self.book.topics
        positions, measures = index.candidates(query, allowed)
        if not len(positions):
            return Match(query)
        senses: Senses = "words" if query.vector is None else "both" if query.language in index.languages else "meaning"
        chances = self.judge.chances(measures, query, senses)
        listed_as_is = measures[:, MEASURES.index("twin")] * measures[:, MEASURES.index("coverage")] > _WORD_FOR_WORD
        if listed_as_is.any():
            chances = np.where(listed_as_is, chances + 1e-6, 0) / (chances[listed_as_is] + 1e-6).sum()
        order = np.argsort(-chances)
        likely = [(topics[positions[at]], float(chances[at])) for at in order if positions[at] < len(topics)][:_LIKELY]
        # Topics that share a quote do not compete: whichever is meant, the reader sees the same rule.
        pooled = [(topic, sum(chance for other, chance in likely if topic.shares_quote(other))) for topic, _ in likely]
        uncovered, coverage = chances[positions >= len(topics)].sum(), measures[order[0], MEASURES.index("coverage")]
        ranked = self._settled(sorted(pooled, key=lambda each: -each[1]), likely)
        return Match(query, ranked, float(uncovered), float(coverage))

    def _settled(
        self, ranked: list[tuple[Topic, float]], likely: list[tuple[Topic, float]]
    ) -> list[tuple[Topic, float]]:
        """When the doubt is only between one question's situations, the most general of them leads."""
        if not ranked or ranked[0][1] >= SURE:
            return ranked
        family = [each.cite for each in self.book.situations_of(ranked[0][0])]
        members = [(topic, chance) for topic, chance in likely if topic.entry.cite in family and chance > 0.05]
        if (together := sum(chance for _, chance in members)) < SURE:
            return ranked
        close = [topic for topic, chance in members if chance > members[0][1] / 2]
        leader = min(close, key=lambda topic: family.index(topic.entry.cite))
        return [(leader, together), *(each for each in ranked if each[0] is not leader)]

    def _anchors(self, text: str, language: Language, last: int | None) -> list[str]:
        """The words that are rare in the lists at large, yet common around the last answer."""
        index = self.book.index
        units = dict.fromkeys(
            unit for word in words(subject_words(text)) for unit in ([word] if word.isascii() else ngrams(word, 2))
        )
        weights = {unit: index.typicality(language_terms(unit, language)[0], last) for unit in units if unit.isalpha()}
        best = sorted(weights, key=lambda unit: -weights[unit])[:_MOST_ANCHORS]
        return [unit for unit in units if unit in best and weights[unit] > 0.6 * weights[best[0]]]

    def _speaks_of(self, match: Match, new_words: str) -> bool:
        """The borrowed words alone would fetch the last answer again, whatever was asked."""
        asked = language_terms(subject_words(new_words), match.query.language)
        held = self.book.index.coverage(asked)
        return any(
            not asked or held[self.book.topics.index(topic)] >= _HOLDS_THE_NEW_WORDS for topic, _ in match.ranked[:1]
        )

    async def after(self, message: FollowUp, language: Language, subject: str, label: str) -> Match | None:
        """The likeliest reading of a follow-up. `label` is the topic of the last answer."""
        book, last = self.book, self.book.labelled(label, language)
        if message.asks_again and (first := self.match((await self.queries([subject], language))[0])).ranked:
            label = first.ranked[0][0].wording(language, book.region).topic  # the last answer may be a follow-up's
        origin = book.labelled(label, language)
        texts = readings(message, subject, label, self._anchors(f"{subject} {label}", language, origin))
        queries = await self.queries(texts, language)
        new_words = book.speller.mend(message.words, language)
        if not message.asks_again:
            matches = [match for match in map(self.match, queries) if self._speaks_of(match, new_words)]
            return max(matches, key=lambda match: match.chance, default=None)
        for situation in book.situations_of(book.topics[origin]) if origin is not None else []:
            if situation.fits(fold(new_words)) and (topic := book.topic_citing(situation.cite)):
                return Match(queries[0], [(topic, 1)])
        allowed = book.index.about(language_terms(new_words, language)) >= _ABOUT_THE_NEW_WORDS
        allowed[[at for at in (last, origin) if at is not None]] = False
        return max((self.match(query, allowed) for query in queries), key=lambda match: match.chance)
