"""Finds the rows of a question sheet that may ask the same thing."""

import numpy as np

from core.asking.firm_book import FirmBook, SheetRow
from core.asking.firm_wording import ask_for_different_things, not_in, subject
from core.asking.query import Query, fragments
from core.search import best
from core.text import words

_TRIED = 3


def nearest_rows(query: Query, book: FirmBook) -> list[int]:
    if not book.rows:
        return []
    letters = book.row_letters.cosines(fragments(query.text))
    meaning = letters if book.row_vectors is None or query.vector is None else book.row_vectors @ query.vector
    # A site's own answer comes before the one that the firm gives to the same question everywhere.
    order = meaning + letters / 4 + 0.02 * np.array([row.for_one_site for row in book.rows], np.float32)
    first: dict[str, int] = {}
    for at in map(int, best(order, _TRIED)):
        first.setdefault(" ".join(words(book.rows[at].pair.question)), at)
    return list(first.values())


def same_words(query: Query, book: FirmBook) -> SheetRow | None:
    """The row that differs from the question in its frame alone. This needs no models."""
    for row in (book.rows[at] for at in nearest_rows(query, book)):
        question = row.pair.question
        if not_in(query.text, row.whole) or not_in(question, query.text):
            continue
        if not ask_for_different_things(query.text, question) and (
            subject(question) or words(question) == words(query.text)
        ):
            return row
    return None
