"""Today's work, picked out of a foreman's post."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.accidents.phrases import HINT, Hit, around
from core.accidents.vocabulary import Vocabulary, is_spanish
from core.fields.clauses import Clause, clauses, plain

_MOST_CLAUSES, _LONGEST_CLAUSE, _MOST_TASKS = 60, 400, 5
# What is left of a task's weight when it is only the means, is named after another, and so on.
_MEANS, _EACH_LATER, _UNDATED, _ASIDE, _FINISHED = 0.65, 0.92, 0.7, 0.4, 0.3

_STANDS_DONE = re.compile(
    r"^(?!.*\wing\b).*\b(?:is|are|was|were|got)(?: all)? (?:\w{3,}ed|set|up|in|down|hung|built|laid|dug)\W*$"
    r"|^(?:we )?(?:poured|framed|stripped|installed|passed)\b"
)
_STILL_TO_DO = re.compile(r"\b(?:get|getting|wants?|needs?|should|hope|hoping|until|once|till|by)\b|예정|목표|까지")
_AFTERWARDS = re.compile(r"(?<=완료) ?후 |(?<=完[毕成])后")


class Work(NamedTuple):
    tasks: dict[int, float]
    """Weights by task number, heaviest first. A task that is plainly today's weighs 1, and a hint `HINT` or less."""
    clauses: list[str]
    """The parts of the post that tell of today's work, or all of today's parts where no task is sure."""

    @property
    def sure(self) -> list[int]:
        return [task for task, weight in self.tasks.items() if weight > HINT]


def todays_work(post: str, vocabulary: Vocabulary) -> Work:
    text = plain(post)
    spanish = is_spanish(text)
    read = [(clause, _named(clause.text, vocabulary, spanish)) for clause in _todays_clauses(text, vocabulary)]
    dated = any(clause.stressed and max(named.values(), default=0) > _MEANS for clause, named in read)
    tasks: dict[int, float] = {}
    for clause, named in read:
        for task, weight in named.items():
            earlier = sum(tasks[other] > HINT and not vocabulary.tasks[other].means for other in tasks)
            later = _EACH_LATER ** min(earlier, 3)
            tasks[task] = max(tasks.get(task, 0), weight * later * (_UNDATED if dated and not clause.stressed else 1))
    top = max(tasks.values(), default=0)
    scale = 1 / top if top > HINT else 1
    heaviest = sorted(tasks, key=lambda task: -tasks[task])[:_MOST_TASKS]
    working = [clause.text for clause, named in read if named] if top > HINT else [clause.text for clause, _ in read]
    return Work({task: tasks[task] * (scale if tasks[task] > HINT else 1) for task in heaviest}, working)


def _todays_clauses(text: str, vocabulary: Vocabulary) -> Iterator[Clause]:
    for clause in clauses(text, vocabulary.grammar)[:_MOST_CLAUSES]:
        if clause.today and not vocabulary.grammar["called_off"].search(clause.text):
            parts = _AFTERWARDS.split(clause.text[:_LONGEST_CLAUSE])
            yield from (clause._replace(text=part) for part in parts)


def _named(clause: str, vocabulary: Vocabulary, spanish: bool) -> dict[int, float]:
    """The weight of each task in one clause, in the order of the text."""
    grammar = vocabulary.grammar
    clause = clause if spanish else vocabulary.respelled(clause)
    over = (grammar["finished"].search(clause) or _STANDS_DONE.search(clause)) and not _STILL_TO_DO.search(clause)
    sureness = _FINISHED if over else _ASIDE if grammar["aside"].search(clause) else 1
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
            weight = min(hit.weight, HINT) if narrowed else hit.weight
            named[hit.meaning] = max(named.get(hit.meaning, 0), sureness * weight * (_MEANS if task.means else 1))
    return named


def _is_denied(hit: Hit, clause: str, vocabulary: Vocabulary) -> bool:
    before, after = around(hit, clause)
    return bool(vocabulary.grammar["denied_before"].search(before) or vocabulary.grammar["denied_after"].match(after))
