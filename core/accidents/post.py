"""Today's work, picked out of a foreman's post."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import groupby, zip_longest
from typing import NamedTuple

import numpy as np

from core.accidents.phrases import HINT, Hit, around
from core.accidents.sureness import of_today, sureness
from core.accidents.telling import Synonyms, Telling
from core.accidents.vocabulary import Vocabulary
from core.fields.clauses import clauses, plain
from core.language import language_of
from core.locale import LANGUAGES, Language
from core.search import Scores, best

NAMED_TASKS = 2
_MOST_CLAUSES, _MOST_TASKS = 60, 4
# What is left of a task's weight when it is only the means, follows another in its clause, and so on.
_MEANS, _EACH_LATER = 0.65, 0.85
_BY_SENTENCE = (1.0, 0.65, 0.5)
_CUE, _REPEATED = 0.26, 0.3
_CIRCUMSTANCE, _IMPLIED = 0.8, 0.65
# Phrases and cues count this much. A likeness to the examples counts by its square, and 1 at `_ALIKE`.
_NAMED, _ALIKE = 0.8, 8.5
_FAINTEST, _SURE = 0.1, 0.55

_SENTENCE_END = re.compile(r"[.!?](?!\d)|[\n。]")


class Work(NamedTuple):
    tasks: dict[int, float]
    """Weights by task number, heaviest first. Today's main task weighs 1, and a guess about half or less."""
    clauses: list[tuple[str, float]]
    """Today's parts of the post, each with how surely it tells of the work."""
    words: dict[Synonyms, float]
    """What a report of this work would mention, each with its weight."""
    planned: bool = False
    """The post names no work for today, and this is a coming day's."""

    @property
    def sure(self) -> list[int]:
        return [task for task, weight in self.tasks.items() if weight > _SURE]

    def names(self, vocabulary: Vocabulary) -> dict[Language, str]:
        """Empty if no task was recognised."""
        tasks = [vocabulary.tasks[task] for task in self.sure[:NAMED_TASKS]]
        return {language: " · ".join(task.label[language] for task in tasks) for language in LANGUAGES if tasks}


class _Part(NamedTuple):
    text: str
    sentence: int
    stressed: bool
    sureness: float
    named: dict[int, float]
    cues: dict[int, set[int]]
    telling: list[Telling]
    likeness: Scores


def todays_work(post: str, vocabulary: Vocabulary) -> Work:
    text = plain(post)
    work = _work(text, vocabulary)
    if not work.sure and (brought_forward := vocabulary.grammar["coming_day"].sub(" today ", text)) != text:
        planned = _work(brought_forward, vocabulary)
        return planned._replace(planned=True) if planned.sure else work
    return work


def _work(text: str, vocabulary: Vocabulary) -> Work:
    """A foreman leads with the day's work, or marks it "today". What follows is mostly other trades and logistics."""
    parts = list(_todays_parts(text, vocabulary))
    by_sentence = _sentence_weights(parts)
    weighed = [(part, part.sureness * by_sentence[part.sentence]) for part in parts]
    tasks = _heaviest(_evidence(weighed), vocabulary)
    return Work(tasks, [(part.text, weight) for part, weight in weighed], _words(weighed, tasks, vocabulary))


def _words(
    weighed: list[tuple[_Part, float]], tasks: dict[int, float], vocabulary: Vocabulary
) -> dict[Synonyms, float]:
    """The post's telling words, and those of its tasks' names, which slang leaves unsaid."""
    said = [
        (each, max(weight, part.sureness * _CIRCUMSTANCE) if each.is_circumstance else weight)
        for part, weight in weighed
        for each in part.telling
    ]
    for task, weight in tasks.items():
        said += [
            (each, weight * _IMPLIED) for _, each in vocabulary.bridge.find(vocabulary.tasks[task].label["en"], False)
        ]
    words: dict[Synonyms, float] = {}
    for each, weight in said:
        words[each.synonyms] = max(words.get(each.synonyms, 0), weight)
    return words


def _sentence_weights(parts: list[_Part]) -> dict[int, float]:
    working = [
        sentence
        for sentence, own in groupby(parts, lambda part: part.sentence)
        if max(_evidence((part, part.sureness) for part in own).values(), default=0) > HINT
    ]
    stressed = {part.sentence for part in parts if part.stressed}
    weights = {part.sentence: _BY_SENTENCE[-1 if working and part.sentence >= working[0] else 0] for part in parts}
    weights.update(zip(sorted(working, key=lambda sentence: sentence not in stressed), _BY_SENTENCE, strict=False))
    return weights


