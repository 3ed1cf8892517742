"""Short answers by pattern, for the languages that the reader does not know."""

import re

from core.rules.lists import LONGEST_SPAN
from core.rules.quote import sentences
from core.text import fold, terms

_NUMBER = r"(?:\d[\d,.]*(?: ?[1-9] ?[/⁄] ?\d+)?|[一二两三四五六七八九十百千万]+)"
_LIMIT = r"(?: ?(?:이상|이하|이내|미만|초과|마다|以上|以下|以内|内))?"
_KINDS = [
    (
        r"how (?:high|tall|wide|deep|far|close|big|thick)|height|distance|altura|alto|distancia|ancho|profund|"
        r"높이|간격|폭|거리|깊이|길이|두께|미터|센티|多高|多宽|多深|多远|几米",
        r"feet|foot|ft|inch(?:es)?|meters?|pies|metros?|pulgadas?|(?:센티|밀리)?미터|[cm]?m|米",
    ),
    (r"how heavy|weigh|load|peso|libras|무게|하중|킬로|多重", r"pounds?|lbs?|tons?|libras|킬로그램|kg|톤|公斤|吨"),
    (
        r"how (?:long|often|soon)|when|cuando|cada cuanto|tiempo|"
        r"언제|며칠|기간|주기|시간|몇 ?년|多久|几天|几年|时间|何时|哪一?年|时候",
        r"(?:seconds?|minutes?|hours?|days?|months?|years?|horas?|d[ií]as|meses|años)\b|"
        r"시간|개월|[초분일주]|년(?: ?\d+월)?(?: ?\d+일)?|个?(?:小时|工作日|月)|[日天年]",
    ),
    (r"fine|multa|벌금|얼마|罚|多少钱", r"万?元|[만억]? ?원|%|퍼센트|dollars"),
    (r"how (?:many|much)|cuant|몇|多少|几", r"[가-힣]{0,3}|[一-鿿%]?"),
]
_PATTERNS = [(re.compile(asks), re.compile(f"{_NUMBER} ?(?:{unit}){_LIMIT}")) for asks, unit in _KINDS]
_MARKER = re.compile(r"^(?:\(\w+\)|\d+\.|[①-⑳]|제\d+조\S*(?:\([^)]*\))?|第\S+条)\s*")


def pattern_span(question: str, passage: str) -> str | None:
    """The quantity that is asked for, nearest to the question's words; else the clause that shares most with it."""
    asked = set(terms(question))

    def shared(text: str) -> int:
        return len(asked.intersection(terms(text)))

    pieces = [_MARKER.sub("", piece.strip()) for piece in sentences(passage)]
    for asks, quantity in _PATTERNS:
        if asks.search(fold(question)):
            found = [
                (shared(piece) + 2 * shared(piece[max(match.start() - 30, 0) : match.end() + 15]), match[0].strip())
                for piece in pieces
                for match in quantity.finditer(piece)
                if match[0].strip() not in question
            ]
            if found:
                return max(found, key=lambda each: each[0])[1]
    sentence = max(pieces, key=shared, default="")
    clauses = [sentence] if len(sentence) <= LONGEST_SPAN else re.split(r"[,;，；]\s*", sentence)
    return max((clause for clause in clauses if 0 < len(clause) <= LONGEST_SPAN), key=shared, default=None)
