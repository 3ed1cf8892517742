"""How far the sites of past accidents agree with today's."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from core.fields.taxonomy import Fields, stated
from core.search import Scores

_WITHIN = {"temperature_c": 3.0, "humidity_pct": 10.0, "bid_ratio_pct": 3.0, "progress_pct": 10.0}
_WITHIN_A_FACTOR = {"cost": 1.6, "workers": 1.8, "period_days": 1.25}
_NEARLY = np.float32(0.8)


class Sites:
    """The fields of every accident: for each field its distinct values, and which of them each accident has."""

    def __init__(self, sites: Sequence[Fields]) -> None:
        self._size = len(sites)
        self._values: dict[str, list[str | float | None]] = {}
        self._codes: dict[str, NDArray[np.int32]] = {}
        for name in dict.fromkeys(name for site in sites for name in stated(site)):
            known: dict[str | float | None, int] = {None: 0}
            self._codes[name] = np.array([known.setdefault(site.get(name), len(known)) for site in sites], np.int32)
            self._values[name] = list(known)
        self._numbers = {
            name: np.array(values, float)
            for name, values in self._values.items()
            if name in _WITHIN or name in _WITHIN_A_FACTOR
        }

    def fields(self, at: int) -> Fields:
        return {name: self._values[name][code] for name, codes in self._codes.items() if (code := codes[at])}

    def agreement(self, fields: Fields) -> Scores:
        """For each accident, how many of these fields it shares. A number that is only near counts a little less."""
        total = np.zeros(self._size, np.float32)
        for name, value in stated(fields).items():
            if name in self._codes:
                total += self._likeness(name, value).take(self._codes[name])
        return total

    def shared(self, at: int, fields: Fields) -> tuple[str, ...]:
        return tuple(
            name
            for name, value in stated(fields).items()
            if name in self._codes and self._likeness(name, value)[self._codes[name][at]]
        )

    def _likeness(self, name: str, value: str | float | None) -> Scores:
        if not isinstance(value, int | float) or name not in self._numbers:
            return np.array([known == value for known in self._values[name]], np.float32)
        numbers = self._numbers[name]
        if name in _WITHIN:
            near = abs(numbers - value) <= _WITHIN[name]
        else:
            near = (numbers <= value * _WITHIN_A_FACTOR[name]) & (value <= numbers * _WITHIN_A_FACTOR[name])
        return np.where(numbers == value, np.float32(1), near * _NEARLY)
