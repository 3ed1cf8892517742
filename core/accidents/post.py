"""Today's work, picked out of a foreman's post."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import nlargest
from itertools import groupby, zip_longest
from typing import NamedTuple

from core.accidents.phrases import HINT, Hit, around
from core.accidents.vocabulary import Vocabulary
from core.fields.clauses import clauses, plain
from core.fields.patterns import Patterns
from core.intents.language import language_of

_MOST_CLAUSES, _LONGEST_CLAUSE, _MOST_TASKS = 60, 400, 4
# What is left of a task's weight when it is only the means, follows another in its clause, and so on.
_MEANS, _EACH_LATER, _IN_PASSING, _ASIDE, _FINISHED = 0.65, 0.85, 0.6, 0.35, 0.3
_BY_SENTENCE = (1.0, 0.65, 0.5)
_CUE, _REPEATED = 0.26, 0.3
_FAINTEST, _SURE = 0.1, 0.55

_STANDS_DONE = re.compile(
    r"^(?!.*\wing\b).*\b(?:is|are|was|were|got)(?: all)? (?:\w{3,}ed\b|(?:set|up|in|down|hung|built|laid|dug)\W*$)"
    r"|^(?:we )?(?:poured|framed|stripped|installed|passed)\b"
)
_STILL_TO_DO = re.compile(r"\b(?:get|getting|wants?|needs?|should|hope|hoping|until|once|till|by)\b|예정|목표|까지")
_AFTERWARDS = re.compile(r"(?<=완료) ?후 |(?<=完[毕成])后")
_CREW = re.compile(
    r"^\W*(?:(?:somos|crew of) )?\d+ [a-z]+(?: (?:and|y) (?:an?|un|\d+) [a-z]+)?\W*$|^[가-힣]+ ?\d+ ?[명인]"
)
_LOGISTICS = re.compile(
    r"\b(?:(?:is|are|be|s) (?:here|coming|due|on site|late|caught up|behind|out)|got (?:delivered|dropped)"
    r"|came in|next door|follows?|signed off|approved|waiting|stored|vienen?|llego|llegaron|faltan?|firmo)\b|입회|순회"
)
_MAYBE_LOGISTICS = re.compile(
    r"\b(?:wants?|inspect(?:or|ion)|ordered|short|show(?:ed|s) up)\b|^(?!.*ing\b)(?:\S+ ){1,3}at (?:\d|noon)|감리|점심"
)
_SENTENCE_END = re.compile(r"[.!?](?!\d)|[\n。]")
_KOREAN_SUBJECT = re.compile(r"[은는이가도]$")


class Work(NamedTuple):
    tasks: dict[int, float]
    """Weights by task number, heaviest first. Today's main task weighs 1, and a guess about half or less."""
    clauses: list[tuple[str, float]]
    """Today's parts of the post, each with how surely it tells of the work."""

    @property
    def sure(self) -> list[int]:
        return [task for task, weight in self.tasks.items() if weight > _SURE]


class _Part(NamedTuple):
    text: str
    sentence: int
    stressed: bool
    sureness: float
    named: dict[int, float]
    cues: dict[int, set[int]]


def todays_work(post: str, vocabulary: Vocabulary) -> Work:
    """A foreman leads with the day's work, or marks it "today". What follows is mostly other trades and logistics."""
    parts = list(_todays_parts(plain(post), vocabulary))
    by_sentence = _sentence_weights(parts)
    weighed = [(part, part.sureness * by_sentence[part.sentence]) for part in parts]
    return Work(_heaviest(_evidence(weighed), vocabulary), [(part.text, weight) for part, weight in weighed])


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
    for part, weight in weighed:
        for task, sureness in part.named.items():
            mentions[task].append(weight * sureness)
        for cue, cued in part.cues.items():
            cues[cue] = max(cues.get(cue, (0, cued))[0], weight), cued
    evidence = {task: max(each) + _REPEATED * (sum(each) - max(each)) for task, each in mentions.items()}
    for weight, cued in cues.values():
        for task in cued:
            evidence[task] = evidence.get(task, 0) + _CUE * weight / len(cued) ** 0.3
    # Without one of its phrases, a task needs several hints and cues.
    return {
        task: weight if max(mentions.get(task, [0])) > HINT else min(weight**1.5, weight)
        for task, weight in evidence.items()
    }


def _todays_parts(text: str, vocabulary: Vocabulary) -> Iterator[_Part]:
    grammar, spanish = vocabulary.grammar, language_of(text) == "es"
    found = clauses(text, grammar)[:_MOST_CLAUSES]
    sentence = read_to = 0
    for clause, following in zip_longest(found, found[1:]):
        start = max(text.find(clause.text, read_to), read_to)
        sentence += _SENTENCE_END.search(text, read_to, start) is not None
        # Korean names its subject before the day: "거푸집은 어제 끝".
        dated_after = following and not following.today and _KOREAN_SUBJECT.search(clause.text)
        read_to = start + len(clause.text)
        if not clause.today or dated_after or grammar["called_off"].search(clause.text):
            continue
        for part in _AFTERWARDS.split(clause.text[:_LONGEST_CLAUSE]):
            yield _Part(
                part,
                sentence,
                clause.stressed,
                _sureness(part, grammar),
                _named(part, vocabulary, spanish),
                vocabulary.cues(part, spanish),
            )


def _sureness(clause: str, grammar: Patterns) -> float:
    if (grammar["finished"].search(clause) or _STANDS_DONE.search(clause)) and not _STILL_TO_DO.search(clause):
        return _FINISHED
    if grammar["aside"].search(clause) or _LOGISTICS.search(clause):
        return _ASIDE
    return _IN_PASSING if _MAYBE_LOGISTICS.search(clause) or (_CREW.search(clause) and "ing" not in clause) else 1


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
