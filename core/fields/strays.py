"""Numbers that no pattern explains, given to the open field whose topic is spoken of nearest to them."""

import re
from collections.abc import Collection, Iterator

from core.fields.measures import Groups, groups_of
from core.fields.patterns import Patterns

_SHARES = ("humidity_pct", "bid_ratio_pct", "progress_pct")
_REACH = 48  # characters
_PLAUSIBLE = {"temperature_c": (0, 120), "humidity_pct": (5, 100), "bid_ratio_pct": (50, 100), "workers": (1, 3000)}


class Strays:
    def __init__(self, context: Patterns, topics: Patterns) -> None:
        self._context, self._topics = context, topics

    def read(self, text: str, free: str, before: str, known: Collection[str]) -> Iterator[tuple[str, Groups]]:
        """`free` is the clause `text` less the words that patterns took, and `before` is the clause before it."""
        for stray in self._context["stray"].finditer(text):
            if free[stray.start("n")] == text[stray.start("n")] and (field := self._field(stray, before, known)):
                yield field, {**groups_of(stray), "part": ""}  # stray headcounts add up

    def _field(self, stray: re.Match[str], before: str, known: Collection[str]) -> str | None:
        text, at = stray.string, stray.start("n")
        fields = [field for field in self._topics if _fits(field, stray) and field not in known]
        if "workers" in fields and self._context["posted"].match(text, stray.end()):
            return "workers"
        nearby = [
            (min(abs(word.start() - at), abs(word.end() - at)), field)
            for field in fields
            for word in self._topics[field].finditer(text, max(at - _REACH, 0), at + _REACH)
        ]
        if nearby:
            return min(nearby)[1]
        usual = "progress_pct" if stray["percent"] and "progress_pct" in fields else None
        if self._context["number_alone"].fullmatch(text):
            return next((field for field in fields if self._topics[field].search(before)), usual)
        return usual


def _fits(field: str, stray: re.Match[str]) -> bool:
    if stray["minus"] and field != "temperature_c":
        return False
    if (stray["percent"] and field not in _SHARES) or (field == "workers" and "." in stray["n"]):
        return False
    least, most = _PLAUSIBLE.get(field, (2, 100))
    return least <= float(stray["n"]) <= most
