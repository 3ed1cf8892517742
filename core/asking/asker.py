"""A question in; the rule that applies, or "I don't know", out."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from core.asking.answer import Answer, Offer
from core.asking.citations import cited_paragraphs, typed_citation
from core.asking.follow_ups import follow_up
from core.asking.judge import Judge, Senses
from core.asking.list_index import MEASURES
from core.asking.query import Query, language_terms
from core.asking.reading import Reader
from core.asking.rulebook import RuleBook, Situation
from core.asking.spans import quantity_span
from core.asking.topics import Topic, section_of
from core.locale import LAW_LANGUAGE, Language
from core.models import Models
from core.text import fold

SURE = 0.5
"""The chance of being right below which we say "I don't know"."""
_WORTH_OFFERING = 0.02
_CLEARLY_UNCOVERED = 0.4
_BEYOND_CHALLENGE = 0.8
_MOST_OFFERS = 3
_ABOUT_THE_NEW_WORDS = 0.6


class Context(NamedTuple):
    subject: str = ""
    """The last question that stood alone."""
    topic: str = ""
    """The label of the last answer."""
    work: str = ""
    """What the asker's site does today."""
    site: str | None = None


class Match(NamedTuple):
    ranked: Sequence[tuple[Topic, float]]
    """Best first, each with the chance that its quote answers the question."""
    uncovered: float
    coverage: float
    """The best candidate's share of the question's words."""

    @property
    def chance(self) -> float:
        return self.ranked[0][1] if self.ranked else 0


def _also_quotes(topic: Topic, other: Topic) -> bool:
    same_section = section_of(topic.entry.cite) == section_of(other.entry.cite)
    same_quote = topic.quote == other.quote if topic.quote else topic.entry.cite == other.entry.cite
    return topic is other or (same_section and same_quote)


class Asker:
    def __init__(self, book: RuleBook, judge: Judge, models: Models | None) -> None:
        self._book, self._judge, self._models = book, judge, models if book.embedded else None

    async def query(self, text: str, language: Language) -> Query:
        text = self._book.speller.mend(text, language)
        return Query(text, language, (await self._models.embed([text]))[0] if self._models else None)

    def match(self, query: Query, allowed: NDArray[np.bool_] | None = None) -> Match:
        index, topics = self._book.index, self._book.topics
        positions, measures = index.candidates(query, allowed)
        if not len(positions):
            return Match([], 0, 0)
        senses: Senses = "words" if query.vector is None else "both" if query.language in index.languages else "meaning"
        chances = self._judge.chances(measures, query, senses)
        order = np.argsort(-chances)
        likely = [(topics[positions[at]], float(chances[at])) for at in order if positions[at] < len(topics)][:8]
        # Topics that share a quote do not compete: whichever is meant, the reader sees the same rule.
        pooled = [(topic, sum(chance for other, chance in likely if _also_quotes(topic, other))) for topic, _ in likely]
        uncovered, coverage = chances[positions >= len(topics)].sum(), measures[order[0], MEASURES.index("coverage")]
        return Match(sorted(pooled, key=lambda each: -each[1]), float(uncovered), float(coverage))

    async def ask(self, text: str, language: Language, context: Context) -> Answer:
        subject, topic, work, _ = context
        if cited := typed_citation(text):
            return self._cited(*cited, language)
        query = await self.query(text, language)
        match = self.match(query)
        asked = text
        if subject and (reading := follow_up(text, subject, topic)) and (reading.certain or match.chance < 0.8):
            in_full = await self.query(reading.text, language)
            new_words = language_terms(self._book.speller.mend(reading.new, language), language)
            allowed = self._book.index.coverage(new_words) >= _ABOUT_THE_NEW_WORDS if new_words else None
            leaning = self.match(in_full, allowed)
            if reading.certain or leaning.chance > match.chance:
                query, match, asked = in_full, leaning, subject
        return replace(await self._decide(query, match, work), subject=asked)

    async def _decide(self, query: Query, match: Match, work: str) -> Answer:
        reader, read = Reader(self._book, self._models) if self._models else None, None
        if match.chance >= SURE:
            if reader and match.coverage < _BEYOND_CHALLENGE and query.language == LAW_LANGUAGE[self._book.region]:
                read = await reader.challenge(query, match.ranked[0][0], match.coverage)
            if read is None:
                return self._listed(query, match, work)
        elif reader and (match.uncovered < _CLEARLY_UNCOVERED or match.coverage < _BEYOND_CHALLENGE):
            read = await reader.answer(query)
        if read and read.kind == "answer":
            return read
        nearest = [topic for topic, chance in match.ranked if chance >= _WORTH_OFFERING]
        return Answer(kind="no_answer", offers=self._offers(nearest, query.language))

    def _listed(self, query: Query, match: Match, work: str) -> Answer:
        chosen = match.ranked[0][0]
        others = [topic for topic, chance in match.ranked if chance > 0.1 and not _also_quotes(chosen, topic)]
        answer = self._from_topic(chosen, query.language, others, work)
        if answer.span and not quantity_span(query.text, answer.span) and not any(map(str.isdigit, answer.span)):
            return replace(answer, span=quantity_span(query.text, chosen.quote) or answer.span)
        return answer

    def offered(self, id: str, language: Language) -> Answer:
        """The answer behind an offer's button."""
        if topic := self._book.topic(id):
            answer = self._from_topic(topic, language, [], "")
            return replace(answer, subject=topic.wording(language, self._book.region).questions[0])
        return Answer(kind="no_answer")

    def _offers(self, topics: Sequence[Topic], language: Language) -> tuple[Offer, ...]:
        by_label = {topic.wording(language, self._book.region).topic: topic for topic in topics}
        return tuple(Offer(topic.id, label) for label, topic in by_label.items())[:_MOST_OFFERS]

    def _situations(self, topic: Topic) -> Sequence[Situation]:
        if self._book.topic_citing(topic.entry.cite) is not topic:
            return []
        families = self._book.situations
        return next((family for family in families if any(each.cite == topic.entry.cite for each in family)), [])

    def _from_topic(self, topic: Topic, language: Language, others: Sequence[Topic], work: str) -> Answer:
        book, entry = self._book, topic.entry
        wording = topic.wording(language, book.region)
        family = self._situations(topic)
        related = [each for other in family if other.cite != entry.cite and (each := book.topic_citing(other.cite))]
        for_today = None
        if work and family and family[0].cite == entry.cite:
            todays = next((each for each in family[1:] if any(word in fold(work) for word in each.work)), None)
            if todays and (special := book.topic_citing(todays.cite)):
                for_today = self._from_topic(special, language, [], "")
        return Answer(
            kind="answer",
            span=entry.answer if entry.answer in topic.quote else None,
            summary=None if topic.stale else wording.summary,
            sources=(book.source(entry.cite, topic.quote),),
            topic=wording.topic,
            via="list",
            offers=self._offers([*related, *others], language),
            for_today=for_today,
        )

    def _cited(self, law: str, ending: str, language: Language) -> Answer:
        book = self._book
        paragraphs = cited_paragraphs(book.tree, law, ending)
        if paragraphs:
            sources = tuple(book.source(paragraph.key) for paragraph in paragraphs[:4])
            return Answer(kind="answer", sources=sources, topic=paragraphs[0].headings[-1], via="citation")
        listed = [topic for topic in book.topics if law in topic.entry.cite and f" {ending}" in topic.entry.cite]
        if exact := [topic for topic in listed if topic.entry.cite.endswith(ending)]:
            return self._from_topic(exact[0], language, exact[1:], "")
        return Answer(kind="no_answer", offers=self._offers(listed, language))
