"""What the index keeps of a report: the victim's task, the hazard, and how much it teaches."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.accidents.hazards import UNKNOWN_HAZARD
from core.accidents.phrases import HINT, search_terms
from core.accidents.prose import CAUSE, sentences, shouts
from core.accidents.record import Accident
from core.accidents.vocabulary import Vocabulary
from core.language import language_of

_LONGEST_READ = 1500
_DOING = re.compile(
    r"\b(?:was|were|been|began|while)(?: \w+ly| also)? (?:\w+ing|engaged|assigned|tasked|in the process|part of)\b"
    r"|\b(?:was|were) (?:on|in|at) [^,]{0,50}, \w+ing\b"
)
_EMPLOYER = re.compile(
    r"(?:employed|working|works?|worked) (?:by|for|with) an? [\w ,/-]{0,50}?(?:company|contractor|firm)"
)
_AT_NIGHT = re.compile(r"\b(?:(?:9|10|11):\d\d p|[1-3]:\d\d a)\.?m\b", re.IGNORECASE)
_MISHAP = re.compile(r"\b(?:when|and (?:fell|was struck))\b")
# How surely a task named in each part of a report is what the victim was doing.
_FIRST_DOING, _NEXT_DOING, _TITLE, _OPENING, _KEYWORDS, _ELSEWHERE = 0.7, 0.55, 0.45, 0.35, 0.25, 0.15
_EACH_LATER = 0.85
_NO_TASK = re.compile(r"w(?:as|ere) working(?: (?:at|for|with|as)\b(?!.*\wing (?:an?|the)\b)| *[.,]? *$)")


class Reading(NamedTuple):
    tasks: dict[int, float]
    terms: list[str]
    hazard: str
    weather: set[str]
    teaching: float


def hazard_of(accident: Accident, vocabulary: Vocabulary) -> str:
    story = sentences(accident.narrative[:_LONGEST_READ]) + sentences(accident.cause[:_LONGEST_READ])
    return vocabulary.hazards.told_of(_heading(accident).lower(), [sentence.lower() for sentence in story])


def _heading(accident: Accident) -> str:
    """The Korean register has no title of its own; its classes serve."""
    return (" ".join(accident.keywords) if accident.origin == "csi" else accident.title)[:_LONGEST_READ]


def read_report(accident: Accident, vocabulary: Vocabulary) -> Reading:
    story = accident.narrative[:_LONGEST_READ]
    spanish = accident.origin == "firm" and language_of(story) == "es"
    doubt: dict[int, float] = {}
    terms: list[str] = []
    for text, sureness in _parts(accident, story):
        for task, weight in _named(text, vocabulary, spanish, in_order=sureness >= _NEXT_DOING).items():
            doubt[task] = doubt.get(task, 1) * (1 - sureness * weight)
        terms += search_terms(text) * (3 if sureness >= _NEXT_DOING else 2 if sureness >= _OPENING else 1)
    if _AT_NIGHT.search(story):
        terms += ["night"] * 2
    hazard = hazard_of(accident, vocabulary)
    return Reading(
        tasks={task: 1 - left for task, left in doubt.items()},
        terms=[term for term in terms if term not in vocabulary.small_talk],
        hazard=hazard,
        weather=vocabulary.hazards.weather(f"{accident.title} {story} {accident.cause}".lower()),
        teaching=_teaching(accident, vocabulary.hazards.by_name[hazard].event),
    )


def _named(text: str, vocabulary: Vocabulary, spanish: bool, *, in_order: bool) -> dict[int, float]:
    """With `in_order`, the first task named is the victim's, and later ones are more likely its surroundings."""
    named: dict[int, float] = {}
    later, reached = 1.0, None
    for hit in vocabulary.find(text, spanish):
        if in_order and reached is not None and min(hit.places) > reached:
            later, reached = max(later * _EACH_LATER, 0.7), None
        task = vocabulary.tasks[hit.meaning]
        named[hit.meaning] = max(named.get(hit.meaning, 0), hit.weight * (1 if task.means else later))
        if hit.weight > HINT and not (task.means or task.place or hit.setting):
            reached = max(hit.places)
    return named


def _parts(accident: Accident, story: str) -> Iterator[tuple[str, float]]:
    yield _heading(accident), _TITLE
    yield accident.cause[:_LONGEST_READ], _OPENING
    if accident.origin != "csi":
        yield " ".join(accident.keywords), _KEYWORDS
    told = [_EMPLOYER.sub("", sentence.lower()) for sentence in sentences(story)]
    doing = [at for at, sentence in enumerate(told[:4]) if _DOING.search(sentence)][:2] or [0]
    first = doing[-1] if _NO_TASK.search(told[doing[0]] if told else "") else doing[0]
    for at, sentence in enumerate(told):
        if at in doing:
            start = verb.start() if (verb := _DOING.search(sentence)) else 0
            end = mishap.start() if verb and (mishap := _MISHAP.search(sentence, start)) else len(sentence)
            yield sentence[start:end], _FIRST_DOING if at == first else _NEXT_DOING
            yield f"{sentence[:start]} {sentence[end:]}", _KEYWORDS
        else:
            yield sentence, _OPENING if at <= doing[0] + 1 else _ELSEWHERE


def _teaching(accident: Accident, event: str) -> float:
    """From 0 to 1: a full story that names a cause and can be read aloud. A natural death teaches nothing."""
    if event == "illness":
        return 0.0
    length = len(accident.narrative.encode())  # in bytes, so that a Korean syllable counts as three letters
    fullness = min(length / 500, 1) if length <= 1500 else max(1500 / length - 0.2, 0.3)
    explained = len(accident.cause) > 10 or CAUSE.search(accident.narrative[:_LONGEST_READ].lower()) is not None
    remedied = len(accident.prevention) > 15 or bool(accident.standards)
    clear = event != UNKNOWN_HAZARD and not shouts(accident.narrative)
    return 0.4 * fullness + 0.3 * explained + 0.15 * remedied + 0.15 * clear
