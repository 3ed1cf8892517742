"""Today's work, picked out of a foreman's post."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.accidents.phrases import HINT, Hit
from core.accidents.vocabulary import Vocabulary
from core.text import fold, words

LONGEST_POST = 4000
"""Characters beyond this are not read."""

_ANOTHER_DAY = 0.1
_MEANS = 0.65
_EACH_LATER = 0.92
_MOST_TASKS = 4

_SENTENCE = re.compile(r"[!?;\n。]|\.(?!\d)")
_TODAY_WORDS = (
    r"\b(?:today|todays|tonight|this (?:morning|afternoon|am|pm|shift)|now|hoy|ahora|ahorita|esta (?:manana|tarde|noche)"
    r"|(?:en|por) la manana)\b|오늘|금일|今天|今日|今晚|现在"
)
_TODAY = re.compile(_TODAY_WORDS)
_CLAUSE = re.compile(
    r",(?!\d{3})|\s[-–—/]+\s|[—→]|\b(?:but|so|then|instead|because|while|pero|asi que|entonces|luego|porque|mientras)\b"
    r"|\b(?:and|y) (?=today|now|hoy|ahora|tomorrow|manana)|(?<=[가-힣][고서]) |(?<=지만) |(?<=는데) |(?=오늘|금일|내일|명일|今天|今日|明天)"
)
_OTHER_DAY = re.compile(
    r"\b(?:yesterday|yday|tomorrow|tmrw|(?:last|next) (?:week|month|night|\w+day)|ayer|antier|anoche|manana"
    r"|semana (?:pasada|que (?:viene|entra))|proxima semana)\b"
    r"|어제|전일|작일|내일|명일|익일|모레|지난 ?주|다음 ?주|차주|昨天|昨日|前天|明天|明日|后天|上周|下周"
)
_OVER_OR_OFF = re.compile(
    r"\b(?:finished|wrapped|completed|done|passed|cancell?ed|postponed|scrubbed|pushed|delayed|on hold|called off"
    r"|rained out|is (?:off|complete)|terminad[oa]s?|termino|acabo|ya (?:terminamos|acabamos|quedo|quedaron)|cancel\w+"
    r"|suspend(?:io|ido|ida|e|imos)|pospu\w+)\b|^\W*(?:no|not|sin)\b|\b(?:not|wont|cant|arent|no (?:hay|vamos|se))\b"
    r"|완료|끝났|끝나|끝내|끝남|마쳤|마치고|취소|중지|중단|연기(?:됐|되|됨|하)|없[음고습어다이]|안 ?[함합하해]|못 ?[함합하해]"
    r"|已完成|完成了|完毕|完了|已经?.{0,8}完|取消|暂停|停止|推迟|不[做干搞进]|没有"
)
_SPANISH = frozenset(
    "hoy vamos estamos el la los las del de en con para por que una y se esta hay toca seguimos somos al trabajadores".split()
)
_ENGLISH = frozenset("the and on of to we are is in at with for today guys crew".split())


class Work(NamedTuple):
    tasks: dict[int, float]
    """Weights by task number, heaviest first. A task that is plainly today's weighs 1."""
    clauses: list[str]
    """The parts of the post that tell of today's work, or all of today's parts where no task is recognised."""

    def with_guess(self, guessed: dict[int, float]) -> "Work":
        weights = {task: self.tasks.get(task, 0) + guessed.get(task, 0) for task in self.tasks | guessed}
        return self._replace(tasks={task: min(weights[task], 1) for task in sorted(weights, key=lambda t: -weights[t])})

    def named(self, vocabulary: Vocabulary) -> list[int]:
        """The one or two tasks that are sure enough to say back, without one that another only narrows."""
        sure = [task for task, weight in self.tasks.items() if weight > HINT]
        broader = {vocabulary.number[like] for task in sure for like in vocabulary.tasks[task].like[:1]}
        return ([task for task in sure if task not in broader] or sure)[:2]


def todays_work(post: str, vocabulary: Vocabulary) -> Work:
    text = fold(post[:LONGEST_POST])
    spanish = is_spanish(text)
    tasks: dict[int, float] = {}
    today: list[str] = []
    working: list[str] = []
    for clause, weight in _clauses(text):
        hits = find_tasks(clause, vocabulary, spanish)
        for hit in hits:
            means = _MEANS if vocabulary.tasks[hit.meaning].means else 1
            later = _EACH_LATER ** sum(other > HINT for other in tasks.values())
            tasks[hit.meaning] = max(tasks.get(hit.meaning, 0), weight * means * later * hit.weight)
        if weight > _ANOTHER_DAY:
            today.append(clause)
            working += [clause] if hits else []
    heaviest = sorted(tasks, key=lambda task: -tasks[task])[:_MOST_TASKS]
    least = max(_ANOTHER_DAY, 0.2 * max(tasks.values(), default=0))
    return Work({task: tasks[task] for task in heaviest if tasks[task] > least}, working or today)


def is_spanish(text: str) -> bool:
    said = words(text)
    return sum(word in _SPANISH for word in said) > sum(word in _ENGLISH for word in said)


def find_tasks(text: str, vocabulary: Vocabulary, spanish: bool) -> list[Hit]:
    """In the order of the text. Spanish speakers borrow English names, which count where Spanish says nothing."""
    hits = vocabulary.phrases.find(text)
    if spanish:
        own = vocabulary.spanish_phrases.find(text)
        taken = {place for hit in own if hit.weight > HINT for place in hit.places}
        hits = own + [hit for hit in hits if taken.isdisjoint(hit.places)]
    return sorted(hits, key=lambda hit: min(hit.places))


def _clauses(text: str) -> Iterator[tuple[str, float]]:
    """Each clause with how surely it tells of today. A day that is named holds to the end of its sentence."""
    undated = 0.8 if _TODAY.search(text) else 1.0
    for sentence in _SENTENCE.split(text):
        weight = 1.0 if _TODAY.search(sentence) else undated
        for at, clause in enumerate(filter(str.strip, _CLAUSE.split(sentence))):
            if _TODAY.search(clause):
                weight = 1.0
            elif other := _OTHER_DAY.search(clause):
                # "Forming walls for tomorrow's pour" is today's work up to the day that it names.
                before = clause[: other.start()]
                if ahead := re.search(r"\b(?:for|before|ahead of|from|para|antes de)\b(?: \w+){0,3} $", before):
                    yield before[: ahead.start()], weight
                    continue
                if at or len(words(before)) > 1:
                    yield clause, _ANOTHER_DAY
                    continue
                weight = _ANOTHER_DAY
            yield clause, _ANOTHER_DAY if _OVER_OR_OFF.search(clause) else weight
