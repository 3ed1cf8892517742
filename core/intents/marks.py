"""What a message shows by its form alone. The intent model cannot tell these from its words."""

import re

from core.text import fold

_ASKS = re.compile(
    r"[?？¿]|^\W*(how|what|when|where|which|who|why|do|does|can|should|must|is|are|cu[aá]n[dt]\w+|c[oó]mo|qu[eé])\b"
    r"|\b(osha|rules?|required|allowed|normas?|reglas?)\b|(나요|까요?|되나|기준|규정)\W*$|吗|多少|怎么|什么|规定",
    re.IGNORECASE,
)
_ATTENDANCE = re.compile(
    r"\b(show(ed)?( up)?|absent|sick|short|called (in|out|off)|went home|falt(a|an|o|aron)|vin(o|ieron))\b"
    r"|안 ?나[옴왔와]|안 ?[옴왔]|결근|빠[짐졌]|조퇴|少来|没来|请假"
)
_HELP = ("help", "Help", "ayuda", "Ayuda", "도움말", "帮助")


def asks(text: str) -> bool:
    """The model takes any fragment for a question, and a correction or a report is often a fragment."""
    return bool(_ASKS.search(text))


def tells_who_is_missing(text: str) -> bool:
    return bool(_ATTENDANCE.search(fold(text)))


def wants_the_help_text(text: str) -> bool:
    """The bare word. Shouted, or with anything added, it may be a cry for help."""
    return text.strip() in _HELP


def has_question_mark(text: str) -> bool:
    return any(mark in text for mark in "?？¿")
