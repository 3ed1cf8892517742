"""What a message shows by its form alone. The intent model cannot tell these from its words."""

import re

from core.text import words

_ASKS = re.compile(
    r"[?？¿]|^\W*(how|what|when|where|which|who|why|do|does|can|should|must|is|are|cu[aá]n[dt]\w+|c[oó]mo|qu[eé])\b"
    r"|\b(osha|rules?|required|allowed|normas?|reglas?)\b|(나요|까요?|되나|기준|규정)\W*$|吗|多少|怎么|什么|规定",
    re.IGNORECASE,
)
_HELP = (["help"], ["ayuda"], ["도움말"], ["帮助"])


def asks(text: str) -> bool:
    """The model takes any fragment for a question, and a correction or a report is often a fragment."""
    return bool(_ASKS.search(text))


def wants_the_help_text(text: str) -> bool:
    """The bare word, unless it is shouted."""
    return words(text) in _HELP and not text.isupper() and not re.search("[!！¡]", text)
