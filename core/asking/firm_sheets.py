"""Finds the row of a question sheet that asks the same thing in other words."""

import numpy as np

from core.asking.firm_book import FirmBook, SheetRow
from core.asking.firm_wording import ask_for_different_things, not_in, subject
from core.asking.query import Query, fragments
from core.models import Models
from core.search import best

_TRIED = 3
_NEAR = 0.75
_NEAR_IN_ITS_OWN_WORDS = 0.79
_SHARED_LETTERS = 0.3
"""How much of an encoder's likeness the shared letters alone account for."""
_RANK_WITH_WORDS_ADDED = -2.0
_RANK_WITH_WORDS_SWAPPED = 0.0


async def _is_same(query: Query, row: SheetRow, meaning: float, letters: float, models: Models | None) -> bool:
    question, whole = row.pair.question, f"{row.pair.question} {row.pair.answer}"
    if ask_for_different_things(query.text, question):
        return False
    added, dropped = not_in(query.text, whole).split(), not_in(question, query.text).split()
    if not added and not dropped:
        return bool(subject(question)) or letters > 0.9
    if models is None:
        return False
    if meaning - _SHARED_LETTERS * letters >= _NEAR_IN_ITS_OWN_WORDS:
        return True
    swapped = min(len(added), len(dropped))
    if len(subject(question).split()) - len(dropped) <= swapped:
        return False
    rank = (await models.rank(query.text, [whole]))[0]
    return rank >= (_RANK_WITH_WORDS_SWAPPED if swapped else _RANK_WITH_WORDS_ADDED)


async def same_question(query: Query, book: FirmBook, models: Models | None) -> SheetRow | None:
    letters = book.row_letters.cosines(fragments(query.text))
    if book.row_vectors is not None and query.vector is not None:
        meaning, least = book.row_vectors @ query.vector, _NEAR
    else:
        meaning, least = letters, 0.0
    # A site's own answer comes before the one that the firm gives to the same question everywhere.
    order = meaning + letters / 4 + 0.02 * np.array([row.for_one_site for row in book.rows], np.float32)
    for at in map(int, best(order, _TRIED)):
        if meaning[at] >= least and await _is_same(query, book.rows[at], meaning[at], letters[at], models):
            return book.rows[at]
    return None
