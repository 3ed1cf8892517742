"""Whether a message leans on the question before it, and what it asks in full."""

import re
from typing import NamedTuple

from core.text import fold, words

_OPENER = re.compile(
    r"^[\s¿¡]*(?:(?:ok(?:ay)?|so|but|bueno|pero)[\s,]+)*"
    r"(?:(?:and )?(?:what|how) about\b|(?:and )?what if\b|and\b|same (?:for|on|with)\b|"
    r"y (?:que (?:tal|hay de|pasa con))?|"
    r"que tal\b|그럼|그러면|그리고|근데|那么|那|还有)[\s,，]*"
)
_CLOSER = re.compile(r"(?:(?:에서|에|일 ?때|의 경우)?[은는](?:요)?|(?<=[가-힣])도요?|呢)[\s?？]*$")
_PLACE = r"(?:on|in|at|for|with|from|near|during|inside|en|para|con|sobre|desde)"
_SETTING = re.compile(rf"^{_PLACE}\b")
_LAST_SETTING = re.compile(r"\s(?:on|in|from|en|sobre|desde) (?:an?|the|una?|el|la) [a-z -]{3,25}[\s?]*$")
_ASKS = re.compile(
    r"\b(?:how|what|when|who|where|which|why|can|do|does|is|are|must|should|cuant\w+|quien|cuando|donde|como|que|"
    r"puedo|debe\w*)\b|몇|얼마|누가|언제|어떻게|뭐|어디|되나|돼|해야|多少|多久|谁|怎么|什么|吗|几"
)
_POINTS_BACK = re.compile(
    r"\b(?:it|its|they|them|that one|those|these|eso|esos|esas|ellos)\b|그거|그건|그게|거기|这个|那个|它|这种"
)
_LONGEST = 9


class Reading(NamedTuple):
    text: str
    """The question in full."""
    new: str
    """The words that the answer must be about; empty when any answer will do."""
    certain: bool
    """False when the message may as well stand alone."""


def follow_up(message: str, subject: str, topic: str) -> Reading | None:
    """`subject` is the last question that stood alone; `topic` is the label of the last answer."""
    text = fold(message).strip()
    rest = _CLOSER.sub("", _OPENER.sub("", text)).strip(" ?¿.")
    size = sum(1 if word.isascii() else len(word) / 2.5 for word in words(rest))
    if not rest or size > _LONGEST:
        return None
    opened = bool(_OPENER.match(text))
    if not _ASKS.search(rest):
        if opened or _SETTING.match(rest) or _CLOSER.search(text):
            question = _LAST_SETTING.sub("", fold(subject)).rstrip(" ?")
            return Reading(f"{question} {rest}", rest, certain=opened or bool(_SETTING.match(rest)))
        return None
    if opened or _POINTS_BACK.search(rest) or size <= 4:
        return Reading(f"{topic or subject}: {rest}", "", certain=False)
    return None
