"""Phrases sorted into classes (a victim, a fall, a time long past), so that one example teaches its whole class."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product

from core.intents.trouble import HARMS
from core.text import words

_UNIT = re.compile(r"[a-z]+|[\d.]+|\S")
_SHORTEST_MENDED = 7
_SHORTEST_SOUNDED = 5
ANY_NUMBER = "0"
# Hasty Korean types the past tense's final ㅆ as ㅅ, one code point below it.
_UNSHIFTED = {syllable: syllable - 1 for syllable in range(ord("갔"), ord("힣"), 28)}
_SAME_SOUND = (("ll", "y"), ("v", "b"), ("z", "s"), ("ce", "se"), ("ci", "si"), ("qu", "k"), ("h", ""))


def _split(text: str) -> list[str]:
    return _UNIT.findall(text.translate(_UNSHIFTED))


def units(text: str) -> list[str]:
    """Latin words, numbers, and single Korean or Chinese characters, whose spacing cannot be trusted."""
    return _split(" ".join(words(text)))


def _spell_out(pattern: str) -> Iterator[tuple[str, ...]]:
    """`not/isnt even/ breathing` stands for four phrases: a slash parts choices, and an empty choice is none."""
    slots = [[_split(choice) for choice in slot.split("/")] for slot in pattern.split()]
    return (tuple(unit for choice in choices for unit in choice) for choices in product(*slots))


def _slips(word: str) -> Iterator[str]:
    """The word with a letter dropped, doubled or swapped. Its ends stay, since they carry the tense."""
    for at in range(1, len(word) - 1):
        yield word[:at] + word[at + 1 :]
        yield word[:at] + word[at] + word[at:]
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]


def _by_ear(word: str) -> Iterator[str]:
    """The word with one sound spelt another way, as Spanish often is, or with a doubled letter single."""
    for first, second in _SAME_SOUND:
        yield word.replace(first, second, 1)
        if second:
            yield word.replace(second, first, 1)
    yield re.sub(r"(.)\1", r"\1", word)
    yield re.sub(r"ado$", "ao", re.sub(r"ing$", "in", word))


class Cues:
    def __init__(self, patterns: Iterable[Mapping[str, str]]) -> None:
        """Each mapping gives a class its patterns, parted by commas, in lower case and without accents."""
        self._classes: dict[tuple[str, ...], tuple[str, ...]] = {}
        for classes in patterns:
            for name, listed in classes.items():
                for pattern in listed.split(","):
                    for phrase in _spell_out(pattern):
                        self._classes[phrase] = (*self._classes.get(phrase, ()), name)
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(filter(None, self._classes), key=len)}
        self._known = {unit for phrase in self._classes for unit in phrase}
        grave = {unit for phrase, names in self._classes.items() if not HARMS.isdisjoint(names) for unit in phrase}
        self._meant = {
            slip: word
            for misspell, shortest in ((_slips, _SHORTEST_MENDED), (_by_ear, _SHORTEST_SOUNDED))
            for word in sorted(grave)
            if len(word) >= shortest
            for slip in misspell(word)
            if slip not in self._known
        }

    def find(self, message: Sequence[str]) -> list[str]:
        """The classes in order. A phrase hides those inside it, so "fell behind" can be kept from being a fall."""
        message = [unit if unit in self._known else self._stand_in(unit) for unit in message]
        found: list[str] = []
        covered = 0
        for at, unit in enumerate(message):
            for end in range(min(at + self._longest.get(unit, 0), len(message)), max(at, covered), -1):
                if classes := self._classes.get(tuple(message[at:end])):
                    found += dict.fromkeys(classes)
                    covered = end
                    break
        return found

    def _stand_in(self, unit: str) -> str:
        return ANY_NUMBER if unit[0].isdigit() else self._meant.get(unit, unit)
