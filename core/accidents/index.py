"""Finds the past accidents that are closest to today's work."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import reduce
from math import log1p

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from core.accidents.governing import governing_rules
from core.accidents.phrases import search_terms
from core.accidents.post import NAMED_TASKS, Work, todays_work
from core.accidents.record import Accident
from core.accidents.reports import Reports
from core.accidents.site import Sites
from core.accidents.vocabulary import Vocabulary
from core.fields.taxonomy import Fields, stated
from core.locale import REGIONS, Language, Region
from core.search import Scores, best

CLOSE = 0.55
"""A report of today's task is close from here up. Any other is close only if its site is all but the same."""

# The shares of the similarity, which add up to 1.
_TASK, _TELLING, _WORDS, _TEACHING, _SITE, _HAZARD, _WEATHER = 0.38, 0.32, 0.12, 0.06, 0.04, 0.04, 0.04
# A word is held in full from this share of its BM25 ceiling, and is worth no more for being rarer than this.
_MENTIONED, _RAREST = 0.8, 4.5
_WORDS_ALONE = 0.2
_LABEL_WORD, _CUE_WORD, _OTHER_WORD = 0.6, 0.25, 0.5
_TOGETHER = 0.5
_SAME_TASK = 0.5
_RELATED, _BORNE_OUT = 0.5, 0.2
_WHOLE_SITE, _SAME_SITE = 14, 0.8
_HOT_C, _FREEZING_C = 32, 0
_SIMILAR_CASES = 20


class Match(Struct, frozen=True):
    id: str
    similarity: float
    close: bool
    same_task: bool
    same_fields: tuple[str, ...]
    fields: Fields


class Found(Struct, frozen=True):
    work: dict[Language, str]
    """Today's tasks by name; empty if none was recognised."""
    rules: dict[Region, tuple[str, ...]]
    matches: list[Match]
    planned: bool = False


