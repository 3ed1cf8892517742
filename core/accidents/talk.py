"""One accident as a toolbox talk. It adds nothing that the record does not say."""

from msgspec import Struct

from core.accidents.hazards import Hazards
from core.accidents.index import Found
from core.accidents.privacy import anonymous
from core.accidents.prose import CAUSE, readable, sentences, shortened
from core.accidents.record import Accident
from core.accidents.report import hazard_of
from core.accidents.vocabulary import Vocabulary
from core.locale import Language, Region

LONGEST_STORY = 1500
LONGEST_NOTE = 500
_LONGEST_READ = 10_000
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
    hazard = vocabulary.hazards.by_name[hazard_of(accident, vocabulary)]
    parts = [part[:_LONGEST_READ] for part in (accident.title, accident.narrative, accident.cause, accident.prevention)]
    title, story, why, prevention = map(readable, anonymous(parts, vocabulary, accident.names))
    if not why:
        why = " ".join([sentence for sentence in sentences(story)[1:] if CAUSE.search(sentence.lower())][-2:])
    return Talk(
        title=shortened(title, LONGEST_NOTE),
        happened=shortened(story, LONGEST_STORY),
        why=shortened(why, LONGEST_NOTE),
        prevention=shortened(prevention, LONGEST_NOTE),
        lesson=hazard.lesson,
        rules=_rules(accident, hazard.rules[region], found.rules.get(region, ()), vocabulary.hazards),
    )


def _rules(
    accident: Accident, for_hazard: tuple[str, ...], for_task: tuple[str, ...], hazards: Hazards
) -> tuple[str, ...]:
    """The hazard's rules, led by those cited after this accident or similar ones, or whose safeguard it names."""
    remedy = f"{accident.cause} {accident.prevention}".lower()
    subject = f"{accident.title} {accident.narrative} {remedy} {' '.join(accident.keywords)}".lower()
    named = hazards.safeguards(remedy)
    votes = {
        key: -0.2 * at + 0.7 * (key in accident.standards) + 0.3 * (key in named) + 0.15 * (key in for_task)
        for at, key in enumerate(for_hazard)
        if key in accident.standards or hazards.applies(key, subject)
    }
    return hazards.fittest(votes, _MOST_RULES)
