"""Answers from the firm's own question sheets and manuals, to stand beside the law's."""

import re
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from core.asking.answer import Answer, Source
from core.asking.firm_book import FirmBook
from core.asking.follow_ups import follow_up
from core.asking.glossary import Glossary
from core.asking.query import Query, Speller, fragments
from core.asking.spans import pattern_span
from core.intents.language import language_of
from core.locale import Language
from core.models import Models
from core.rules.lists import LONGEST_SPAN
from core.rules.quote import quote
from core.search import best
from core.text import terms

_RERANKED = 6
_LEAST_COVERAGE = 0.25
_CONVINCING_RANK = 0.0
_CONVINCING_MARGIN = 0.0

_ROWS_RERANKED = 3
_SAME_LETTERS = 0.9
_SAME_MEANING = 0.9
_NEAR_MEANING = 0.7
_ROW_RANK = 0.0


class _Found(NamedTuple):
    source: Source
    span: str | None
    topic: str


class FirmAsker(NamedTuple):
    book: FirmBook
    glossary: Glossary
    speller: Speller
    models: Models | None

    async def beside(self, law: Answer, text: str, language: Language, last_topic: str = "") -> Answer:
        """`law`, with the firm's answer to the same question if it has one."""
        if law.via == "citation":
            return law
        if law.subject not in ("", text) and (reading := follow_up(text, law.subject, last_topic)):
            text = reading.text
        found = await self._find(text, language)
        if found is None:
            return law
        if law.kind == "answer":
            return replace(law, sources=(*law.sources, found.source), firm_span=found.span)
        return Answer(
            kind="answer",
            span=found.span,
            sources=(found.source,),
            topic=found.topic,
            via="firm",
            subject=law.subject,
            firm_span=found.span,
        )

    def _mended(self, word: re.Match[str], language: Language) -> str:
        """The law's speller would take the firm's own words for slips."""
        return word[0] if self.book.vocabulary.issuperset(terms(word[0])) else self.speller.mend(word[0], language)

    async def _find(self, text: str, language: Language) -> _Found | None:
        text = re.sub(r"\w{5,}", lambda word: self._mended(word, language), text)
        models = self.models if self.book.embedded else None
        query = Query(text, language, (await models.embed([text]))[0] if models else None)
        return await self._from_sheets(query, models) or (await self._from_manuals(query, models) if models else None)

    async def _from_sheets(self, query: Query, models: Models | None) -> _Found | None:
        book = self.book
        if not book.rows:
            return None
        letters = book.row_letters.cosines(fragments(query.text))
        has_meaning = book.row_vectors is not None and query.vector is not None
        meaning = book.row_vectors @ query.vector if has_meaning else letters  # type: ignore[operator]
        # A site's own answer comes before the one that the firm gives to the same question everywhere.
        likeness = meaning + letters / 4 + 0.02 * np.array([row.for_one_site for row in book.rows], np.float32)
        near = [at for at in best(likeness, _ROWS_RERANKED) if meaning[at] >= _NEAR_MEANING]
        if not near:
            return None
        chosen = near[0]
        if letters[chosen] < _SAME_LETTERS and meaning[chosen] < _SAME_MEANING:
            if models is None:
                return None
            ranks = await models.rank(
                query.text, [" ".join((book.rows[at].pair.question, book.rows[at].pair.answer)) for at in near]
            )
            if max(ranks) < _ROW_RANK:
                return None
            chosen = near[ranks.index(max(ranks))]
        pair, document, _ = book.rows[chosen]
        source = Source(f"{document}, “{pair.question}”", pair.answer, firm=True)
        return _Found(source, pair.answer if len(pair.answer) <= LONGEST_SPAN else None, pair.question[:80])

    async def _from_manuals(self, query: Query, models: Models) -> _Found | None:
        book = self.book
        passages = [
            passage
            for passage, coverage in book.passages.search(query, self.glossary, _RERANKED)
            if coverage >= _LEAST_COVERAGE or language_of(passage.text) not in (query.language, None)
        ]
        if not passages:
            return None
        formal = self.glossary.formal_words_for(query.text)
        question = f"{query.text} ({', '.join(formal)})" if formal else query.text
        ranks = await models.rank(question, [passage.whole for passage in passages])
        passage = passages[ranks.index(max(ranks))]
        paragraph = book.tree.get(passage.key)
        if paragraph is None or max(ranks) < _CONVINCING_RANK:
            return None
        if query.language == "en" and language_of(passage.text) in ("en", None):
            read = await models.read(query.text, passage.text)
            span = passage.text[read.start : read.end].strip() if read.margin > _CONVINCING_MARGIN else None
        else:
            span = pattern_span(query.text, passage.text)
        quoted = quote(book.tree, paragraph, span or passage.text[:60])
        source = Source(book.citations[paragraph.key], quoted, firm=True)
        topic = paragraph.headings[-1] if paragraph.headings else paragraph.section
        return _Found(source, span if span and span in quoted and len(span) <= LONGEST_SPAN else None, topic)
