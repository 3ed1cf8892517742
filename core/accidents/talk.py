"""One accident as a toolbox talk. It adds nothing that the record does not say."""

from collections import defaultdict

from msgspec import Struct

from core.accidents.index import Found
from core.accidents.prose import CAUSE, readable, sentences, shortened
from core.accidents.record import Accident
from core.accidents.report import hazard_of
from core.accidents.vocabulary import Vocabulary
from core.locale import Language, Region

LONGEST_STORY = 1500
LONGEST_NOTE = 500
_MOST_RULES = 3


class Talk(Struct, frozen=True):
    title: str
    happened: str
    why: str
    """The record's own words on the cause; empty where it gives none."""
    prevention: str
    lesson: dict[Language, str]
    """General advice for this kind of accident. It is ours, not the record's."""
    rules: tuple[str, ...]


def talk(accident: Accident, found: Found, region: Region, vocabulary: Vocabulary) -> Talk:
    hazard = vocabulary.hazards[hazard_of(accident, vocabulary)]
    story, why = readable(accident.narrative), readable(accident.cause)
    if not why:
        why = " ".join([sentence for sentence in sentences(story)[1:] if CAUSE.search(sentence.lower())][:2])
    return Talk(
        title=shortened(readable(accident.title), LONGEST_NOTE),
        happened=shortened(story, LONGEST_STORY),
        why=shortened(why, LONGEST_NOTE),
        prevention=shortened(readable(accident.prevention), LONGEST_NOTE),
        lesson=hazard.lesson,
        rules=_rules(accident, hazard.rules[region], found.rules.get(region, ()), vocabulary),
    )


def _rules(
    accident: Accident, for_hazard: tuple[str, ...], for_task: tuple[str, ...], vocabulary: Vocabulary
) -> tuple[str, ...]:
    """The hazard's rules, led by those that inspectors cited or whose safeguard the record names."""
    named = vocabulary.safeguards(f"{accident.cause} {accident.prevention}".lower())
    votes: dict[str, float] = defaultdict(float)
    for at, key in enumerate(for_hazard):
        votes[key] += 1 - 0.1 * at + (key in accident.standards) + 0.5 * (key in named)
    for at, key in enumerate(for_task):
        votes[key] += 0.3 / (1 + at) + 0.6 * (key in accident.standards)
    return tuple(sorted(votes, key=lambda key: -votes[key])[:_MOST_RULES])
