"""What the readers of manuals share: pieces of text, and the headings that they stand under."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from adapters.sources.files import tidy
from core.asking.firm_documents import Excerpt

_MARKS = r"[•■▪●◦○□➢►·*\x80-\x9f\ue000-\uf8ff]+|[-–](?=\s)"
BULLET = re.compile(rf"(?:{_MARKS}|\(?(?:\d\d?|[a-z가나다라마바사])[.)](?=\s)|[①-⑳])\s*")
_SYMBOL = re.compile(rf"^(?:(?:{_MARKS})\s*)+")
_HAN = re.compile(r"[\u3000-\u303f一-鿿\uff00-\uffef]{2}")


class Piece(NamedTuple):
    text: str
    level: float | None = None
    """For a heading; lower for a greater one."""
    pages: tuple[int, ...] = ()
    item: bool = False


def ends_sentence(text: str) -> bool:
    return text.rstrip('"”’)）').endswith(tuple(".?!:。？！："))


def unwrap(lines: Sequence[str]) -> str:
    parts = list(lines[:1])
    for line in lines[1:]:
        joined = _HAN.match(parts[-1][-1:] + line[:1]) or re.match(r"\w-", parts[-1][-2:])
        parts.append(line if joined else f" {line}")
    return "".join(parts)


def excerpts(pieces: Iterable[Piece]) -> Iterator[Excerpt]:
    above: dict[float, str] = {}
    for piece in pieces:
        text = " ".join(tidy(piece.text).split())
        if not any(map(str.isalnum, text)):
            continue
        if piece.level is not None and len(text) < 200:
            above = {level: heading for level, heading in above.items() if level < piece.level} | {piece.level: text}
        else:
            yield Excerpt(_SYMBOL.sub("• ", text), tuple(above.values())[-3:], piece.pages, piece.item)
