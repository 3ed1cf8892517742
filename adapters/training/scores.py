"""Accuracy, precision, recall and F1, for classes and for spans."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

_ARTICLES = frozenset("a an the el la los las un una unos unas".split())
_UNIT = re.compile(r"[가-힣一-鿿]|[^\s가-힣一-鿿]+")


class Scores(NamedTuple):
    accuracy: float
    precision: float
    recall: float
    f1: float


Confusion = Counter[tuple[str, str]]
"""How often each true class was given each answer."""


def mean(scores: Sequence[Scores]) -> Scores:
    return Scores(*map(fmean, zip(*scores, strict=True)))


def _overlap(hits: int, given: int, wanted: int) -> tuple[float, float, float]:
    return (hits / given, hits / wanted, 2 * hits / (given + wanted)) if hits else (0, 0, 0)


def class_scores(confusion: Confusion, *, weighted: bool = False) -> Scores:
    """Averaged over the true classes: equally, or `weighted` by their sizes."""
    wanted, given = Counter[str](), Counter[str]()
    for (truth, answer), count in confusion.items():
        wanted[truth] += count
        given[answer] += count
    each = [_overlap(confusion[name, name], given[name], wanted[name]) for name in wanted]
    sizes = list(wanted.values()) if weighted else None
    accuracy = sum(confusion[name, name] for name in wanted) / wanted.total()
    return Scores(accuracy, *(fmean(column, sizes) for column in zip(*each, strict=True)))


def _units(text: str) -> list[str]:
    """Words without punctuation or articles, as SQuAD and MLQA count; characters in Korean and Chinese."""
    bare = "".join(letter for letter in text.casefold() if not unicodedata.category(letter).startswith(("P", "Cf")))
    units = _UNIT.findall(bare)
    return [unit for unit in units if unit not in _ARTICLES] or units


def span_scores(answer: str, truths: Sequence[str]) -> Scores:
    """Against the closest true answer; accuracy is exact match. With no truths, only no answer is right."""
    given = _units(answer)
    candidates = []
    for wanted in map(_units, truths or [""]):
        hits = (Counter(given) & Counter(wanted)).total()
        same = given == wanted
        candidates.append(Scores(1, 1, 1, 1) if same else Scores(0, *_overlap(hits, len(given), len(wanted))))
    return max(candidates, key=lambda scores: (scores.f1, scores.accuracy))
