"""Construction tasks and hazards, in the words of foremen and of reports."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain

from msgspec import Struct

from core.accidents.likeness import Likeness
from core.accidents.phrases import HINT, Hit, Phrases, search_terms
from core.accidents.telling import Bridge
from core.errors import BadInput
from core.fields.patterns import Patterns
from core.locale import Language, Region
from core.text import words

UNKNOWN_HAZARD = "other"

_ONLY_THE_SETTING = 0.6
_COMMONEST_CUE = 30
_FEWEST_RULES = 2


class Hazard(Struct, frozen=True, forbid_unknown_fields=True):
    """One way of getting hurt. The first hazard of each event has no `signs`, and stands for the rest of it."""

    event: str
    lesson: dict[Language, str]
    rules: dict[Region, tuple[str, ...]]
    signs: str = ""
    """A regular expression that tells it from the event's other hazards."""


class Task(Struct, frozen=True):
    id: str
    trade: str
    label: dict[Language, str]
    phrases: dict[Language, tuple[str, ...]]
    cues: dict[Language, tuple[str, ...]]
    """Its tools, materials and slang. One says little; several together name the task."""
    hazards: tuple[str, ...]
    """Most typical first."""
    examples: tuple[str, ...] = ()
    """How foremen speak of it, in any language."""
    like: tuple[str, ...] = ()
    """Tasks whose accidents serve where this one has none."""
    means: bool = False
    """A way of reaching or moving the work, such as a ladder. It yields to the work itself."""
    place: bool = False
    """Being there is the task: "in a trench" counts in full, where "on a carpet" does not."""


class Dangers(Struct, frozen=True, forbid_unknown_fields=True):
    """Each value that is text is a regular expression over a report in lower case."""

    general: tuple[str, ...]
    events: dict[str, str]
    weather: dict[str, str]
    safeguards: dict[str, str]
    only_if: dict[str, str]
    hazards: dict[str, Hazard]