class AccidentIndex:
    def __init__(self, reports: Reports, sites: Sites, vocabulary: Vocabulary) -> None:
        self._reports, self._sites, self._vocabulary = reports, sites, vocabulary

    @classmethod
    def build(cls, accidents: Sequence[Accident], fields: Sequence[Fields], vocabulary: Vocabulary) -> "AccidentIndex":
        """`fields` has the site of each accident."""
        if len(accidents) != len(fields):
            raise ValueError(f"{len(accidents)} accidents, but fields for {len(fields)}")
        return cls(Reports(accidents, vocabulary), Sites(fields), vocabulary)

    def search(self, post: str, fields: Fields, count: int, exclude: Collection[str] = ()) -> Found:
        """Best first, but the firm's own cases of today's task lead whatever their similarity."""
        work = todays_work(post, self._vocabulary)
        fit, same_task = self._task_fit(work)
        similarity = self._similarity(work, fit, fields)
        order, own = similarity.copy(), self._reports.own
        order[own] += same_task[own]
        ids, left_out = self._reports.ids, set(exclude)
        top = best(order, max(count + len(left_out), _SIMILAR_CASES))
        matches = [
            Match(
                id=ids[at],
                similarity=round(float(similarity[at]), 4),
                close=bool(
                    (similarity[at] >= CLOSE and same_task[at]) or similarity[at] >= _SAME_SITE or order[at] > 1
                ),
                same_task=bool(same_task[at]),
                same_fields=self._sites.shared(at, fields),
                fields=self._sites.fields(at),
            )
            for at in [at for at in top if ids[at] not in left_out][: max(count, 0)]
        ]
        if not (tasks := [self._vocabulary.tasks[task] for task in work.sure[:NAMED_TASKS]]):
            return Found({}, {}, matches)
        labels = work.names(self._vocabulary)
        subject = " ".join([*(clause for clause, _ in work.clauses), *labels.values()]).lower()
        similar, hazards = [at for at in top[:_SIMILAR_CASES] if same_task[at]], list(self._vocabulary.hazards.by_name)
        befell = Counter(hazards[self._reports.hazards[at]] for at in similar)
        cited = Counter(key for at in similar for key in self._reports.cited[at])
        rules = {
            each: governing_rules(tasks, each, subject, befell, cited, self._vocabulary.hazards) for each in REGIONS
        }
        return Found(labels, rules, matches, work.planned)

    def _task_fit(self, work: Work) -> tuple[Scores, NDArray[np.bool_]]:
        """How surely each victim was doing today's work, and whether it was the very task."""
        size = len(self._reports.ids)
        nearest, together, exact = np.zeros((3, size), np.float32)
        for number, weight in work.tasks.items():
            fit = self._reports.tasks[number]
            np.maximum(exact, fit * (number in work.sure), out=exact)
            for like in self._vocabulary.tasks[number].like:
                related = self._reports.tasks[self._vocabulary.number[like]]
                fit = np.maximum(fit + _BORNE_OUT * related * (1 - fit), _RELATED * related)
            fit *= weight
            np.maximum(nearest, fit, out=nearest)
            together += fit
        if work.tasks:
            heaviest = max(work.tasks.values())
            sureness = 1 if work.sure else heaviest
            nearest = sureness * (
                (1 - _TOGETHER) * nearest / heaviest + _TOGETHER * together / sum(work.tasks.values())
            )
        return nearest, exact >= _SAME_TASK

    def _similarity(self, work: Work, fit: Scores, fields: Fields) -> Scores:
        agreement, known = self._sites.agreement(fields), len(stated(fields))
        words = self._word_fit(work) * (_WORDS if work.sure else _WORDS_ALONE)
        total: Scores = _TASK * fit + _TELLING * self._coverage(work) + words + _TEACHING * self._reports.teaching
        total += _SITE / max(known, 1) * agreement
        hazards = {name for number in work.tasks for name in self._vocabulary.tasks[number].hazards}
        today = _weather(fields)
        typical = np.array([name in hazards for name in self._vocabulary.hazards.by_name], np.float32) * _HAZARD
        # A report of an illness, or of heat on a mild day, is about the person or the day and not about the task.
        kept = [
            name != "illness" and (name != "heat" or "heat" in today | hazards)
            for name in self._vocabulary.hazards.by_name
        ]
        total += typical.take(self._reports.hazards)
        total[[at for kind in today for at in self._reports.weather.get(kind, ())]] += _WEATHER
        total *= np.where(kept, np.float32(1), np.float32(0.75)).take(self._reports.hazards)
        if known >= _WHOLE_SITE:  # a site that is the same in all but a field or two is a match in itself
            sameness = np.exp(-(((known - agreement) / 2.5) ** 2)) * 0.98
            total = np.maximum(total, sameness + (1 - sameness) * total / 4)
        return total

    def _coverage(self, work: Work) -> Scores:
        """The share of the post's telling words that each report holds. The rarer count for more."""
        index = self._reports.words
        covered, whole = np.zeros(index.size, np.float32), 0.0
        for synonyms, weight in work.words.items():
            held = np.zeros(index.size, np.float32)
            for way in synonyms:
                if all(term in index.vocabulary for term in way):
                    each = (index.scores({term: 1 / index.rarity(term)}) for term in way)
                    np.maximum(held, reduce(np.minimum, each), out=held)
            if holders := np.count_nonzero(held):
                worth = weight * min(log1p(index.size / holders), _RAREST)
                covered += worth / _MENTIONED * np.minimum(held, _MENTIONED)
                whole += worth
        return covered / max(whole, index.unseen_idf / 3)

    def _word_fit(self, work: Work) -> Scores:
        """Shared words tell apart reports of one task. The task's names stand in where the languages differ."""
        vocabulary = self._vocabulary
        query: dict[str, float] = {}
        for number, weight in work.tasks.items():
            task = vocabulary.tasks[number]
            for term in search_terms(f"{task.label['en']} {task.label['ko']}"):
                query[term] = max(query.get(term, 0), _LABEL_WORD * weight)
            for term in search_terms(" ".join(task.cues["en"] + task.cues["ko"])):
                query[term] = max(query.get(term, 0), _CUE_WORD * weight)
        for clause, weight in work.clauses:
            for term in search_terms(clause):
                query[term] = max(query.get(term, 0), weight * (1 if vocabulary.phrases.knows(term) else _OTHER_WORD))
        scores = self._reports.words.scores(query)
        return scores / max(float(scores.max(initial=0)), self._reports.words.unseen_idf / 2)


def _weather(fields: Fields) -> set[str]:
    kinds = {str(fields.get("weather"))}
    if isinstance(temperature := fields.get("temperature_c"), int | float):
        kinds |= {"heat"} if temperature >= _HOT_C else {"snow"} if temperature <= _FREEZING_C else set()
    return kinds
