"""Whether a message leans on the question before it, and what it asks in full."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.text import fold, words

_OPENER = re.compile(
    r"^[\s¿¡]*(?:(?:ok(?:ay)?|so|but|bueno|pero)[\s,]+)*"
    r"(?:(?:and )?(?:what|how) about\b|(?:and )?what if\b|and\b|same (?:for|on|with)\b|"
    r"y (?:que (?:tal|hay de|pasa con))?|"
    r"que tal\b|그럼|그러면|그리고|근데|那么|那|还有)[\s,，]*"
)
_CLOSER = re.compile(r"(?:(?:에서|에|일 ?때|의 경우)?[은는](?:요)?|(?<=[가-힣])도요?|呢)[\s?？]*$")
_ARTICLE = re.compile(r"^(?:the|an?|my|our|el|la|los|las|una?) ")
_PLACE = r"(?:on|in|at|for|with|from|near|during|inside|en|para|con|sobre|desde)"
_SETTING = re.compile(rf"^{_PLACE}\b")
_LAST_SETTING = re.compile(r"\s(?:on|in|from|en|sobre|desde) (?:an?|the|una?|el|la) [a-z -]{3,25}[\s?]*$")
_ASKS = re.compile(
    r"\b(?:how|what|when|who|where|which|why|can|do|does|is|are|must|should|cuant\w+|quien|cuando|donde|como|que|"
    r"puedo|debe\w*)\b|몇|얼마|누가|언제|어떻게|뭐|어디|되나|돼|해야|多少|多久|谁|怎么|什么|吗|几"
)
_POINTS_BACK = re.compile(
    r"\b(?:it(?! (?:ok|okay|legal|safe|allowed|true|required)\b)|its|they|them|that one|those|these|"
    r"eso|esos|esas|ellos|l[oa]s? hace)\b|그거|그건|그게|거기|这个|那个|它|这种"
)
_LONGEST = 9
_TOO_SHORT_ALONE = 4


class FollowUp(NamedTuple):
    words: str
    """The message without its "and" or "what about"."""
    asks_again: bool
    """The same question about something else, as against another question about the same thing."""
    certain: bool
    """False when the message may as well stand alone."""


def follow_up(message: str) -> FollowUp | None:
    text = fold(message).strip()
    rest = _ARTICLE.sub("", _CLOSER.sub("", _OPENER.sub("", text)).strip(" ?¿."))
    size = sum(1 if word.isascii() else len(word) / 2.5 for word in words(rest))
    if rest in ("", "why", "why not", "por que", "what", "que") or size > _LONGEST:
        return None
    opened = bool(_OPENER.match(text))
    if _ASKS.search(rest):
        points_back = bool(_POINTS_BACK.search(rest))
        leans = opened or points_back or size <= _TOO_SHORT_ALONE
        return FollowUp(rest, asks_again=False, certain=points_back) if leans else None
    certain = opened or bool(_SETTING.match(rest)) or (bool(_CLOSER.search(text)) and size <= _TOO_SHORT_ALONE)
    return FollowUp(rest, asks_again=True, certain=certain) if certain or (size <= 2 and "?" in text) else None


def readings(message: FollowUp, subject: str, label: str, anchors: Sequence[str]) -> list[str]:
    """What it may ask in full. `subject` is the last whole question, `label` the topic of its answer, and `anchors`
    the words in those that name the thing asked about."""
    if not message.asks_again:
        return [f"{about}: {message.words}" for about in dict.fromkeys([" ".join(anchors), *anchors, label]) if about]
    question = _LAST_SETTING.sub("", fold(subject)).rstrip(" ?")
    replaced = [question.replace(anchor, message.words, 1) for anchor in anchors if anchor in question]
    return [
        f"{question} {message.words}",
        *([] if _SETTING.match(message.words) else replaced),
        f"{label} {message.words}",
    ]
