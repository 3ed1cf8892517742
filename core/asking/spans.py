"""Quantities that questions ask for, and short answers by pattern for the languages that the reader lacks."""

import re

from core.rules.lists import LONGEST_SPAN
from core.rules.quote import sentences
from core.text import fold, terms

_WORD_NUMBER = "one|two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|forty|fifty|hundred"
_NUMBER = rf"(?:\d[\d,.]*(?: ?[1-9] ?[/⁄] ?\d+)?\)?|\b(?:{_WORD_NUMBER})\b|[一二两三四五六七八九十百千万]+)"
_LIMIT = r"(?: ?(?:이상|이하|이내|미만|초과|마다|以上|以下|以内|内))?"
# What a question asks for, and the units that would answer it. The first that fits is taken.
_KINDS = [
    (
        r"\b(?:fines?|multa|dollars|cost|cuesta)\b|벌금|과태료|일당|얼마예요|罚.?(?:多少|几)|多少[钱元]",
        r"万?元|[만억]? ?원|%|퍼센트|dollars|倍|个月",
    ),
    (r"\b(?:mph|wind speed|millas)\b|풍속|几级风", r"mph|m\.p\.h|miles|미터"),
    (r"\b(?:what age|how old|edad)\b|몇 ?살|나이|多大年|几岁|年龄", r"years|세|周?岁"),
    (r"\b(?:degrees|temperature|how (?:hot|cold)|grados|temperatura)\b|몇 ?도|각도|多少度", r"°|degrees|도|度"),
    (
        r"\bhow (?:high|tall|wide|deep|far|close|thick)|height|distance|altura|distancia|ancho|profund|"
        r"cuant.s (?:pies|pulg)|높이|간격|거리|깊이|길이|두께|몇 ?(?:미터|센|티|m|cm)|多高|多宽|多深|多远|[几少]米",
        r"feet|foot|ft|inch(?:es)?|meters?|pies|metros?|pulgadas?|(?:센티|밀리)?미터|[cm]?m\b|米",
    ),
    (
        r"how heavy|weigh|pounds|lbs|peso|libras|무게|몇 ?(?:킬로|키로|kg|톤)|多重",
        r"pounds?|lbs?|tons?|times|libras|킬로그램|kg|톤|公斤|吨",
    ),
    (
        r"\bhow (?:long|often|soon|many (?:years|days|hours|times))|expire|cada cuanto|cuanto tiempo|"
        r"cuant.s (?:anos|dias|horas)|언제|며칠|기간|주기|몇 ?(?:년|시간|개월|분)|"
        r"多久|几天|几年|多少[天年]|几个月|多长时间|何时|哪一?年|时候",
        r"(?:calendar |working )?(?:seconds?|minutes?|hours?|days?|months?|years?|horas?|d[ií]as|meses|años)\b|"
        r"시간|개월|[초분일주]|년(?: ?\d+월)?(?: ?\d+일)?|个?(?:小时|工作日|月)|[日天年]",
    ),
    (r"\bhow (?:many|much)|cuant|몇|얼마|多少|几", r"[가-힣]{0,3}|[一-鿿%]?"),
]
_PATTERNS = [(re.compile(asks), re.compile(f"{_NUMBER}[ -]?(?:{unit}){_LIMIT}")) for asks, unit in _KINDS]
_CITED = re.compile(r"\(\w{1,4}\)|§+ ?[\d.]+|제\d+[조항호]|第.{1,6}?[条款项]|^\d+\.", re.MULTILINE)
_CLAUSE_END = re.compile(r"[,;]\s+|[，；]")
_MARKER = re.compile(r"^(?:\(\w+\)|\d+\.|[①-⑳]|제\d+조\S*(?:\([^)]*\))?|第\S+条)\s*")


def quantity_asked(question: str) -> int | None:
    """Which kind of quantity the question asks for, as a position in `quantities_in`."""
    folded = fold(question)
    return next((at for at, (asks, _) in enumerate(_PATTERNS) if asks.search(folded)), None)


def quantities_in(text: str) -> list[bool]:
    uncited = _CITED.sub(lambda found: found[0] if found[0][1:-1].isdigit() and found.start() else "", text)
    return [bool(quantity.search(uncited)) for _, quantity in _PATTERNS]


def quantity_span(question: str, passage: str) -> str | None:
    """The quantity of the kind asked for that lies nearest to the question's words."""
    if (kind := quantity_asked(question)) is None:
        return None
    found = [
        (_shared(question, piece) + 2 * _shared(question, clause), match[0].strip())
        for piece in _pieces(passage)
        for clause in _CLAUSE_END.split(piece)
        for match in _PATTERNS[kind][1].finditer(clause)
        if match[0].strip() not in question
    ]
    return max(found, key=lambda each: each[0])[1] if found else None


def pattern_span(question: str, passage: str) -> str | None:
    """The quantity that is asked for; else the clause that shares most with the question."""
    if quantity := quantity_span(question, passage):
        return quantity
    sentence = max(_pieces(passage), key=lambda piece: _shared(question, piece), default="")
    clauses = [sentence] if len(sentence) <= LONGEST_SPAN else _CLAUSE_END.split(sentence)
    fitting = (clause for clause in clauses if 0 < len(clause) <= LONGEST_SPAN)
    return max(fitting, key=lambda clause: _shared(question, clause), default=None)


def _pieces(passage: str) -> list[str]:
    return [_MARKER.sub("", piece.strip()) for piece in sentences(passage)]


def _shared(question: str, text: str) -> int:
    return len(set(terms(question)).intersection(terms(text)))
