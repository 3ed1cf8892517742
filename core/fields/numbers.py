"""The seven numbers and the month, from patterns."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct

from core.fields.clauses import Clause
from core.fields.measures import Found, Groups, Setting, choose, counts_everybody, groups_of, measure
from core.fields.patterns import compiled
from core.fields.strays import Strays
from core.fields.taxonomy import DAILY, Fields, Taxonomy
from core.locale import Region

_TAKEN = "\0"

_Tier = Sequence[tuple[str, re.Pattern[str]]]


class NumberPatterns(Struct, frozen=True):
    words: dict[str, str]
    context: dict[str, str]
    sure: dict[str, list[str]]
    guess: dict[str, list[str]]
    loose: dict[str, list[str]]
    topics: dict[str, str]


class NumberReader:
    def __init__(self, patterns: NumberPatterns, taxonomy: Taxonomy) -> None:
        self._taxonomy = taxonomy
        self._context, topics = (
            {name: compiled(pattern, patterns.words) for name, pattern in named.items()}
            for named in (patterns.context, patterns.topics)
        )
        self._strays = Strays(self._context, topics)
        self._sure, self._guess, self._loose = (
            [(field, compiled(pattern, patterns.words)) for field, listed in tier.items() for pattern in listed]
            for tier in (patterns.sure, patterns.guess, patterns.loose)
        )

    def read(self, clauses: Sequence[Clause], region: Region, *, of_work: bool) -> tuple[Fields, list[str]]:
        """The numbers, and each clause's text with the words that they took blanked out. `of_work` says that the
        post names some class, and so is no chatter."""
        setting = Setting(region, any(self._context["heat"].search(clause.text) for clause in clauses))
        sure, guessed, loose, asides = tiers = [defaultdict[str, list[Found]](list) for _ in range(4)]

        def note(found: dict[str, list[Found]], field: str, groups: Groups, clause: Clause) -> None:
            if field != "nothing" and (clause.today or field not in DAILY):
                value = measure(field, groups, setting)
                if value is not None and self._taxonomy.allows(field, value):
                    found[field].append(Found(value, groups, clause.stressed))

        leftovers = []
        of_other_day = None
        for at, clause in enumerate(clauses):
            left = list(clause.text)
            claims = list(self._claims(clauses, at, left, of_other_day))
            leftovers.append("".join(left))
            of_other_day = next(
                (field for _, field, _ in reversed(claims) if field in DAILY and not clause.today), None
            )
            for tier, field, groups in claims:
                note(asides if "aside" in groups else tiers[tier], field, groups, clause)
        found = guessed | sure
        if of_work or found:
            found = loose | found
            # Counts by trade leave the headcount open to more of them.
            known = {field for field, each in found.items() if field != "workers" or counts_everybody(each)}
            for at, (clause, free) in enumerate(zip(clauses, leftovers, strict=True)):
                for field, groups in self._strays.read(clause.text, free, clauses[at - 1].text if at else "", known):
                    note(found, field, groups, clause)
        return {field: choose(field, each) for field, each in (asides | found).items()}, leftovers

    def _claims(
        self, clauses: Sequence[Clause], at: int, left: list[str], of_other_day: str | None
    ) -> Iterator[tuple[int, str, Groups]]:
        """What one clause says, each with its tier, the surest first."""
        text = clauses[at].text
        if not self._context["may_hold_a_number"].search(text):
            return
        yield from ((0, *claim) for claim in _matches(self._sure, text, left))
        yield from ((1, *claim) for claim in _matches(self._guess, text, left))
        for field, match in self._unnamed(clauses, at, of_other_day):
            if _take(match, left):
                yield 1, field, groups_of(match)
        yield from ((2, *claim) for claim in _matches(self._loose, text, left))

    def _unnamed(
        self, clauses: Sequence[Clause], at: int, of_other_day: str | None
    ) -> Iterator[tuple[str, re.Match[str]]]:
        """In "Sunny, 78" and "20 guys yesterday, only 12 today", the clause next door names the field."""
        context, text, before = self._context, clauses[at].text, clauses[at - 1].text if at else ""
        if share := context["share"].match(text):
            humid = context["humidity"].search(before) and "%" not in before
            yield "humidity_pct" if humid else "progress_pct", share
        elif bare := context["bare"].match(text):
            if of_other_day:
                yield of_other_day, bare
            elif context["crew"].search(before):
                yield "workers", bare
            elif any(context["weather"].search(near.text) for near in clauses[max(at - 1, 0) : at + 2]):
                yield "temperature_c", bare


def _matches(tier: _Tier, text: str, left: list[str]) -> Iterator[tuple[str, Groups]]:
    matches = [(field, match) for field, pattern in tier for match in pattern.finditer(text)]
    for field, match in sorted(matches, key=lambda each: each[1].start()):
        if _take(match, left):
            yield field, groups_of(match)


def _take(match: re.Match[str], left: list[str]) -> bool:
    """Blanks a match's words out of `left`, unless an earlier match took any of them."""
    start, end = match.span()
    if _TAKEN in left[start:end]:
        return False
    left[start:end] = _TAKEN * (end - start)
    return True
