"""How surely a clause of a post tells of the crew's own work today."""

import re

from core.fields.clauses import Clause
from core.fields.patterns import Patterns

_IN_PASSING, _ASIDE, _FINISHED = 0.6, 0.35, 0.3
_LONGEST_CLAUSE = 400

_STANDS_DONE = re.compile(
    r"^(?!.*\wing\b).*\b(?:is|are|was|were|got)(?: all)? (?:\w{3,}ed\b|(?:set|up|in|down|hung|built|laid|dug)\W*$)"
    r"|^(?:we )?(?:poured|framed|stripped|installed)\b|\b(?:passed|went (?:up|in)|(?:last|next) wk)\b"
    r"|\b(?:is|are) (?:all )?(?:on$|(?:set|up|in|hung) and \w+ed$)|\bcrew left\b|\bin \d weeks$"
    r"|'s (?:(?:all|already) (?:run|in|set|up|\w+ed)\b|(?:on|in|up|set)$)"
    r"|\bya (?:paso|acab(?:o|aron)|termin(?:o|aron)|quedaron|estan)\b"
)
_STILL_TO_DO = re.compile(r"\b(?:get|getting|wants?|needs?|should|hope|hoping|until|once|till|by)\b|예정|목표|까지")
_BEFORE_ANOTHER_DAY = re.compile(r"^(.*(?:ing|ndo|mos)\b.*?) (?:before|ahead of|until|antes de|para que) ")
_AFTERWARDS = re.compile(
    r"(?<=완료) ?후 | (?=끝나[고면] )|(?<=完[毕成])后|"
    r" (?=(?:before|ahead of|as soon as|antes de) |once (?:the|it|they) )"
)
_CREW = re.compile(
    r"^\W*(?:(?:somos|crew of) )?\d+ [a-z]+(?: (?:and|y) (?:an?|un|\d+) [a-z]+)?\W*$|^[가-힣]+ ?\d+ ?[명인]"
)
_LOGISTICS = re.compile(
    r"\b(?:(?:is|are|be|s) (?:here|coming|due|on site|late|caught up|behind|out)|got (?:delivered|dropped)"
    r"|came in|next door|follows?|signed off|approved|waiting|stored|vienen?|llego|llegaron|faltan?|firmo"
    r"|behind us|(?:isn|aren)'?t \w+ing|(?:is|are) being delivered)\b"
    r"|^(?:before|ahead of|as soon as|antes de|once (?:the|it|they)) "
    r"|\b(?:goes|go|comes?|starts?|arrives?|due|is)(?: in| on)? (?:mon|tues|wednes|thurs|fri|satur)(?:day)?$"
    r"|입회|순회|나머지"
)
_MAYBE_LOGISTICS = re.compile(
    r"\b(?:wants?|inspect(?:or|ion)|ordered|short|show(?:ed|s) up)\b|^(?!.*ing\b)(?:\S+ ){1,3}at (?:\d|noon)|감리|점심"
)
_KOREAN_SUBJECT = re.compile(r"[은는이가도]$")


def of_today(clause: Clause, following: Clause | None, grammar: Patterns) -> list[str]:
    """The parts of the clause that speak of today, if any."""
    said = clause.text[:_LONGEST_CLAUSE]
    if not clause.today:  # the day in "potholing before the rig comes tomorrow" is the rig's
        head = _BEFORE_ANOTHER_DAY.match(said)
        said = head[1] if head and grammar["day"].search(said) and not grammar["day"].search(head[1]) else ""
    # Korean names its subject before the day: "거푸집은 어제 끝".
    dated_after = following and not following.today and _KOREAN_SUBJECT.search(said)
    parts = _AFTERWARDS.split(said) if said and not dated_after else []
    return [part for part in parts if not grammar["called_off"].search(part)]


def sureness(clause: str, grammar: Patterns) -> float:
    if (grammar["finished"].search(clause) or _STANDS_DONE.search(clause)) and not _STILL_TO_DO.search(clause):
        return _FINISHED
    if grammar["aside"].search(clause) or _LOGISTICS.search(clause):
        return _ASIDE
    return _IN_PASSING if _MAYBE_LOGISTICS.search(clause) or (_CREW.search(clause) and "ing" not in clause) else 1
