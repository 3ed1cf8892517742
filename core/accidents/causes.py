"""An OSHA report's cause, by linear models over n-grams.

The classes are the eleven of Goh and Ubeynarayana (2017), and the seven broader ones of Qiao et al. (2022).
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from core.accidents.record import Accident
from core.catalogue import sayable
from core.text import terms

NAMES = {
    "falls": sayable("a fall"),
    "collapse of object": sayable("a collapse"),
    "struck by moving objects": sayable("struck by a moving object"),
    "struck by falling object": sayable("struck by a falling object"),
    "caught in/between objects": sayable("caught in or between objects"),
    "electrocution": sayable("contact with electricity"),
    "traffic": sayable("a vehicle or traffic accident"),
    "fires and explosion": sayable("a fire or explosion"),
    "exposure to chemical substances": sayable("exposure to a chemical"),
    "exposure to extreme temperatures": sayable("extreme heat or cold"),
    "2 TRANSPORTATION INCIDENTS": sayable("a vehicle or traffic accident"),
    "3 FIRES AND EXPLOSIONS": sayable("a fire or explosion"),
    "4 FALLS,SLIPS,TRIPS": sayable("a fall, slip or trip"),
    "5 EXPOSURE TO HARMFUL SUBSTANCES OR ENVIRONMENTS": sayable("exposure to something harmful"),
    "6 CONTACT WITH OBJECTS AND EQUIPMENT": sayable("contact with an object or equipment"),
}
"""Those worth saying: "others" tells a crew nothing, and two of Qiao's classes have too few reports to learn from."""

SURE_LEAD = 0.75
_TITLE_WEIGHT = 0.5
_LONGEST_READ = 10_000

Grams = tuple[Counter[int], Counter[int]]
"""Hashed words and pairs of words: the title's, and the narrative's."""


def _hashed(text: str, salt: int) -> Counter[int]:
    stems = [term for term in terms(text[:_LONGEST_READ]) if term.isalpha()]
    return Counter(crc32(gram.encode(), salt) for gram in [*stems, *map(" ".join, pairwise(stems))])


def grams(title: str, narrative: str) -> Grams:
    return _hashed(title, 1), _hashed(narrative, 0)


@dataclass(frozen=True)
class Features:
    hashes: NDArray[np.uint32]
    """Sorted."""
    rarity: NDArray[np.float32]

    def of(self, report: Grams) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
        """The positions and TF-IDF values of the known n-grams."""
        positions, values = [], []
        for counts, weight in zip(report, (_TITLE_WEIGHT, 1), strict=True):
            hashes = np.fromiter(counts, np.uint32)
            at = np.minimum(np.searchsorted(self.hashes, hashes), len(self.hashes) - 1)
            known = self.hashes[at] == hashes
            raw = ((1 + np.log(np.fromiter(counts.values(), np.float32))) * self.rarity[at])[known]
            positions.append(at[known])
            values.append(weight * raw / (np.linalg.norm(raw) or 1))
        return np.concatenate(positions), np.concatenate(values)


@dataclass(frozen=True)
class Classifier:
    classes: Sequence[str]
    features: Features
    weights: NDArray[np.float32]
    """A row for each feature, and a last one of biases."""

    def best(self, report: Grams) -> tuple[str, float]:
        """The likeliest class, and its lead over the next."""
        positions, values = self.features.of(report)
        scores = values @ self.weights[positions] + self.weights[-1]
        second, first = np.argsort(scores)[-2:]
        return self.classes[first], float(scores[first] - scores[second])


@dataclass(frozen=True)
class CauseReader:
    classifiers: Sequence[Classifier]
    """The finest first."""

    def sure_class(self, report: Grams) -> str | None:
        guesses = (classifier.best(report) for classifier in self.classifiers)
        return next((cause for cause, lead in guesses if lead >= SURE_LEAD and cause in NAMES), None)

    def name(self, accident: Accident) -> str | None:
        """In English, for `say`. None when unsure, and for reports unlike those that it learned from."""
        cause = self.sure_class(grams(accident.title, accident.narrative)) if accident.origin == "osha" else None
        return NAMES[cause] if cause else None
