"""What the intent model sees of a message. Training and reading share it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from core.intents.cues import ANY_NUMBER
from core.intents.trouble import HARMS
from core.language import CITATION
from core.text import ngrams

_SIGNS = re.compile("[?？¿!！;%$👋🙏ㄱ-ㅎ]")
_PAUSE = re.compile(r"[,.:] |[\n，。、：]")
_NOT_NOW = frozenset({"past", "if", "drill", "rule", "safe", "warning", "idiom"})
_DANGER = frozenset({"harm", "peril", "alarm"})
_HINTS = frozenset({"wreck", "blow", "unwell", "wound", "vital", "blaze", "plea"})
_SOMEONE = frozenset({"person", "aboard", "me", "body"})
_ASKING = frozenset({"asks", "may"})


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
    found.update(f"^~{unit[-3:]}" for unit in plain[:1])  # a post often opens with "-ing" or "-ando"
    for unit in plain:
        found.update(_spelling(unit))
    return found


def _gist(classes: set[str]) -> tuple[str, str, str]:
    """How strong the evidence of danger is, whether anyone is there, and whether it is told as happening now."""
    if {"harm", "alarm"} <= classes:
        evidence = "urgent"
    elif classes & _DANGER or {"wreck", "aboard"} <= classes:
        evidence = "danger"
    else:
        evidence = "hint" if classes & _HINTS else "harmless"
    mood = "distant" if classes & _NOT_NOW else "actual" if classes & _ASKING else "stated"
    return evidence, "someone" if classes & _SOMEONE else "nobody", mood


def cue_features(text: str, message: Sequence[str], cues: Sequence[str]) -> set[str]:
    """The same in every language, so each language learns from the others' examples."""
    order = ["harm" if name in HARMS else name for name in cues]
    classes = {*order, *(["asks"] if "?" in text or "？" in text else [])}
    gist = evidence, _, mood = _gist(classes)
    classes.update((evidence, mood, "asking" if classes & _ASKING else "telling"))
    found = {f"@{name}" for name in (*classes, *cues, "+".join(gist))}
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
