"""Finds listed phrases in running text, in any of the four languages.

A phrase is a few slots that stand near each other, in any order: `set|fly truss|rafter` finds "flying the last
trusses" and "rafters get set". `|` parts a slot's choices, and `-` joins words that must stand in a row. A leading `~`
marks a mere hint. Korean and Chinese are matched by character, so particles and spacing do not matter.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from core.text import ngrams, stem, words

HINT = 0.4
"""The weight of a hint, and of a phrase inside a longer one: "crane" in "crane mats"."""
# How many tokens may stand between two slots: in the order listed, and in the other order.
_REACH, _REACH_IN_CHARACTERS = (5, 3), (11, 8)
_PLACING = frozenset("in on at near from behind under beneath along onto into off over through against past".split())
_ARTICLES = frozenset("a an the".split())

# Stemming would turn each of these trades or parts into an everyday word: "siding" into "side".
_KEPT_WHOLE = frozenset(
    "siding flooring roofing footing framing piling decking shoring lighting boring building landing opening coating "
    "lining grading clearing plumbing heating cooling flashing milling sheeting lagging racking railing casing "
    "forming signing bracing blocking flagging taping driver mixer planer roller finisher trimmer generator "
    "excavator elevator insulator conveyor compactor transformer connector tower pointing stocking finishing "
    "felling ripping compacting fueling coring stripe striping gutter paver loader grader trencher blaster sweeper "
    "heater breaker scraper footer header pumper nailer grinder welder dozer cleaner planter hoarding netting "
    "unitized transite explosive rigging staking surveying locate architectural primarie mechanic carpet drywaller "
    "vaulted levee tala talar talando talamo puntear punteando "
    "cono hoyo para pared sonido moho monten presa puesta pasa casa dano rebar "
    "losa solar barro cerca cola puerto lona pipa mano poste teja vivo olla".split()
)


@lru_cache(maxsize=100_000)
def _tokens_of(word: str, language: str) -> tuple[str, ...]:
    if not word.isascii():
        return tuple(word)
    singular = word.removesuffix("s")
    return (singular if singular in _KEPT_WHOLE else stem(word, language),)


def tokens(text: str, language: str = "english") -> list[str]:
    return [token for word in words(text) for token in _tokens_of(word, language)]


def search_terms(text: str) -> list[str]:
    """Stems, and pairs of Korean or Chinese characters."""
    return [
        term
        for word in words(text)
        if word.isalpha()
        for term in (_tokens_of(word, "english") if word.isascii() else ngrams(word, 2))
    ]


class Hit(NamedTuple):
    meaning: int
    weight: float
    places: frozenset[int]
    setting: bool
    """It only says where something was, or what was taken out: "behind the boiler"."""


class _Phrase(NamedTuple):
    meaning: int
    weight: float
    slots: tuple[int, ...]


class Phrases:
    def __init__(self, listed: Iterable[tuple[int, str]], language: str = "english") -> None:
        """`listed` pairs each phrase with the number of what it means."""
        self._language = language
        self._slots_of: dict[tuple[str, ...], list[int]] = defaultdict(list)
        self._lengths: dict[str, set[int]] = defaultdict(set)
        self._ending_in: dict[int, list[_Phrase]] = defaultdict(list)
        slots: dict[str, int] = {}
        for meaning, phrase in listed:
            numbers = tuple(slots.setdefault(slot, len(slots)) for slot in phrase.lstrip("~").split())
            self._ending_in[numbers[-1]].append(_Phrase(meaning, HINT if phrase[0] == "~" else 1.0, numbers))
        for slot, number in slots.items():
            for choice in {tuple(tokens(choice, language)) for choice in slot.split("|")}:
                self._slots_of[choice].append(number)
                self._lengths[choice[0]].add(len(choice))

    def knows(self, token: str) -> bool:
        return token in self._lengths

    def find(self, text: str) -> list[Hit]:
        written = words(text)
        by_word = [_tokens_of(word, self._language) for word in written]
        said = list(chain.from_iterable(by_word))
        # A run of characters may cross a space only from the start of a word: 비계 is not in "장비 계획".
        room = [len(word) - at if at else len(said) for word in by_word for at in range(len(word))]
        spans: dict[int, list[range]] = defaultdict(list)
        for at, token in enumerate(said):
            for length in self._lengths.get(token, ()):
                if length <= min(room[at], len(said) - at):
                    for slot in self._slots_of.get(tuple(said[at : at + length]), ()):
                        spans[slot].append(range(at, at + length))
        hits = [
            Hit(
                phrase.meaning,
                phrase.weight * _tightness(places, anchor, said),
                places,
                len(phrase.slots) == 1 and _is_placed(written, said, anchor[0]),
            )
            for slot, anchors in spans.items()
            for phrase in self._ending_in.get(slot, ())
            if phrase.slots[0] in spans
            for anchor in anchors
            if (places := _gather(phrase, anchor, spans, _REACH if said[anchor[0]].isascii() else _REACH_IN_CHARACTERS))
        ]
        return [hit._replace(weight=hit.weight * HINT) if _is_inside_another(hit, hits) else hit for hit in hits]


def around(hit: Hit, text: str) -> tuple[str, str]:
    """The words before a hit in `text`, and those after it."""
    pieces = [
        piece for word in words(text) for piece in ([f" {word}"] if word.isascii() else [f" {word[0]}", *word[1:]])
    ]
    first = min(hit.places)
    return "".join(pieces[:first]) + " " * pieces[first].startswith(" "), "".join(pieces[max(hit.places) + 1 :])


def _gather(phrase: _Phrase, anchor: range, spans: dict[int, list[range]], reach: tuple[int, int]) -> frozenset[int]:
    """The places of all of the phrase's words around `anchor`, its last slot, or none."""
    places = set(anchor)
    for slot in phrase.slots[:-1]:
        near = [
            span
            for span in spans.get(slot, ())
            if anchor.start - span.stop <= reach[0] and span.start - anchor.stop <= reach[1] and places.isdisjoint(span)
        ]
        if not near:
            return frozenset()
        places.update(min(near, key=lambda span: abs(span.start - anchor.start)))
    return frozenset(places)


def _tightness(places: frozenset[int], anchor: range, said: list[str]) -> float:
    """Words that stand apart, or in the other order, belong together less surely."""
    between = max(places) - min(places) + 1 - len(places)
    if not said[anchor[0]].isascii():
        return 1 - 0.02 * between
    return 1 - 0.06 * max(between - 1, 0) - 0.1 * (max(places) > anchor[-1]) * min(between, 2)


def _is_placed(written: list[str], said: list[str], at: int) -> bool:
    if len(written) != len(said):  # Korean or Chinese, whose places are not words
        return False
    before = written[max(at - 4, 0) : at][::-1]
    if any(word.startswith(("remov", "demoli", "dismantl")) for word in before):
        return True
    article = next((nth for nth, word in enumerate(before[:2]) if word in _ARTICLES), None)
    if article is None:
        return False
    preposition, verb = [*before[article + 1 :], "", ""][:2]
    return preposition in _PLACING and not (preposition in ("on", "off") and verb.startswith(("work", "start", "tear")))


def _is_inside_another(hit: Hit, hits: list[Hit]) -> bool:
    return any(other.weight > HINT and hit.places < other.places for other in hits)
