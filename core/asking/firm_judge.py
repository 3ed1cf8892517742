"""Whether a passage or a sheet's row answers a question: a few measures of it, and fitted weights."""

from collections.abc import Mapping, Sequence
from operator import and_
from typing import Literal, NamedTuple

import numpy as np

from core.asking.firm_book import FirmBook, SheetRow
from core.asking.firm_wording import ask_for_different_things, subject
from core.asking.list_index import ListIndex
from core.asking.passages import Passage
from core.asking.query import Query
from core.asking.spans import quantities_in, quantity_asked
from core.language import language_of
from core.models import Vectors
from core.search import Scores
from core.text import terms

Kind = Literal["sheet", "manual"]
Measures = dict[str, float]
FirmWeights = Mapping[Kind, Mapping[str, float]]


class Candidate(NamedTuple):
    found: Passage | SheetRow
    measures: Measures

    def odds(self, weights: Mapping[str, float]) -> float:
        """The log-odds that it is the answer, over there being none."""
        return sum(weight * self.measures[name] for name, weight in weights.items())


class LawsAnswer(NamedTuple):
    """A listed rule that answered the same question."""

    position: int
    vector: Vectors
    figure: str


def _leads(scores: Scores) -> list[float]:
    """How far each is ahead of the best of the others."""
    return [float(score - np.delete(scores, at).max(initial=0)) for at, score in enumerate(scores)]


class Measurer:
    """A short manual cannot tell which words are rare or which likenesses are mere tone. The law's lists can."""

    def __init__(self, query: Query, book: FirmBook, lists: ListIndex) -> None:
        assert lists.meanings
        assert query.vector is not None
        self._query, self._book, self._lists, self._meanings = query, book, lists, lists.meanings
        self._whiten = lists.meanings.whiten
        self._vector = self._whiten(query.vector)
        self._listed = float(lists.meanings.centre_cosines(query.vector).max())
        self._rarities = {term: lists.rarity(term) for term in terms(subject(query.text)) if not term[0].isdigit()}
        self._subjects = book.subjects.of(query.text)

    def rows(self, positions: Sequence[int], ranks: Sequence[float]) -> list[Candidate]:
        book, subjects = self._book, self._subjects
        if not positions or book.row_vectors is None:
            return []
        leads = _leads(self._whiten(book.row_vectors[positions]) @ self._vector)
        found = []
        for row, rank, lead in zip((book.rows[at] for at in positions), ranks, leads, strict=True):
            held = book.subjects.of(row.whole)
            if self._is_about_something_else(held) or ask_for_different_things(self._query.text, row.pair.question):
                continue
            measures = {
                "always": 1,
                "rank": rank,
                "lead": lead,
                "on_narrow_subject": subjects <= held and bool(subjects & book.subjects.narrow),
                "lacks_a_subject": bool(subjects - held),
                "adds_a_subject": bool(book.subjects.of(row.pair.question) - subjects),
            }
            found.append(Candidate(row, measures))
        return found

    def passages(self, positions: Sequence[int], ranks: Sequence[float], law: LawsAnswer | None) -> list[Candidate]:
        book, subjects, quantity = self._book, self._subjects, quantity_asked(self._query.text)
        if not positions or book.passages.vectors is None:
            return []
        vectors = self._whiten(book.passages.vectors[positions])
        meanings = vectors @ self._vector
        like_law = np.zeros_like(meanings) if law is None else vectors @ self._whiten(law.vector)
        shares, law_leads = book.passage_subjects.coverage(subjects), _leads(like_law)
        found = []
        for place, at in enumerate(positions):
            passage = book.passages.passages[at]
            held = book.subjects.of(passage.whole)
            if self._is_about_something_else(held):
                continue
            lacks_quantity = quantity is not None and not quantities_in(passage.text)[quantity]
            fits = bool(subjects & held) and not lacks_quantity
            # Being on the subject counts for less the more passages are, and the more the law has to say on it.
            on_subject = fits / int((shares >= shares[at]).sum())
            measures = {
                "always": 1,
                "rank": ranks[place],
                "meaning": float(meanings[place]),
                "coverage": self._coverage(passage) ** 2,
                "translated": language_of(passage.text) not in (self._query.language, None),
                "lacks_a_subject": bool(subjects - held),
                "heading_on_subject": fits and bool(subjects & book.subjects.of(passage.context)),
                "on_subject": on_subject,
                "on_narrow_subject": on_subject * bool(subjects & held & book.subjects.narrow),
                "on_listed_subject": on_subject * self._listed,
                "on_subject_beside_law": on_subject * (law is not None),
                "beside_law": law is not None,
                "like_law": float(like_law[place]),
                "lead_in_likeness_to_law": law_leads[place],
            }
            found.append(Candidate(passage, measures | self._restating(passage, book.passages.vectors[at], law)))
        return found

    def _restating(self, passage: Passage, vector: Vectors, law: LawsAnswer | None) -> Measures:
        """Whether, of all listed rules, the law's answer is the one that the passage is most like. Then it is the
        firm's own version of that rule, however the question was worded."""
        by_meaning = by_words = same_figure = 0.0
        if law:
            cosines = self._meanings.centre_cosines(vector)
            shares = self._lists.shares([term for term in terms(passage.whole) if not term[0].isdigit()])
            by_meaning, by_words = (
                float(max(each[law.position], 0) / (each.max() or 1)) ** 4 for each in (cosines, shares)
            )
            same_figure = float(any(map(and_, quantities_in(law.figure)[:-1], quantities_in(passage.text))))
        return {
            "restates_by_meaning": by_meaning,
            "restates_by_words": by_words,
            "restates_with_a_figure": same_figure * max(by_meaning, by_words),
        }

    def _is_about_something_else(self, held: set[str]) -> bool:
        """Rules on heat and on cold are worded alike, and neither model minds much which is asked for."""
        return bool(self._subjects and held) and self._subjects.isdisjoint(held)

    def _coverage(self, passage: Passage) -> float:
        held = self._rarities.keys() & terms(passage.whole)
        return sum(self._rarities[term] for term in held) / (sum(self._rarities.values()) or 1)
