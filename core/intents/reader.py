"""Sorts a chat message by what it is. The model is linear and needs no worker, so an emergency never waits."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from core.intents.cues import Cues, units
from core.intents.features import cue_features, wording_features
from core.intents.marks import has_question_mark
from core.intents.trouble import HARMS, Trouble, trouble_of

Kind = Literal["emergency", "question", "work", "hazard", "greeting", "thanks", "chatter", "noted"]
KINDS: tuple[Kind, ...] = get_args(Kind)

LONGEST_READ = 2000
BIAS = "#"
# A missed emergency costs far more than a false alarm, so it wins at less than even odds.
_EMERGENCY_ODDS = 0.3
# A faint alarm gives way in a message that is very plainly a question or a post: (score from which, how fast).
_QUESTION_OF_HARM, _HARMLESS_QUESTION, _PLAINLY_WORK = (5, 0.3), (5, 0.7), (4, 0.7)
_PLAIN_EMERGENCY = 2
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!\n])\s+|(?<=[。！])(?=\w)")
_ANOTHER_TIME = frozenset({"past", "if", "drill"})
_NEARLY = 4
_NODDING = "👍👌🫡✅😂🤣ㅇㅋㅎ"


@dataclass(frozen=True, slots=True)
class Intent:
    kind: Kind
    trouble: Trouble | None = None
    nearly_work: bool = field(default=False, compare=False)


def describe(text: str, cues: Cues) -> tuple[set[str], list[str]]:
    """The features of a message's first `LONGEST_READ` characters, and its cues."""
    text = text[:LONGEST_READ]
    message = units(text)
    found = cues.find(message)
    return {BIAS, *wording_features(text, message), *cue_features(text, message, found)}, found


class IntentReader:
    def __init__(self, cues: Cues, rows: Mapping[str, int], weights: NDArray[np.float32], nods: Iterable[str]) -> None:
        """`weights` has a row for each feature and a column for each kind. The first column is the log odds of an
        emergency; the others rank the remaining kinds. `nods` are the acknowledgements."""
        listed = {"".join(f"{unit} " for unit in units(nod)) for nod in nods}
        self._only_nods = re.compile(f"(?:{'|'.join(map(re.escape, filter(None, listed)))}){{0,3}}")
        self._cues = cues
        self._rows = rows
        self._weights = weights

    def _scores(self, text: str) -> tuple[NDArray[np.float32], list[str]]:
        features, cues = describe(text, self._cues)
        return self._weights[sorted(self._rows[name] for name in features if name in self._rows)].sum(axis=0), cues

    def _ends_in_an_emergency(self, text: str) -> bool:
        """A long post outweighs a last sentence that breaks it off."""
        *earlier, last = _BETWEEN_SENTENCES.split(text[:LONGEST_READ].strip())
        if not earlier or self._scores(last)[0][0] < _PLAIN_EMERGENCY:
            return False
        return _ANOTHER_TIME.isdisjoint(self._scores(earlier[-1])[1])

    def read(self, text: str) -> Intent:
        scores, cues = self._scores(text)
        alarm, question, work = scores[:3]
        asking = _HARMLESS_QUESTION if HARMS.isdisjoint(cues) else _QUESTION_OF_HARM
        plain = ((question, *asking), (work, *_PLAINLY_WORK))
        alarm -= max(0, *(rate * (score - start) for score, start, rate in plain))
        if alarm > np.log(_EMERGENCY_ODDS) or self._ends_in_an_emergency(text):
            return Intent("emergency", trouble_of(cues))
        kind = KINDS[1 + int(scores[1:].argmax())]
        if kind == "noted" and not self._is_a_nod(text):
            kind = "chatter"
        return Intent(kind, nearly_work=bool(scores[1:].max() - work < _NEARLY))

    def _is_a_nod(self, text: str) -> bool:
        """To the model "not ok" is much like "ok", and it must not get a mere nod back."""
        said = "".join(f"{unit} " for unit in units(text[:LONGEST_READ]))
        if not said:
            return any(sign in text for sign in _NODDING)
        return not has_question_mark(text) and self._only_nods.fullmatch(said) is not None
