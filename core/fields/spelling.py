"""Mends thumb-typed slips in the words that readings turn on."""

import re
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

# Only words with no everyday neighbour: "framing" is one slip from "farming", so it is not here.
_WORDS = """degrees humidity temperature percent million workers progress overcast cloudy drizzle tomorrow yesterday
concrete scaffold scaffolding apartment apartments warehouse hospital electrical excavation excavating demolition
waterproofing insulation foundation asphalt drywall sheetrock formwork masonry shingles trusses conduit plumbing
installing backfill highway tunnel school trabajadores humedad temperatura lloviendo nublado andamio
tablaroca""".split()
_LONG_WORD = re.compile(r"(?<![a-z])[a-z]{5,15}(?![a-z])")
_REAL = frozenset({"mullion", "millon", "singles"})


@lru_cache(maxsize=20_000)
def _mended(word: str) -> str:
    near = process.extractOne(word, _WORDS, scorer=OSA.distance, score_cutoff=1)
    if not near or word in _REAL:
        return word
    meant: str = near[0]
    another_form = word[:-1] == meant or meant in (word + "s", word + "y") or word[:-1] == meant[:-1]
    return word if another_form or word[0] != meant[0] else meant


def respelled(text: str) -> str:
    """`text` is folded."""
    return _LONG_WORD.sub(lambda word: _mended(word[0]), text)
