"""A report's text, fit to be read aloud."""

import html
import re

CAUSE = re.compile(
    r"\b(?:because|causal|cause of the (?:accident|incident|collapse|fall)|contribut(?:ed|ing) |failed to"
    r"|(?:was|were|had|did) not "
    r"(?!hospital|injur|know|surviv|respon|breath|admit|hurt|serious|determin|provided in|witness)"
    r"|(?:wasn|weren|hadn|didn)'t|without (?!incident|injury|success|warning|hospital)"
    r"|no (?:fall protection|guard|protect|shoring|trench box|spotter|cave-in)"
    r"|un(?:guarded|protected|secured|shored|braced|supported|covered)"
    r"|lack(?:ed|ing| of)|inadequate|improper|defective)"
)
"""Words, in lower case, with which a report says what was wrong."""

_ABBREVIATIONS = "a.m p.m no mr mrs ms dr st co inc ft in lb lbs approx dia mfg u.s".split()
_STOP = re.compile(r"[.!?][\"')]?(?= [A-Z가-힣¿])|。")
_CAPITALISED = re.compile(
    r"\b(?:january|february|march|april|may(?= \d)|june|july|august|september|october|november|december"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|employees?(?= (?:#|no\.))|mrs?|dr|inc|john deere|caterpillar)\b"
)
_INITIALISMS = re.compile(
    r"\b(?:osha|cpr|pvc|hvac|gfci|rops|ppe|ems|emt|ansi|cfr|jlg|lpg?|tv|ac|dc|i(?=[ ,])|[a-z]{1,3}-?\d[a-z\d]*)\b",
    re.IGNORECASE,
)


def sentences(text: str) -> list[str]:
    text = " ".join(text.split())
    found, start = [], 0
    for stop in _STOP.finditer(text):
        word = text[max(stop.start() - 8, 0) : stop.start()].rpartition(" ")[2].lstrip("-0123456789").lower()
        in_date = not word and not text[stop.end() + 1 : stop.end() + 2].isascii()  # 2022. 8. 18. 오전
        if not (word in _ABBREVIATIONS or in_date or (len(word) == 1 and word.isascii() and word.isalpha())):
            found.append(text[start : stop.end()].strip())
            start = stop.end()
    return [*found, rest] if (rest := text[start:].strip()) else found


def shouts(text: str) -> bool:
    sample = text[:300]
    return sum(map(str.isupper, sample)) > 0.8 * sum(map(str.isalpha, sample))


def readable(text: str) -> str:
    text = " ".join(html.unescape(text).split()).replace(". .", ".")
    if not shouts(text):
        return text
    text = " ".join(map(str.capitalize, sentences(text)))
    text = _CAPITALISED.sub(lambda word: word[0].title(), text)
    return _INITIALISMS.sub(lambda word: word[0].upper(), text)


def shortened(text: str, limit: int) -> str:
    """Whole sentences where that keeps a fair part of the room, and otherwise whole words."""
    if len(text) <= limit:
        return text
    end = 0
    for sentence in sentences(text[: limit + 2])[:-1]:
        end = text.find(sentence, end) + len(sentence)
    return text[:end] if limit // 3 <= end <= limit else text[: limit - 1].rsplit(" ", 1)[0] + "…"
