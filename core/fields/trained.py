"""The heads that `tailgate train fields` learns from the Korean register, over the encoder trained with them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

import numpy as np

from core.fields.heads import Head
from core.fields.taxonomy import Fields
from core.models import Embed, Vectors

NOT_STATED = "not stated"
SURE = 0.95
_MOST_PIECES = 18
_HANGUL = re.compile("[가-힣]")


@dataclass(frozen=True)
class TrainedHeads:
    by_field: Mapping[str, Head]

    def likeliest(self, vectors: Vectors, least: float = 0) -> dict[str, str]:
        """For each field, the class that any piece of one text names most surely."""
        found = {}
        for field, head in self.by_field.items():
            chances = head.chances(vectors)
            named = [(row.max(), head.classes[int(np.argmax(row))]) for row in chances]
            chance, value = max((each for each in named if each[1] != NOT_STATED), default=(0, NOT_STATED))
            found[field] = value if chance >= least else NOT_STATED
        return found

    async def read(self, pieces: Iterable[str], embed: Embed) -> Fields:
        """Only what it is sure of, and only from Korean."""
        korean = list(islice(filter(_HANGUL.search, pieces), _MOST_PIECES))
        found = self.likeliest(await embed(korean), SURE) if korean else {}
        return {name: int(value) if name == "month" else value for name, value in found.items() if value != NOT_STATED}
