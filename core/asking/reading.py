"""Answers from the paragraphs themselves: retrieve, rerank, and read out the short answer."""

from core.asking.answer import Answer
from core.asking.query import Query
from core.asking.rulebook import RuleBook
from core.asking.spans import pattern_span
from core.models import Models
from core.rules.lists import LONGEST_SPAN
from core.rules.quote import quote

_RERANKED = 6
_LEAST_COVERAGE = 0.45
_CONVINCING_RANK = 3.0
_CONVINCING_MARGIN = 0.0


async def search_and_read(query: Query, book: RuleBook, models: Models) -> Answer | None:
    found = book.passages.search(query, book.glossary, _RERANKED)
    same_language = query.language != "es"
    passages = [passage for passage, coverage in found if coverage >= _LEAST_COVERAGE or not same_language]
    if not passages:
        return None
    formal = book.glossary.formal_words_for(query.text)
    question = f"{query.text} ({', '.join(formal)})" if formal else query.text
    scores = await models.rank(question, [passage.whole for passage in passages])
    passage = passages[scores.index(max(scores))]
    paragraph = book.tree.get(passage.key)
    if paragraph is None or max(scores) < _CONVINCING_RANK:
        return None
    if query.language == "en" and passage.text.isascii() | (book.region == "us"):
        read = await models.read(query.text, passage.text)
        span = passage.text[read.start : read.end].strip() if read.margin > _CONVINCING_MARGIN else None
    else:
        span = pattern_span(query.text, passage.text)
    quoted = quote(book.tree, paragraph, span or passage.text[:60])
    return Answer(
        kind="answer",
        span=span if span and span in quoted and len(span) <= LONGEST_SPAN else None,
        sources=(book.source(paragraph.key, quoted),),
        topic=paragraph.headings[-1] if paragraph.headings else "",
        via="search",
    )
