"""A report's text, fit to be read aloud."""

import re

CAUSE = re.compile(
    r"\b(?:because|due to|caus(?:al|e of)|contribut\w+|failed to|(?:was|were|had|did) not (?!hospital|injur|know|surviv|respon)"
    r"|(?:wasn|weren|hadn|didn)'t|without|no (?:fall protection|guard|protect|shoring|trench box|spotter)"
    r"|un(?:guarded|protected|secured|shored|braced|supported|covered)|inadequate|improper|defective)"
)
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[ap]\.m\.)(?<!\b(?:no|mr|ms|dr|st|co)\.)(?<!\binc\.)(?<!\d\d\.\d\.)\s+", re.I
)


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(" ".join(text.split()))


def readable(text: str) -> str:
    text = " ".join(text.split())
    return " ".join(sentence.capitalize() for sentence in sentences(text)) if text.isupper() else text


def shortened(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    whole = sentences(text[:limit])[:-1]
    return " ".join(whole) if whole else text[: limit - 1].rsplit(" ", 1)[0] + "…"