class Vocabulary:
    def __init__(
        self,
        tasks: Iterable[Task],
        dangers: Dangers,
        grammar: Patterns,
        small_talk: Iterable[str],
        given_names: Iterable[str],
        telling: Mapping[str, Mapping[str, str]],
    ) -> None:
        self.tasks = tuple(tasks)
        self.grammar = grammar
        self.hazards = dangers.hazards
        self.small_talk = frozenset(term for word in small_talk for term in search_terms(word))
        self.bridge = Bridge(telling, self.small_talk)
        self.given_names = frozenset(given_names)
        self.number = {task.id: at for at, task in enumerate(self.tasks)}
        self._general = frozenset(dangers.general)
        self._events = _compiled(dangers.events)
        self._weather = _compiled(dangers.weather)
        self._safeguards = _compiled(dangers.safeguards)
        self._only_if = _compiled(dangers.only_if)
        self._signs = _compiled({name: hazard.signs for name, hazard in self.hazards.items() if hazard.signs})
        self._usual = {hazard.event: name for name, hazard in self.hazards.items() if not hazard.signs}
        for task in self.tasks:
            if unknown := (set(task.hazards) - self.hazards.keys()) | (set(task.like) - self.number.keys()):
                raise BadInput(f"The task {task.id} names {', '.join(sorted(unknown))}, which is not listed.")

    def _listed(self, *languages: Language) -> Iterator[tuple[int, str]]:
        for at, task in enumerate(self.tasks):
            yield from ((at, phrase) for language in languages for phrase in task.phrases[language])

    @cached_property
    def phrases(self) -> Phrases:
        """English, Korean and Chinese, which cannot be mistaken for each other."""
        return Phrases(self._listed("en", "ko", "zh"))

    @cached_property
    def spanish_phrases(self) -> Phrases:
        return Phrases(self._listed("es"), "spanish")

    @cached_property
    def likeness(self) -> Likeness:
        examples = [[*task.label.values(), *task.examples] for task in self.tasks]
        listed = [" ".join(chain(*task.phrases.values(), *task.cues.values())) for task in self.tasks]
        return Likeness(examples, listed, self.small_talk)

    @cached_property
    def _cues(self) -> tuple[Phrases, Phrases, list[list[int]]]:
        listed: dict[tuple[bool, str], set[int]] = defaultdict(set)
        for at, task in enumerate(self.tasks):
            for language, cues in task.cues.items():
                # The halves of a phrase are cues too, for when they stand too far apart to match it.
                halves = (phrase.replace("|", " ").split() for phrase in task.phrases[language] if " " in phrase)
                for cue in chain(cues, *halves):
                    listed[language == "es", "-".join(words(cue))].add(at)
        tasks_of = {
            cue: sorted(tasks) for cue, tasks in listed.items() if len(tasks) <= _COMMONEST_CUE and len(cue[1]) > 1
        }
        others = Phrases((at, cue) for at, (spanish, cue) in enumerate(tasks_of) if not spanish)
        spanish = Phrases(((at, cue) for at, (spanish, cue) in enumerate(tasks_of) if spanish), "spanish")
        return others, spanish, list(tasks_of.values())

    def cues(self, text: str, spanish: bool) -> dict[int, set[int]]:
        """The tasks that each cue in the text points to, by a number for the cue."""
        others, in_spanish, tasks_of = self._cues
        by_place: dict[frozenset[int], list[int]] = defaultdict(list)  # "plank" and "planking" are one cue
        for hit in (in_spanish if spanish else others).find(text):
            by_place[hit.places].append(hit.meaning)
        return {min(cues): {task for cue in cues for task in tasks_of[cue]} for cues in by_place.values()}

    def find(self, text: str, spanish: bool) -> list[Hit]:
        """Tasks in the order of the text. Spanish speakers borrow English names, which count where Spanish has none."""
        hits = self.phrases.find(text)
        if spanish:
            own = self.spanish_phrases.find(text)
            taken = {place for hit in own if hit.weight > HINT for place in hit.places}
            hits = own + [hit for hit in hits if taken.isdisjoint(hit.places)]
        for at, hit in enumerate(hits):
            if hit.setting and not (self.tasks[hit.meaning].means or self.tasks[hit.meaning].place):
                hits[at] = hit._replace(weight=hit.weight * _ONLY_THE_SETTING)
        return sorted(hits, key=lambda hit: min(hit.places))

    def is_everyday(self, word: str) -> bool:
        """A word of the trade or of small talk, and so hardly a name."""
        return any(term in self.small_talk or self.phrases.knows(term) for term in search_terms(word))

    def hazard(self, heading: str, story: Sequence[str]) -> str:
        """The hazard that a report tells of, from its heading and its sentences in lower case."""
        texts = (heading, " ".join(story))
        events = (event for text in texts for event, signs in self._events.items() if signs.search(text))
        if (event := next(events, None)) is None:
            return UNKNOWN_HAZARD
        if event == "struck":  # a story names many tools and machines; only the one that struck counts
            texts = (heading, " ".join(filter(self._events[event].search, story)))
        kinds = [(name, signs) for name, signs in self._signs.items() if self.hazards[name].event == event]
        return next((name for text in texts for name, signs in kinds if signs.search(text)), self._usual[event])

    def safeguards(self, text: str) -> set[str]:
        """The keys of the rules whose safeguard the text names."""
        return {key for key, signs in self._safeguards.items() if signs.search(text)}

    def weather(self, text: str) -> set[str]:
        """The kinds of weather that had a part in the report."""
        return {kind for kind, signs in self._weather.items() if signs.search(text)}

    def applies(self, key: str, text: str) -> bool:
        """False for a narrow rule, such as one on masonry walls, whose subject the text never names."""
        return key not in self._only_if or self._only_if[key].search(text) is not None

    def fittest(self, votes: Mapping[str, float], most: int) -> tuple[str, ...]:
        """The rules with the most votes. A general duty serves only to make up two."""
        ranked = sorted(votes, key=lambda key: (key in self._general, -votes[key]))[:most]
        return tuple(key for at, key in enumerate(ranked) if at < _FEWEST_RULES or key not in self._general)

    @cached_property
    def rule_keys(self) -> dict[Region, frozenset[str]]:
        listed = [pair for hazard in self.hazards.values() for pair in hazard.rules.items()]
        return {
            region: frozenset(key for other, keys in listed if other == region for key in keys)
            for region in dict(listed)
        }


def _compiled(signs: Mapping[str, str]) -> dict[str, re.Pattern[str]]:
    return {name: re.compile(pattern) for name, pattern in signs.items()}
