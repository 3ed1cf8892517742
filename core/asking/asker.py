"""A question in; the rule that applies, or "I don't know", out."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from core.asking.answer import Answer, Offer
from core.asking.citations import cited_paragraphs, typed_citation
from core.asking.follow_ups import FollowUp, follow_up
from core.asking.judge import Judge
from core.asking.matcher import SURE, Match, Matcher
from core.asking.reading import Reader
from core.asking.rulebook import RuleBook
from core.asking.spans import quantity_span
from core.asking.topics import Topic
from core.locale import LAW_LANGUAGE, Language
from core.models import Models
from core.text import fold

_STANDS_ALONE = 0.8
_WORTH_OFFERING = 0.02
_CLEARLY_UNCOVERED = 0.4
_BEYOND_CHALLENGE = 0.8
_MOST_OFFERS = 3


class Context(NamedTuple):
    subject: str = ""
    """The last question that stood alone."""
    topic: str = ""
    """The label of the last answer."""
    work: str = ""
    """What the asker's site does today."""
    site: str | None = None


def _to_beat(message: FollowUp, alone: Match) -> float:
    """Messages like "and on a scaffold?" and "who inspects it?" mean nothing alone, even if no reading is answered."""
    if not message.certain:
        return alone.chance
    return SURE if alone.chance >= _STANDS_ALONE and not message.asks_again else 0


class Asker:
    def __init__(self, book: RuleBook, judge: Judge, models: Models | None) -> None:
        self._book, self._models = book, models if book.embedded else None
        self.matcher = Matcher(book, judge, self._models)

    async def ask(self, text: str, language: Language, context: Context) -> Answer:
        if cited := typed_citation(text):
            return self._cited(*cited, language)
        alone = self.matcher.match((await self.matcher.queries([text], language))[0])
        message = follow_up(text) if context.subject else None
        if message and (message.certain or alone.chance < _STANDS_ALONE):
            leaning = await self.matcher.after(message, language, context.subject, context.topic)
            if leaning and leaning.chance >= _to_beat(message, alone):
                answer = self._listed(leaning, context.work) if leaning.chance >= SURE else self._unanswered(leaning)
                in_full = leaning.query.text
                return replace(answer, subject=context.subject if message.asks_again else in_full, in_full=in_full)
        return replace(await self._decide(alone, context.work), subject=text, in_full=text)

    async def _decide(self, match: Match, work: str) -> Answer:
        query = match.query
        reader, read = Reader(self._book, self._models) if self._models else None, None
        if match.chance >= SURE:
            if reader and match.coverage < _BEYOND_CHALLENGE and query.language == LAW_LANGUAGE[self._book.region]:
                read = await reader.challenge(query, match.ranked[0][0], match.coverage)
            if read is None:
                return self._listed(match, work)
        elif reader and (match.uncovered < _CLEARLY_UNCOVERED or match.coverage < _BEYOND_CHALLENGE):
            read = await reader.answer(query)
        return read if read and read.kind == "answer" else self._unanswered(match)

    def _unanswered(self, match: Match) -> Answer:
        nearest = [topic for topic, chance in match.ranked if chance >= _WORTH_OFFERING]
        return Answer(kind="no_answer", offers=self._offers(nearest, match.query.language))

    def _listed(self, match: Match, work: str) -> Answer:
        query, chosen = match.query, match.ranked[0][0]
        others = [topic for topic, chance in match.ranked if chance > 0.1 and not chosen.shares_quote(topic)]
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

    def _from_topic(self, topic: Topic, language: Language, others: Sequence[Topic], work: str) -> Answer:
        book, entry = self._book, topic.entry
        wording = topic.wording(language, book.region)
        family = book.situations_of(topic)
        related = [each for other in family if other.cite != entry.cite and (each := book.topic_citing(other.cite))]
        for_today = None
        if work and family and family[0].cite == entry.cite:
            todays = next((each for each in family[1:] if each.fits(fold(work))), None)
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
