"""Answers from the firm's own question sheets and manuals, to stand beside the law's."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from core.asking.answer import Answer, Source
from core.asking.firm_book import FirmBook, SheetRow
from core.asking.firm_judge import Candidate, FirmWeights, Kind, LawsAnswer, Measurer
from core.asking.firm_sheets import nearest_rows, same_words
from core.asking.firm_wording import subject
from core.asking.follow_ups import follow_up
from core.asking.passages import Passage
from core.asking.query import Query
from core.asking.reading import read_out
from core.asking.rulebook import RuleBook
from core.asking.spans import quantity_asked
from core.locale import Language
from core.models import Models
from core.rules.lists import LONGEST_SPAN
from core.search import best

_RERANKED = 6
_SAME_SUBJECT, _LIKE_THE_LAW = 0.25, 2.0
# In log-odds. A wrong answer is worse than none, so even odds are not enough.
_CONVINCING = 1.0
_BESIDE_THE_LAW = 0.25  # but to leave out a stricter rule of the firm's misleads too
_PLAIN = 3.0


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


def _from_row(row: SheetRow) -> _Found:
    answer = row.pair.answer
    span = answer if len(answer) <= LONGEST_SPAN else None
    return _Found(Source(row.citation, answer, firm=True), span, row.pair.question[:80])


class FirmAsker(NamedTuple):
    book: FirmBook
    rules: RuleBook
    weights: FirmWeights
    models: Models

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

    def query(self, text: str, language: Language) -> Query:
        # The firm's own words are no slips.
        return Query(self.rules.speller.mend(text, language, self.book.vocabulary), language, None)

    async def _find(self, text: str, language: Language, law: Answer) -> _Found | None:
        query = self.query(text, language)
        if row := same_words(query, self.book):
            return _from_row(row)
        if not (self.book.embedded and self.rules.embedded):
            return None
        for kind, candidates in (await self.candidates(query, law)).items():
            odds = [each.odds(self.weights[kind]) for each in candidates]
            if max(odds, default=0) < (_BESIDE_THE_LAW if kind == "manual" and law.summary else _CONVINCING):
                continue
            found, measures = candidates[odds.index(max(odds))]
            if isinstance(found, SheetRow):
                return _from_row(found)
            # Being on the subject tells nothing of which words answer. And beside the law's figure, a doubtful one
            # would read as a stricter rule.
            pointed = measures["rank"] > 0 or quantity_asked(query.text) is not None
            return await self._read(query, found, pointed and (law.kind != "answer" or max(odds) >= _PLAIN))
        return None

    async def candidates(self, query: Query, law: Answer) -> dict[Kind, list[Candidate]]:
        """The likeliest rows, then the likeliest passages, for one call to the embedder and one to the ranker."""
        book, glossary = self.book, self.rules.glossary
        # The law's figures are left out, since the firm's may differ and another rule's may be the same.
        listed = self.rules.labelled(law.topic, query.language) if law.summary else None
        rule = [] if listed is None else [re.sub(r"\d[\d.,/]*", "", f"{law.topic}: {law.summary}")]
        vector, *of_law = await self.models.embed([query.text, *rule])
        laws_answer = None if listed is None else LawsAnswer(listed, of_law[0], law.span or "")
        query = Query(query.text, query.language, vector)
        rows, passages = nearest_rows(query, book), []
        if book.passages.passages:
            scores = book.passages.scores(Query(subject(query.text), query.language, vector), glossary)
            scores += _SAME_SUBJECT * book.passage_subjects.coverage(book.subjects.of(query.text))
            if laws_answer and book.passages.vectors is not None:
                scores += _LIKE_THE_LAW * (book.passages.vectors @ laws_answer.vector)
            passages = best(scores, _RERANKED).tolist()
        texts = [*(book.rows[at].whole for at in rows), *(book.passages.passages[at].whole for at in passages)]
        ranks = await self.models.rank(glossary.explained(query.text), texts) if texts else []
        measurer = Measurer(query, book, self.rules.index)
        return {
            "sheet": measurer.rows(rows, ranks[: len(rows)]),
            "manual": measurer.passages(passages, ranks[len(rows) :], laws_answer),
        }

    async def _read(self, query: Query, passage: Passage, with_span: bool) -> _Found:
        paragraph, quoted, span = await read_out(query, passage, self.book.tree, self.models)
        source = Source(self.book.citations[paragraph.key], quoted, firm=True)
        topic = paragraph.headings[-1] if paragraph.headings else paragraph.section
        return _Found(source, span if with_span else None, topic)
