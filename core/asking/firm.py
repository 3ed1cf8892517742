"""Answers from the firm's own question sheets and manuals, to stand beside the law's."""

import math
import re
from typing import NamedTuple

from msgspec.structs import replace

from core.asking.answer import Answer, Source
from core.asking.firm_book import FirmBook
from core.asking.firm_sheets import same_question
from core.asking.firm_wording import subject
from core.asking.follow_ups import follow_up
from core.asking.glossary import Glossary
from core.asking.passages import Passage
from core.asking.query import Query, Speller
from core.asking.reading import read_out
from core.asking.spans import quantities_in, quantity_asked
from core.language import language_of
from core.locale import Language
from core.models import Models
from core.rules.lists import LONGEST_SPAN
from core.text import terms

_RERANKED = 6
_LEAST_COVERAGE = 0.1
_USUAL_COVERAGE = 0.4
# The rest are in the ranker's log-odds.
_COVERAGE_WEIGHT = 4.0
_NO_QUANTITY = 1.5
_OTHER_SUBJECT = 5.0
_CONVINCING = -1.5
_SAME_RULE = -1.0
_PLAIN = 1.0


class _Found(NamedTuple):
    source: Source
    span: str | None
    topic: str


def _readings(text: str, law: Answer) -> list[str]:
    """A short question that the law read as a follow-up may be a new one about the firm's own business."""
    message = follow_up(text)
    if law.in_full in ("", text) or message is None or message.certain:
        return [law.in_full or text]
    return [law.in_full, text] if law.kind == "answer" else [text, law.in_full]


class FirmAsker(NamedTuple):
    book: FirmBook
    glossary: Glossary
    speller: Speller
    models: Models | None

    async def beside(self, law: Answer, text: str, language: Language) -> Answer:
        """`law`, with the firm's answer to the same question if it has one."""
        if law.via == "citation":
            return law
        for asked in _readings(text, law):
            if found := await self._find(asked, language, law):
                break
        else:
            return law
        if law.kind == "answer":
            return replace(law, sources=(*law.sources, found.source), firm_span=found.span)
        return Answer(
            kind="answer",
            span=found.span,
            sources=(found.source,),
            topic=found.topic,
            via="firm",
            subject=text if asked == text else law.subject,
            in_full=asked,
            firm_span=found.span,
        )

    async def _query(self, text: str, language: Language, models: Models | None) -> Query:
        text = self.speller.mend(text, language, self.book.vocabulary)  # the firm's own words are no slips
        return Query(text, language, (await models.embed([text]))[0] if models else None)

    async def _find(self, text: str, language: Language, law: Answer) -> _Found | None:
        models = self.models if self.book.embedded else None
        query = await self._query(text, language, models)
        if self.book.rows and (row := await same_question(query, self.book, models)):
            question, answer = row.pair.question, row.pair.answer
            source = Source(f"{row.document}, “{question}”", answer, firm=True)
            return _Found(source, answer if len(answer) <= LONGEST_SPAN else None, question[:80])
        if models is None or not len(self.book.tree):
            return None
        score, passage = await self._passage(query, models)
        least = _CONVINCING
        if score < _PLAIN and law.summary:
            # The lists knew what was meant, so look for the firm's rule on that. The law's figures are left out,
            # since the firm's may differ and another rule's may be the same.
            rule = re.sub(r"\d[\d.,/]*", "", f"{law.topic}: {law.summary}")
            score, passage = await self._passage(await self._query(rule, language, models), models)
            least = _SAME_RULE
        if passage is None or score < least:
            return None
        found = await self._read(query, passage, models)
        # Beside the law's figure, a doubtful one would read as a stricter rule.
        return found._replace(span=None) if law.kind == "answer" and score < _PLAIN else found

    async def _passage(self, query: Query, models: Models) -> tuple[float, Passage | None]:
        topical = Query(subject(query.text), query.language, query.vector)
        found = [
            (passage, coverage if language_of(passage.text) in (query.language, None) else _USUAL_COVERAGE)
            for passage, coverage in self.book.passages.search(topical, self.glossary, _RERANKED)
        ]
        found = [(passage, coverage) for passage, coverage in found if coverage >= _LEAST_COVERAGE]
        if not found:
            return -math.inf, None
        question, quantity = self.glossary.explained(query.text), quantity_asked(query.text)
        asked = set(terms(question))
        ranks = await models.rank(question, [passage.whole for passage, _ in found])
        # Limits for lead and for asbestos are worded alike, and the ranker hardly minds which is asked for.
        named = {term for heading in self.book.subjects if heading <= asked for term in heading}
        scores = [
            rank
            + _COVERAGE_WEIGHT * (coverage - _USUAL_COVERAGE)
            - _OTHER_SUBJECT * (bool(named) and named.isdisjoint(terms(passage.whole)))
            - _NO_QUANTITY * (quantity is not None and not quantities_in(passage.text)[quantity])
            for rank, (passage, coverage) in zip(ranks, found, strict=True)
        ]
        return max(scores), found[scores.index(max(scores))][0]

    async def _read(self, query: Query, passage: Passage, models: Models) -> _Found:
        paragraph, quoted, span = await read_out(query, passage, self.book.tree, models)
        source = Source(self.book.citations[paragraph.key], quoted, firm=True)
        topic = paragraph.headings[-1] if paragraph.headings else paragraph.section
        return _Found(source, span, topic)