def _heaviest(evidence: dict[int, float], vocabulary: Vocabulary) -> dict[int, float]:
    top = max(evidence.values(), default=0)
    weights = {task: evidence[task] for task in nlargest(_MOST_TASKS, evidence, key=evidence.__getitem__)}
    if top > _SURE:
        for task, weight in weights.items():
            # A ladder that is plainly named keeps its weight, however much is said of the work done from it.
            weights[task] = max(weight / top, min(weight, _MEANS) * vocabulary.tasks[task].means)
    least = max(max(weights.values(), default=0) / 4, _FAINTEST)
    return {task: weights[task] for task in sorted(weights, key=lambda task: -weights[task]) if weights[task] > least}


def _evidence(weighed: Iterable[tuple[_Part, float]]) -> dict[int, float]:
    mentions: dict[int, list[float]] = defaultdict(list)
    cues: dict[int, tuple[float, set[int]]] = {}
    likeness = []
    for part, weight in weighed:
        likeness.append(weight * part.likeness)
        for task, plainness in part.named.items():
            mentions[task].append(weight * plainness)
        for cue, cued in part.cues.items():
            cues[cue] = max(cues.get(cue, (0, cued))[0], weight), cued
    evidence = {task: max(each) + _REPEATED * (sum(each) - max(each)) for task, each in mentions.items()}
    for weight, cued in cues.values():
        for task in cued:
            evidence[task] = evidence.get(task, 0) + _CUE * weight / len(cued) ** 0.3
    # Without one of its phrases, a task needs several hints and cues.
    evidence = {
        task: _NAMED * (weight if max(mentions.get(task, [0])) > HINT else min(weight**1.5, weight))
        for task, weight in evidence.items()
    }
    if likeness:
        alike = np.sum(likeness, axis=0) / _ALIKE
        for task in {*evidence, *best(alike, _MOST_TASKS).tolist()}:
            evidence[task] = evidence.get(task, 0) + float(alike[task]) ** 2
    return evidence


def _todays_parts(text: str, vocabulary: Vocabulary) -> Iterator[_Part]:
    grammar, spanish = vocabulary.grammar, language_of(text) == "es"
    found = clauses(text, grammar)[:_MOST_CLAUSES]
    sentence = read_to = 0
    for clause, following in zip_longest(found, found[1:]):
        start = max(text.find(clause.text, read_to), read_to)
        sentence += _SENTENCE_END.search(text, read_to, start) is not None
        read_to = start + len(clause.text)
        for part in of_today(clause, following, grammar):
            yield _Part(
                part,
                sentence,
                clause.stressed,
                sureness(part, grammar),
                _named(part, vocabulary, spanish),
                vocabulary.cues(part, spanish),
                [each for hit, each in vocabulary.bridge.find(part, spanish) if not _is_denied(hit, part, vocabulary)],
                vocabulary.likeness.scores(part),
            )


def _named(clause: str, vocabulary: Vocabulary, spanish: bool) -> dict[int, float]:
    """The weight of each task in one clause, in the order of the text."""
    hits = vocabulary.find(clause, spanish)
    named: dict[int, float] = {}
    for hit in hits:
        if not _is_denied(hit, clause, vocabulary):
            task = vocabulary.tasks[hit.meaning]
            # "Stripping forms off the wall" is not also the broader "forming the wall".
            narrowed = any(
                other.weight > HINT
                and other.places & hit.places
                and task.id in vocabulary.tasks[other.meaning].like[:1]
                for other in hits
            )
            later = any(weight > _MEANS for other, weight in named.items() if other != hit.meaning)
            weight = min(hit.weight, HINT) if narrowed else hit.weight
            named[hit.meaning] = max(
                named.get(hit.meaning, 0), weight * (_MEANS if task.means else _EACH_LATER if later else 1)
            )
    return named


def _is_denied(hit: Hit, clause: str, vocabulary: Vocabulary) -> bool:
    before, after = around(hit, clause)
    return bool(vocabulary.grammar["denied_before"].search(before) or vocabulary.grammar["denied_after"].match(after))
