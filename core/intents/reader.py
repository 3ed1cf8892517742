"""Sorts a chat message by what it is."""

from dataclasses import dataclass
from typing import Literal, get_args

from core.intents.cues import Cues, units

Kind = Literal["emergency", "question", "work", "hazard", "greeting", "thanks", "chatter"]
Trouble = Literal[
    "fall", "shock", "buried", "air", "bleeding", "heat", "fire", "gas", "chemical", "collapse", "hanging", "general"
]


@dataclass(frozen=True, slots=True)
class Intent:
    kind: Kind
    trouble: Trouble | None = None


class IntentReader:
    def __init__(self, cues: Cues) -> None:
        self._cues = cues

    def read(self, text: str) -> Intent:
        message = units(text)
        found = set(self._cues.find(message))
        if not found & {"past", "if"}:
            for trouble in get_args(Trouble):
                if trouble in found:
                    return Intent("emergency", trouble)
        if len(message) < 6 and "?" not in text:
            for kind in ("thanks", "greeting", "chatter"):
                if kind in found:
                    return Intent(kind)
        if "?" not in text and "today" in found:
            return Intent("work")
        return Intent("question" if message else "chatter")
