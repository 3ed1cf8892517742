"""Annexes wrap their lines anywhere, so whether a space was lost is judged from how the law's articles are spaced."""

from collections import Counter
from collections.abc import Iterable

from core.text import ngrams

_CONTEXTS = ((2, 2), (2, 1), (1, 2), (1, 1))


class Spacing:
    def __init__(self, texts: Iterable[str]) -> None:
        text = "\n".join(texts)
        self._seen = Counter[str]()
        for size in range(2, 6):
            self._seen.update(ngrams(text, size))

    def _odds(self, space: str, none: str) -> float:
        return (self._seen[space] + 0.5) / (self._seen[none] + 0.5)

    def parts(self, above: str, below: str) -> bool:
        """Whether a space belongs between the end of one line and the start of the next."""
        if not above or not below:
            return False
        for before, after in _CONTEXTS:
            left, right = above[-before:], below[:after]
            if (odds := self._odds(f"{left} {right}", left + right)) != 1:
                return odds > 1
        # A pair that the articles never show: does the one end words, and the other begin them?
        last, first = above[-1], below[0]
        return self._seen[f"{last} "] * self._seen[f" {first}"] > self._seen[f" {last}"] * self._seen[f"{first} "]
