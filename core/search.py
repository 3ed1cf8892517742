"""Sparse word indexes."""

from array import array
from collections import Counter
from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Scores = NDArray[np.float32]


def best(scores: Scores, count: int) -> NDArray[np.intp]:
    """The positions of the highest scores, highest first."""
    if count < len(scores):
        top = np.argpartition(-scores, count)[:count]
        return top[np.argsort(-scores[top], kind="stable")]
    return np.argsort(-scores, kind="stable")


class _TermIndex:
    """A weight for each term in each document, stored by term."""

    def __init__(self, documents: Iterable[Iterable[str]]) -> None:
        self.vocabulary: dict[str, int] = {}
        columns, counts, starts = array("i"), array("f"), array("q", [0])
        for document in documents:
            tally = Counter(document)
            columns.extend([self.vocabulary.setdefault(term, len(self.vocabulary)) for term in tally])
            counts.extend(tally.values())
            starts.append(len(columns))
        self.size = len(starts) - 1
        by_term = sparse.csr_matrix((counts, columns, starts), (self.size, len(self.vocabulary))).tocsc()
        self._starts, self._documents = by_term.indptr, by_term.indices
        self._weights: Scores = by_term.data
        found_in = np.diff(self._starts)
        self.idf: Scores = np.log1p((self.size - found_in + 0.5) / (found_in + 0.5)).astype(np.float32)
        self.unseen_idf = float(np.log1p(2 * self.size + 1))

    def rarity(self, term: str) -> float:
        at = self.vocabulary.get(term)
        return self.unseen_idf if at is None else float(self.idf[at])

    def _idf_of_each_weight(self) -> Scores:
        return np.repeat(self.idf, np.diff(self._starts))

    def _sum(self, query: Mapping[str, float], *, presence: bool = False) -> Scores:
        total = np.zeros(self.size, np.float32)
        for term, weight in query.items():
            if (at := self.vocabulary.get(term)) is not None:
                span = slice(self._starts[at], self._starts[at + 1])
                np.add.at(total, self._documents[span], np.float32(weight) * (1 if presence else self._weights[span]))
        return total

    def coverage(self, query: Iterable[str]) -> Scores:
        """For each document, the share of the query's rarity that it holds."""
        rarities = {term: self.rarity(term) for term in query}
        return self._sum(rarities, presence=True) / np.float32(sum(rarities.values()) or 1)

    def rarest_lacked(self, query: Iterable[str]) -> Scores:
        """For each document, the rarity of the rarest known term that it lacks, from 0 to 1."""
        lacked = np.zeros(self.size, np.float32)
        for term in sorted((term for term in query if term in self.vocabulary), key=self.rarity):
            lacked[self._sum({term: 1}, presence=True) == 0] = self.rarity(term) / self.unseen_idf
        return lacked


class Bm25(_TermIndex):
    def __init__(self, documents: Iterable[Iterable[str]], k1: float = 1.2, b: float = 0.6) -> None:
        super().__init__(documents)
        counts = self._weights
        lengths = np.bincount(self._documents, counts, self.size)
        damping = (k1 * (1 - b + b * lengths / max(lengths.sum() / max(self.size, 1), 1))).astype(np.float32)
        self._weights = self._idf_of_each_weight() * counts / (counts + damping[self._documents])

    def scores(self, query: Mapping[str, float]) -> Scores:
        """`query` gives each term's weight. A term adds at most its rarity times that weight."""
        return self._sum(query)

    def shares(self, query: Iterable[str]) -> Scores:
        """Scores from 0 to 1, as a share of the most that this query could score."""
        weights = dict.fromkeys(query, 1.0)
        return self._sum(weights) / np.float32(sum(map(self.rarity, weights)) or 1)


class TfIdf(_TermIndex):
    def __init__(self, documents: Iterable[Iterable[str]]) -> None:
        super().__init__(documents)
        weights = (1 + np.log(self._weights)) * self._idf_of_each_weight()
        norms = np.sqrt(np.bincount(self._documents, weights**2, self.size)).astype(np.float32)
        self._weights = weights / norms[self._documents]

    def cosines(self, query: Iterable[str]) -> Scores:
        weights = {term: self.rarity(term) for term in query}
        return self._sum(weights) / np.float32(np.linalg.norm(list(weights.values())) or 1)
