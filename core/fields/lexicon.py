"""Finds listed phrases in text, in time linear in its length."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from core.text import fold

Topic = Literal["project", "trade", "task", "weather", "client"]

NOTHING = "nothing"
"""The entry for phrases that only look like a cue, such as `rain gutter`."""
SURE, LIKELY, HINT = 3.0, 2.0, 1.0

# Each Hangul syllable or Han character is a token, so spacing and particles do not matter.
_TOKEN = re.compile(r"[a-z]+\*?|\d+|[가-힣一-鿿^$\u2600-\u27bf\U0001f300-\U0001faff]")
_FILLERS = frozenset("the a an some our those these el la los las de del un una unos unas".split())
# These, and numbers, may come inside a phrase: "driving 24 inch pipe piles".
_PASSED_OVER = frozenset(
    "inch ft foot mm new old existing last remaining big more rest nuevo nueva viejo vieja".split()
)
_LONGEST_PHRASE = 48  # characters
_CHOICE = re.compile(r"\(([^()]*)\)")
_PARTICLES = re.compile(
    r"(?:[이가은는을를도로에의와과만]|으로|에서|까지|인데|이고|이라|예요|네요|입니다|임)?(?![가-힣])"
)


class Entry(Struct, frozen=True):
    """The phrases for one class, separated by commas.

    `(a|b)` is a choice, `weld*` is any word that starts so, and a singular matches its plural. Articles are skipped.
    In Korean, `^` marks the start of a word and `$` its end, less any particle."""

    sure: str = ""
    likely: str = ""
    hint: str = ""
    implies: dict[str, str] = {}
    """Other fields, where the post leaves them open."""
    instead: dict[str, str] = {}
    """The class to take instead, by the kind of project."""

    def phrases(self) -> Iterator[tuple[str, float]]:
        for listed, weight in ((self.hint, HINT), (self.likely, LIKELY), (self.sure, SURE)):
            for phrase in listed.split(","):
                yield from ((spelled, weight) for spelled in dict.fromkeys(_spellings(phrase.strip())) if spelled)


def _spellings(phrase: str) -> list[str]:
    if not (choice := _CHOICE.search(phrase)):
        return [phrase]
    head, tail = phrase[: choice.start()], phrase[choice.end() :]
    return [spelled for option in choice[1].split("|") for spelled in _spellings(head + option + tail)]


Entries = Mapping[Topic, Mapping[str, Entry]]


class Cue(NamedTuple):
    topic: Topic
    value: str
    weight: float
    start: int
    end: int


def _is_hangul(text: str, at: int) -> bool:
    return 0 <= at < len(text) and "가" <= text[at] <= "힣"


class Lexicon:
    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        self._trie: dict[str, Any] = {}  # the key "" holds what a phrase that ends there means
        self._known: set[str] = set()
        for topic, classes in entries.items():
            for value, entry in classes.items():
                for phrase, weight in entry.phrases():
                    self._add(fold(phrase), topic, value, weight)
        self._keys = lru_cache(maxsize=50_000)(self._find_keys)

    def _add(self, phrase: str, topic: Topic, value: str, weight: float) -> None:
        node = self._trie
        for token in _TOKEN.findall(phrase.strip("^$")):
            if token not in _FILLERS:
                key = "0" if token.isdigit() else token
                self._known.add(key)
                node = node.setdefault(key, {})
        node.setdefault("", []).append((topic, value, weight, phrase[0] == "^", phrase[-1] == "$"))

    def _find_keys(self, token: str) -> tuple[str, ...]:
        if token.isdigit():
            return ("0",)
        word = token.rstrip("*")[:30]
        singulars = (
            (word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)) if len(word) > 3 else ()
        )
        stems = (word[:size] + "*" for size in range(3, len(word) + 1))
        return tuple(key for key in dict.fromkeys((word, *singulars, *stems)) if key in self._known)

    def cues(self, text: str) -> list[Cue]:
        """The cues in folded text, from left to right. A phrase inside a longer one of its topic is dropped, and so
        is one inside a project's name: a `steel mill` is no steelwork."""
        found = sorted(self._matches(text), key=lambda cue: (cue.start, -cue.end, -cue.weight))
        kept = []
        covering: dict[Topic, Cue] = {}
        for cue in found:
            if any(_hides(covering.get(topic), cue) for topic in (cue.topic, "project")):
                continue
            if cue.topic not in covering or cue.end > covering[cue.topic].end:
                covering[cue.topic] = cue
            if cue.value != NOTHING:
                kept.append(cue)
        return kept

    def _matches(self, text: str) -> Iterator[Cue]:
        begun: list[tuple[dict[str, Any], int]] = []
        for token in _TOKEN.finditer(text):
            if token[0] in _FILLERS:
                continue
            keys = self._keys(token[0])
            passed = token[0] in _PASSED_OVER or token[0].isdigit()
            waiting = [each for each in begun if token.end() - each[1] < _LONGEST_PHRASE] if passed else []
            begun.append((self._trie, token.start()))
            advanced = [(node[key], start) for node, start in begun for key in keys if key in node]
            begun = advanced + waiting
            for node, start in advanced:
                for topic, value, weight, starts_word, ends_word in node.get("", ()):
                    # Syllables from the end of one Korean word and the start of the next are no phrase.
                    if _is_hangul(text, start - 1) and (starts_word or " " in text[start : start + 2]):
                        continue
                    if not ends_word or _PARTICLES.match(text, token.end()):
                        yield Cue(topic, value, weight, start, token.end())


def _hides(outer: Cue | None, cue: Cue) -> bool:
    if outer is None or outer.end < cue.end:
        return False
    if (outer.start, outer.end) == (cue.start, cue.end):
        return outer.topic == cue.topic and outer.value in (cue.value, NOTHING)
    return outer.topic == cue.topic or (outer.value != NOTHING and cue.topic != "client")
