"""What sort of emergency it is, which decides the first steps."""

from collections.abc import Collection
from typing import Literal

Trouble = Literal[
    "fall", "shock", "buried", "air", "bleeding", "heat", "fire", "gas", "chemical", "collapse", "hanging", "general"
]

HARMS = frozenset("fall shock buried air bleeding heat fire gas chemical collapse lifeless hanging struck hurt".split())

_DOWN = "collapse lifeless unwell air"
# The first row that fits wins; a row fits when the message has a cue from each of its groups.
# What could also kill a rescuer comes first.
_SIGNS: tuple[tuple[Trouble, *tuple[str, ...]], ...] = (
    ("shock", "shock"),
    ("buried", "buried"),
    ("buried", "soil", "wreck struck"),
    ("air", "confined fuel", _DOWN),
    ("hanging", "hanging"),
    ("chemical", "substance", "chemical"),
    ("fire", "fire"),
    ("gas", "gas"),
    ("shock", "wire", "collapse lifeless"),
    ("collapse", "lifeless"),
    ("heat", "heat"),
    ("heat", "hot", _DOWN),
    ("hanging", "harness", "fall collapse"),
    ("general", "struck"),
    ("fall", "fall"),
    ("bleeding", "bleeding"),
    ("air", "air"),
    ("air", "confined"),
    ("chemical", "substance chemical"),
    ("fall", "drop", "collapse hurt"),
    ("collapse", "collapse"),
    ("buried", "soil"),
    ("shock", "wire"),
    ("hanging", "harness"),
    ("bleeding", "wound"),
    ("gas", "fuel"),
    ("fire", "blaze"),
    ("heat", "hot"),
    ("fall", "drop"),
    ("collapse", "vital"),
)


def trouble_of(cues: Collection[str]) -> Trouble:
    for trouble, *groups in _SIGNS:
        if all(any(name in cues for name in group.split()) for group in groups):
            return trouble
    return "general"
