"""Construction tasks and hazards, in the words of foremen and of reports."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from msgspec import Struct

from core.accidents.phrases import Phrases, search_terms
from core.errors import BadInput
from core.locale import Language, Region

UNKNOWN_HAZARD = "other"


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
    hazards: tuple[str, ...]
    """Most typical first."""
    like: tuple[str, ...] = ()
    """Tasks whose accidents serve where this one has none."""
    means: bool = False
    """A way of reaching or moving the work, such as a ladder. It yields to the work itself."""


class Dangers(Struct, frozen=True, forbid_unknown_fields=True):
    """Each value that is text is a regular expression over a report in lower case."""

    events: dict[str, str]
    weather: dict[str, str]
    safeguards: dict[str, str]
    only_if: dict[str, str]
    hazards: dict[str, Hazard]


class Vocabulary:
    def __init__(
        self, tasks: Iterable[Task], dangers: Dangers, small_talk: Iterable[str], given_names: Iterable[str]
    ) -> None:
        self.tasks = tuple(tasks)
        self.hazards = dangers.hazards
        self.small_talk = frozenset(term for word in small_talk for term in search_terms(word))
        self.given_names = frozenset(given_names)
        self.number = {task.id: at for at, task in enumerate(self.tasks)}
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

    def hazard(self, *texts: str) -> str:
        """The hazard that a report tells of. `texts` are its parts in lower case, the most telling first."""
        events = (event for text in texts for event, signs in self._events.items() if signs.search(text))
        if (event := next(events, None)) is None:
            return UNKNOWN_HAZARD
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

    @cached_property
    def rule_keys(self) -> dict[Region, frozenset[str]]:
        listed = [pair for hazard in self.hazards.values() for pair in hazard.rules.items()]
        return {
            region: frozenset(key for other, keys in listed if other == region for key in keys)
            for region in dict(listed)
        }


def _compiled(signs: Mapping[str, str]) -> dict[str, re.Pattern[str]]:
    return {name: re.compile(pattern) for name, pattern in signs.items()}
