"""A post in clauses, each marked by whether it speaks of today."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from core.fields.numerals import in_digits
from core.fields.patterns import Patterns
from core.fields.spelling import respelled
from core.text import fold

LONGEST_POST = 8000
"""Characters. The rest of a longer post is not read."""

_BEFORE_FOLDING = str.maketrans({"º": "°", "˚": "°", "，": ", ", "−": "-", "–": "-", "～": "~", "〜": "~", "’": "'"})
_TOPIC_MARKS = ("은", "는", "到", "至")
_MILLIONS = re.compile(
    r"(?<![\w.$-])(?!3M [a-z])(\d{1,3}(?:\.\d\d?)?)(?:M|(?<=\.\d)MM|(?<=\.\d\d)MM)\b"
    r"(?! (?:deep|high|tall|long|wide|up|down|of|de|x|trench|pipe)\b)"
)  # a capital M is seldom metres
_NOISE = re.compile(r"https?://\S+|<[@#!][^>\s]{0,80}>|\*|[\ufe0f\u200d♂♀\U0001f3fb-\U0001f3ff]")
_LIKE_YESTERDAY = re.compile(  # names another day, but speaks of today
    r"\b(?:same as|like|than|igual que|como) (?:yesterday|ayer)\b ?|[和跟]昨天一样"
    r"|어제(?:(?:[랑와과]|하고) ?(?:똑?같|동일|비슷)[가-힣]*|보다|처럼) ?"
)
_EMOJI_NAME = re.compile(r":([a-z][a-z_]{1,40}):")
_SENTENCE = re.compile(r"[\n;!?。|•]+|(?<!\bdeg)(?<!approx)(?<!\btemp)(?<!\bno)(?<!\b[ap]\.m)\.+(?=\s|$|[가-힣]{2})")


class Clause(NamedTuple):
    text: str
    today: bool = True
    """False when it speaks of another day."""
    stressed: bool = False
    """It says "today" or "actually" outright."""


def plain(text: str) -> str:
    """Folded and respelled, with numbers in digits and single spaces."""
    text = text[:LONGEST_POST]
    text = _MILLIONS.sub(r"\1 million", text) if not re.search("[가-힣一-鿿]", text) else text
    text = _NOISE.sub(" ", fold(text.translate(_BEFORE_FOLDING))[:LONGEST_POST])
    text = _EMOJI_NAME.sub(lambda name: f" {name[1].replace('_', ' ')} ", text)
    return in_digits(_LIKE_YESTERDAY.sub("", respelled(re.sub(r"[^\S\n]+", " ", text))))


def clauses(text: str, patterns: Patterns) -> list[Clause]:
    """`text` is plain. A day named at the head of a clause holds until the sentence ends or another is named;
    a heading such as `Tomorrow:` holds for the lines under it."""
    found = []
    heading: str | None = None
    for sentence in _SENTENCE.split(text):
        held = heading
        for part in patterns["clause_break"].split(sentence):
            for piece, day in _by_day(part.strip(), patterns):
                when = day.lastgroup if day else held
                found.append(Clause(piece, when not in ("other", "owner"), when == "today"))
                if day:
                    leads = (len(piece[: day.start()].split()) <= 1 and day.end() < len(piece)) or day[0] == piece
                    held = when if leads and when != "owner" and not patterns["finished"].search(piece) else None
                    if not piece[: day.start()].strip("-# ") and piece[day.end() :].strip() == ":":
                        heading = when
                    elif when == "today":
                        heading = None
    return found


def _by_day(part: str, patterns: Patterns) -> Iterator[tuple[str, re.Match[str] | None]]:
    """Cuts a run-on such as `poured yesterday stripping today` so that each piece names one day."""
    days = list(patterns["day"].finditer(part))
    cuts = {0, len(part)}
    trailing = bool(days) and days[0][0].isascii() and len(part[: days[0].start()].split()) > 0
    trailing = trailing and len(part[days[-1].end() :].split()) <= 1
    for before, day in zip([None, *days], days, strict=False):
        if day.lastgroup == "owner":  # "yesterday's pour" dates only its own words
            cuts |= {day.start(), day.end()}
        elif before and before.lastgroup not in (day.lastgroup, "owner"):
            cuts.add(before.end() if trailing else day.start())
        elif not day[0].isascii() and day.lastgroup == "other":
            # Korean and Chinese date what follows, unless it is the topic that is put off.
            cuts.add(0 if part[: day.start()].rstrip().endswith(_TOPIC_MARKS) else day.start())
    for start, end in pairwise(sorted(cuts)):
        if piece := part[start:end].strip():
            yield piece, patterns["day"].search(piece)
