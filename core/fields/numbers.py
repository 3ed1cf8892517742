"""The seven numbers and the month, from patterns."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct

from core.fields.clauses import Clause
from core.fields.measures import Found, Groups, Setting, choose, measure
from core.fields.patterns import compiled
from core.fields.taxonomy import DAILY, Fields, Taxonomy
from core.locale import Region

_TAKEN = "\0"

_Tier = Sequence[tuple[str, re.Pattern[str]]]


class NumberPatterns(Struct, frozen=True):
    words: dict[str, str]
    context: dict[str, str]
    sure: dict[str, list[str]]
    guess: dict[str, list[str]]


class NumberReader:
    def __init__(self, patterns: NumberPatterns, taxonomy: Taxonomy) -> None:
        self._taxonomy = taxonomy
        self._context = {name: compiled(pattern, patterns.words) for name, pattern in patterns.context.items()}
        self._sure, self._guess = (
            [(field, compiled(pattern, patterns.words)) for field, listed in tier.items() for pattern in listed]
            for tier in (patterns.sure, patterns.guess)
        )

    def read(self, clauses: Sequence[Clause], region: Region) -> tuple[Fields, list[str]]:
        """The numbers, and each clause's text with the words that they took blanked out."""
        setting = Setting(region, any(self._context["heat"].search(clause.text) for clause in clauses))
        sure: dict[str, list[Found]] = defaultdict(list)
        guessed: dict[str, list[Found]] = defaultdict(list)
        leftovers = []
        of_other_day = None
        for at, clause in enumerate(clauses):
            left = list(clause.text)
            claims = [
                (found, field, groups)
                for tier, found in ((self._sure, sure), (self._guess, guessed))
                if self._context["may_hold_a_number"].search(clause.text)
                for field, groups in _claims(tier, clause.text, left)
            ]
            leftovers.append("".join(left))
            if not claims:
                claims = [(guessed, *claim) for claim in self._unnamed(clauses, at, of_other_day)]
            of_other_day = None
            for found, field, groups in claims:
                if field in DAILY and not clause.today:
                    of_other_day = field
                elif field != "nothing":
                    value = measure(field, groups, setting)
                    if value is not None and self._taxonomy.allows(field, value):
                        found[field].append(Found(value, groups, clause.stressed))
        return {field: choose(field, found) for field, found in (guessed | sure).items()}, leftovers

    def _unnamed(self, clauses: Sequence[Clause], at: int, of_other_day: str | None) -> Iterator[tuple[str, Groups]]:
        """In "Sunny, 78" and "20 guys yesterday, only 12 today", the clause next door names the field."""
        context, text, before = self._context, clauses[at].text, clauses[at - 1].text if at else ""
        if share := context["share"].match(text):
            humid = context["humidity"].search(before) and "%" not in before
            yield "humidity_pct" if humid else "progress_pct", _groups(share)
        elif bare := context["bare"].match(text):
            if of_other_day:
                yield of_other_day, _groups(bare)
            elif context["crew"].search(before):
                yield "workers", _groups(bare)
            elif any(context["weather"].search(near.text) for near in clauses[max(at - 1, 0) : at + 2]):
                yield "temperature_c", _groups(bare)


def _claims(tier: _Tier, text: str, left: list[str]) -> Iterator[tuple[str, Groups]]:
    """Each match that takes no words of an earlier one. `left` is the text, and loses the words that are taken."""
    matches = [(field, match) for field, pattern in tier for match in pattern.finditer(text)]
    for field, match in sorted(matches, key=lambda each: each[1].start()):
        start, end = match.span()
        if _TAKEN not in left[start:end]:
            left[start:end] = _TAKEN * (end - start)
            yield field, _groups(match)


def _groups(match: re.Match[str]) -> Groups:
    return {name: part for name, part in match.groupdict().items() if part is not None}
