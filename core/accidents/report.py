"""What the index keeps of a report: the victim's task, the hazard, and how much it teaches."""

import re
from typing import NamedTuple

from core.accidents.phrases import tokens
from core.accidents.post import find_tasks, is_spanish
from core.accidents.prose import CAUSE, sentences
from core.accidents.record import Accident
from core.accidents.vocabulary import UNKNOWN_HAZARD, Vocabulary
from core.text import fold, terms

_LONGEST_READ = 1500
_DOING = re.compile(
    r"\b(?:was|were|been|began|while)(?: \w+ly)? (?:\w+ing|engaged|assigned|in the process)\b|중|던|위해|하다"
)
# How surely a task named in each part of a report is what the victim was doing.
_DOING_CLAUSE, _TITLE, _OPENING, _KEYWORDS, _LATER = 0.7, 0.55, 0.45, 0.3, 0.2


class Reading(NamedTuple):
    tasks: dict[int, float]
    terms: list[str]
    hazard: str
    teaching: float


def search_terms(text: str) -> list[str]:
    return tokens(text) if text.isascii() else terms(text)


def hazard_of(accident: Accident, vocabulary: Vocabulary) -> str:
    parts = (accident.title, accident.narrative[:_LONGEST_READ], accident.cause)
    return vocabulary.hazard(*(part.lower() for part in parts))


def read_report(accident: Accident, vocabulary: Vocabulary) -> Reading:
    told = sentences(accident.narrative[:_LONGEST_READ].lower())
    doing = next((at for at, sentence in enumerate(told[:3]) if _DOING.search(sentence)), 0)
    opening = " ".join(told[: doing + 2])
    keywords = " ".join(accident.keywords)
    # The Korean register's title only repeats its classes, which are the keywords.
    title = accident.cause if accident.origin == "csi" else accident.title
    parts = [(title[:_LONGEST_READ], _TITLE), (keywords, _KEYWORDS)]
    for at, sentence in enumerate(told):
        parts.append((sentence, _DOING_CLAUSE if at == doing else _OPENING if at <= doing + 1 else _LATER))
    spanish = accident.origin == "firm" and is_spanish(fold(opening))
    doubt: dict[int, float] = {}
    for text, sureness in parts:
        named = {
            hit.meaning: hit.weight for hit in sorted(find_tasks(text, vocabulary, spanish), key=lambda h: h.weight)
        }
        for task, weight in named.items():
            doubt[task] = doubt.get(task, 1) * (1 - sureness * weight)
    hazard = hazard_of(accident, vocabulary)
    return Reading(
        tasks={task: 1 - left for task, left in doubt.items()},
        terms=search_terms(f"{title} {keywords} {opening}"),
        hazard=hazard,
        teaching=_teaching(accident, vocabulary.hazards[hazard].event),
    )


def _teaching(accident: Accident, event: str) -> float:
    """From 0 to 1: a full story that names a cause and can be read aloud. A natural death teaches nothing."""
    if event == "illness":
        return 0.0
    length = len(accident.narrative.encode())  # in bytes, so that a Korean syllable counts as three letters
    fullness = min(length / 500, 1) if length <= 1600 else max(1600 / length, 0.5)
    explained = len(accident.cause) > 10 or CAUSE.search(accident.narrative[:_LONGEST_READ].lower()) is not None
    remedied = len(accident.prevention) > 15 or bool(accident.standards)
    clear = event != UNKNOWN_HAZARD and not accident.narrative.isupper()
    return 0.4 * fullness + 0.3 * explained + 0.15 * remedied + 0.15 * clear
