"""What the intent model sees of a message. Training and reading share it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from core.intents.cues import ANY_NUMBER
from core.intents.language import CITATION
from core.intents.trouble import HARMS
from core.text import ngrams

_SIGNS = re.compile("[?？¿!！;%$👋🙏ㄱ-ㅎ]")
_PAUSE = re.compile(r"[,.:] |[\n，。、：]")
_NOT_NOW = frozenset({"past", "if", "drill", "rule", "safe", "warning", "idiom"})


@lru_cache(maxsize=20_000)
def _spelling(word: str) -> tuple[str, ...]:
    """Pieces of a Latin word, most of which survive a typo."""
    return tuple(f"~{piece}" for piece in ngrams(f"<{word}>", 4)) if word.isascii() and len(word) > 3 else ()


def wording_features(text: str, message: Sequence[str]) -> set[str]:
    plain = [ANY_NUMBER if unit[0].isdigit() else unit for unit in message]
    found = {*plain, *(f"{first} {second}" for first, second in pairwise(["^", *plain, "$"]))}
    found.update(f"!{sign}" for sign in _SIGNS.findall(text))
    if CITATION.search(text):
        found.add("#citation")
    for unit in plain:
        found.update(_spelling(unit))
    return found


def cue_features(text: str, message: Sequence[str], cues: Sequence[str]) -> set[str]:
    """The same in every language, so each language learns from the others' examples."""
    order = ["harm" if name in HARMS else name for name in cues]
    classes = {*order, *(["asks"] if "?" in text or "？" in text else [])}
    if classes.isdisjoint(_NOT_NOW):
        classes.add("actual" if "asks" in classes else "stated")
    found = {f"@{name}" for name in (*classes, *cues)}
    found.update(f"@{first}&{second}" for first, second in combinations(sorted(classes), 2))
    found.update(f"@{first}>{second}" for first, second in pairwise(["^", *order, "$"]))
    tallies = {
        "units": len(message) // 2,
        "numbers": sum(unit[0].isdigit() for unit in message),
        "clauses": len(_PAUSE.findall(text)),
        "semicolons": text.count(";"),
        "site": cues.count("site"),
        "task": cues.count("task"),
        "harm": order.count("harm"),
    }
    found.update(f"#{name}{step}" for name, tally in tallies.items() for step in range(min(tally, 31).bit_length()))
    return found
