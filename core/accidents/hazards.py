"""The ways of getting hurt: which one a report tells of, and the rules that guard against each."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from core.locale import Language, Region

UNKNOWN_HAZARD = "other"
_FEWEST_RULES = 2


class Hazard(Struct, frozen=True, forbid_unknown_fields=True):
    """One way of getting hurt. The first hazard of each event has no `signs`, and stands for the rest of it."""

    event: str
    lesson: dict[Language, str]
    rules: dict[Region, tuple[str, ...]]
    signs: str = ""
    """A regular expression that tells it from the event's other hazards."""


class Dangers(Struct, frozen=True, forbid_unknown_fields=True):
    """Each value that is text is a regular expression over a report in lower case."""

    general: tuple[str, ...]
    events: dict[str, str]
    weather: dict[str, str]
    safeguards: dict[str, str]
    only_if: dict[str, str]
    hazards: dict[str, Hazard]


class Hazards:
    def __init__(self, dangers: Dangers) -> None:
        self.by_name = dangers.hazards
        self._general = frozenset(dangers.general)
        self._events = _compiled(dangers.events)
        self._weather = _compiled(dangers.weather)
        self._safeguards = _compiled(dangers.safeguards)
        self._only_if = _compiled(dangers.only_if)
        self._signs = _compiled({name: hazard.signs for name, hazard in self.by_name.items() if hazard.signs})
        self._usual = {hazard.event: name for name, hazard in self.by_name.items() if not hazard.signs}

    def told_of(self, heading: str, story: Sequence[str]) -> str:
        """The hazard that a report tells of, from its heading and its sentences in lower case."""
        texts = (heading, " ".join(story))
        events = (event for text in texts for event, signs in self._events.items() if signs.search(text))
        if (event := next(events, None)) is None:
            return UNKNOWN_HAZARD
        if event == "struck":  # a story names many tools and machines; only the one that struck counts
            texts = (heading, " ".join(filter(self._events[event].search, story)))
        kinds = [(name, signs) for name, signs in self._signs.items() if self.by_name[name].event == event]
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
        listed = [pair for hazard in self.by_name.values() for pair in hazard.rules.items()]
        return {
            region: frozenset(key for other, keys in listed if other == region for key in keys)
            for region in dict(listed)
        }


def _compiled(signs: Mapping[str, str]) -> dict[str, re.Pattern[str]]:
    return {name: re.compile(pattern) for name, pattern in signs.items()}
