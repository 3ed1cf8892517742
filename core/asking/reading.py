"""Answers from the paragraphs themselves: retrieve, rerank, and read out the short answer."""

from typing import NamedTuple

from core.asking.answer import Answer
from core.asking.passages import Passage
from core.asking.query import Query
from core.asking.rulebook import RuleBook
from core.asking.spans import pattern_span, quantity_span
from core.asking.topics import Topic
from core.language import language_of
from core.locale import LAW_LANGUAGE
from core.models import Models
from core.rules.lists import LONGEST_SPAN
from core.rules.quote import quote
from core.rules.tree import Paragraph, RuleTree
from core.text import terms

_RERANKED = 4
_LEAST_COVERAGE = 0.5
_CONVINCING = 2.5  # the reranker's log-odds
_CONVINCING_IN_TRANSLATION = 5.0
_CLEARLY_BETTER = 3.0


class Reader(NamedTuple):
    book: RuleBook
    models: Models

    def _retrieve(self, query: Query) -> list[tuple[Passage, float]]:
        """Each with its share of the question's telling words. The lists judge which those are: "how" and "my" are
        rare in the law, but tell nothing."""
        rarities = {term: self.book.index.rarity(term) for term in query.terms if not term[0].isdigit()}
        found = []
        for passage in self.book.passages.search(query, self.book.glossary, _RERANKED):
            slang = " ".join(self.book.glossary.slang_in_place_of(passage.whole))
            held = rarities.keys() & terms(f"{passage.whole} {slang}")
            found.append((passage, sum(rarities[term] for term in held) / (sum(rarities.values()) or 1)))
        return found

    async def _rank(self, query: Query, texts: list[str]) -> list[float]:
        return await self.models.rank(self.book.glossary.explained(query.text), texts)

    async def answer(self, query: Query) -> Answer | None:
        translated = query.language != LAW_LANGUAGE[self.book.region]
        passages = [passage for passage, share in self._retrieve(query) if translated or share >= _LEAST_COVERAGE]
        if not passages:
            return None
        scores = await self._rank(query, [passage.whole for passage in passages])
        if max(scores) < (_CONVINCING_IN_TRANSLATION if translated else _CONVINCING):
            return None
        return await self._read(query, passages[scores.index(max(scores))])

    async def challenge(self, query: Query, topic: Topic, coverage: float) -> Answer | None:
        """A list may hold a look-alike of an unlisted rule: lead's action level, when another substance was named.
        `coverage` is the topic's share of the question's words. None when the topic stands."""
        rivals = [
            passage
            for passage, share in self._retrieve(query)
            if share > coverage and passage.text not in topic.quote and not self.book.topic_citing(passage.key)
        ]
        if not rivals:
            return None
        own = f"{'. '.join(topic.headings[-3:])}: {topic.wording(query.language, self.book.region).summary}"
        *scores, to_beat = await self._rank(query, [*(passage.whole for passage in rivals), own])
        if max(scores) < max(to_beat + _CLEARLY_BETTER, 0):
            return None
        if max(scores) < _CONVINCING:
            return Answer(kind="no_answer")
        return await self._read(query, rivals[scores.index(max(scores))])

    async def _read(self, query: Query, passage: Passage) -> Answer:
        paragraph, quoted, span = await read_out(query, passage, self.book.tree, self.models)
        return Answer(
            kind="answer",
            span=span,
            sources=(self.book.source(paragraph.key, quoted),),
            topic=": ".join(dict.fromkeys(paragraph.headings[-2:])),
            via="search",
        )


async def read_out(query: Query, passage: Passage, tree: RuleTree, models: Models) -> tuple[Paragraph, str, str | None]:
    """The passage's paragraph, its quote, and the short answer in that quote if there is one."""
    same_language = language_of(passage.text) in (query.language, None)
    if same_language and query.language == "en":
        read = await models.read(query.text, passage.text)
        span = passage.text[read.start : read.end].strip() if read.margin > 0 else None
    else:
        span = (pattern_span if same_language else quantity_span)(query.text, passage.text)
    paragraph = tree.get(passage.key)
    assert paragraph
    quoted = quote(tree, paragraph, span or passage.text[:60])
    return paragraph, quoted, span if span and span in quoted and len(span) <= LONGEST_SPAN else None
