"""How two wordings of a question differ. Encoders rate "boots" and "gloves" in one frame as nearly the same."""

import re

from core.text import fold, stem, words

_FRAME = frozenset(
    """a about all allowed am an and any anyone are at be by can could did do does for from get go going got gotta had
    has have here how i id if im in is it its just keep many may me much must my need needed needs of ok okay on or our
    please required s should site so supposed than that the their there they this to u up us use we what whats when
    where wheres which while who whos why will with would you your
    al aqui como con cual cuando cuanto cuantos de debe debo del donde el en es esta estan hay la las le lo los mi
    necesito obra para permitido por puede puedo que queda quedan quien se su tengo tiene un una y
    거 건 걸 곳 게 그 누가 누구 돼 돼요 되나요 됩니까 몇 뭐 뭐예요 수 어디 어디로 어디서 어디에 어디예요
    어떻게 언제 언제예요 있나요 있어요 좀 하나요 해야 해요 현장 현장에서""".split()
)
_CHINESE_FRAME = re.compile(
    "能不能|可不可以|可以|什么时候|什么|怎么|哪里|哪儿|工地|现场|请问|需要|[能吗呢的了在我们要是哪谁]"
)
_PAST = dict(
    zip(
        "bought broke broken brought fell forgot found kept left lost paid stolen took wore worn".split(),
        "buy break break bring fall forget find keep leave lose pay steal take wear wear".split(),
        strict=True,
    )
)
_PARTICLE = re.compile("(?<=..)(?:에서|으로|[은는이가을를에도])$")
_ASKS_FOR = [
    re.compile(pattern)
    for pattern in (
        r"\bwheres?\b|\bdonde\b|어디|哪[里儿]|在哪",
        r"^(?:when|what (?:day|time))\b|how (?:often|frequent|soon|long)|^¿?cuando|que (?:dia|hora)|cada cuanto|"
        r"언제|몇 ?시|며칠|什么时候|几点|多久",
        r"\bwhos?\b|\bquien|누[가구]|谁",
        r"how (?:old|young)|\bage\b|\bedad\b|몇 ?살|나이|几岁|年龄",
        r"how (?:fast|high|tall|far|deep|wide|heavy|many)|^what (?:has|goes|must|should|needs)",
    )
]


def _subjects(text: str) -> dict[str, str]:
    """Words that are not the question's frame, by their stems."""
    found = {}
    for word in words(_CHINESE_FRAME.sub(" ", text)):
        if word not in _FRAME:
            found[stem(_PAST.get(word, word)) if word.isascii() else _PARTICLE.sub("", word)] = word
    return found


def subject(text: str) -> str:
    return " ".join(_subjects(text).values())


def not_in(text: str, other: str) -> str:
    """The words of `text`'s subject that `other` lacks."""
    known, letters = _subjects(other), "".join(words(other))
    return " ".join(
        word for key, word in _subjects(text).items() if key not in known and (word.isascii() or key not in letters)
    )


def ask_for_different_things(first: str, second: str) -> bool:
    """As "where is the kit?" and "what goes in the kit?" do."""
    kinds = [{at for at, asks in enumerate(_ASKS_FOR) if asks.search(fold(text))} for text in (first, second)]
    return all(kinds) and not kinds[0] & kinds[1]
