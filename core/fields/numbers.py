"""The seven numbers and the month, from patterns."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from msgspec import Struct
from scipy import constants

from core.fields.clauses import Clause
from core.fields.patterns import compiled
from core.fields.taxonomy import DAILY, Fields, Taxonomy
from core.fields.units import ROUGH_WON, celsius
from core.locale import Region

Groups = Mapping[str, str]
"""What a pattern's named groups matched."""

_YEAR = constants.year / constants.day
_DAYS_IN = [
    (re.compile(words), days)
    for words, days in (("w(?!or)|sem|주|周", 7), ("m|개월|달|个月", _YEAR / 12), ("y|a|년|年", _YEAR), ("", 1))
]
_MONTHS = [
    re.compile(start)
    for start in "jan|ene|일 feb|이 mar|삼 a[pb]r|사 may|오 jun|유 jul|칠 aug|ago|팔 se|구 oct|시 nov d[ei]c".split()
]
_CURRENCIES: dict[Region, re.Pattern[str]] = {
    "us": re.compile(r"\$|usd|dol|buck|달러|불|美元"),
    "kr": re.compile("₩|krw|won|원"),
    "cn": re.compile("¥|rmb|cny|yuan|위안|元|块|人民币"),
}
_SMALLEST_JOB_WON = 2e6
_SHARES = {"1 third": 33, "a third": 33, "1/3": 33, "2 thirds": 67, "2/3": 67, "3 quarters": 75, "3/4": 75}
_SHARES |= {"1 quarter": 25, "a quarter": 25, "1/4": 25}
_WITHIN_DECADE = {"low": 2, "lower": 2, "upper": 8, "high": 8}
_CONTEXTS = ("of_weather", "heat", "bare")
_TAKEN = "\0"
_MAY_HOLD_A_NUMBER = re.compile(
    r"[\d반半월]|\b(?:me|yo|and|y) |myself|혼자|mitad|half|third|quarter|\b(?:ja|fe|ma|ap|ju|au|se|oc|no|de|en|ab|ag|di)"
)


class NumberPatterns(Struct, frozen=True):
    words: dict[str, str]
    sure: dict[str, list[str]]
    guess: dict[str, list[str]]


class _Post(NamedTuple):
    region: Region
    hot: bool


def _number(groups: Groups, _: _Post) -> float:
    low = float(groups["n"])
    high = float(groups.get("to", low))
    return (low + high) / 2 if low <= high <= 2 * low + 10 else high  # "level 3 - 40%" is no range


def _temperature(groups: Groups, post: _Post) -> float | None:
    if "decade" in groups:
        degrees: float = int(groups["decade"]) + _WITHIN_DECADE.get(groups.get("part", ""), 5)
    elif "n" in groups:
        degrees = _number(groups, post) * (-1 if "minus" in groups or "below" in groups else 1)
    else:
        return None
    if "unit" in groups:
        fahrenheit = groups["unit"][0] in "f화华"
    else:
        fahrenheit = post.region == "us" and not (post.hot and 25 <= degrees <= 48)  # 38 is hot only in Celsius
    return celsius(degrees) if fahrenheit else degrees


def _cost(groups: Groups, post: _Post) -> float | None:
    currency = groups.get("symbol") or groups.get("unit")
    if currency and not _CURRENCIES[post.region].match(currency):
        return None  # we have no exchange rate that is fit to show
    amount = float(groups["n"])
    return amount if amount * ROUGH_WON[post.region] >= _SMALLEST_JOB_WON else None


def _progress(groups: Groups, post: _Post) -> float:
    return _number(groups, post) if "n" in groups else _SHARES.get(groups.get("share", "").replace("-", " "), 50)


def _month_named(name: str) -> int:
    return next(number for number, start in enumerate(_MONTHS, 1) if start.match(name))


def _month(groups: Groups, _: _Post) -> float | None:
    if "name" in groups:
        return _month_named(groups["name"])
    return int(groups["n"]) if groups["n"].isdigit() and int(groups.get("day", 1)) <= 31 else None


def _date(text: str) -> date:
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    if text[0].isalpha():
        numbers.insert(0, _month_named(text))
    year = numbers.pop(0 if numbers[0] > 12 else -1)
    return date(year if year > 99 else 2000 + year, numbers[0], numbers[1] if len(numbers) > 1 else 1)


def _period(groups: Groups, _: _Post) -> float | None:
    if "first" in groups:
        try:
            return (_date(groups["last"]) - _date(groups["first"])).days
        except ValueError:
            return None
    days = next(days for unit, days in _DAYS_IN if unit.match(groups["unit"]))
    total = round(float(groups["n"]) * days + float(groups.get("more", 0)) * _YEAR / 12)
    return total if total <= 30 * _YEAR else None  # 2026년 is a date


def _workers(groups: Groups, post: _Post) -> float | None:
    others = round(_number(groups, post)) if "n" in groups else 1
    return others * int(groups.get("times", 1)) + ("me" in groups) or None


_VALUE: dict[str, Callable[[Groups, _Post], float | None]] = {
    "temperature_c": _temperature,
    "cost": _cost,
    "progress_pct": _progress,
    "month": _month,
    "period_days": _period,
    "workers": _workers,
}


class _Found(NamedTuple):
    value: float
    groups: Groups
    stressed: bool


def _headcount(counts: Sequence[_Found]) -> float:
    """Trades add up; a count of everybody stands alone, as the smaller counts beside it are part of it."""
    if totals := [each.value for each in counts if "total" in each.groups]:
        return totals[-1]
    parts = sum(each.value for each in counts if "part" in each.groups)
    everybody = max((each.value for each in counts if "part" not in each.groups), default=0)
    added = sum(each.value for each in counts if re.match("(?:plus|mas|and|y|외) |加", each.groups.get("part", "")))
    return everybody + added if everybody >= parts > added - 1 and everybody != parts else max(everybody, parts)


class NumberReader:
    def __init__(self, patterns: NumberPatterns, taxonomy: Taxonomy) -> None:
        self._taxonomy = taxonomy
        self._sky, self._heat, self._bare = (compiled(patterns.words[name], patterns.words) for name in _CONTEXTS)
        self._sure, self._guess = (
            [(field, compiled(pattern, patterns.words)) for field, listed in tier.items() for pattern in listed]
            for tier in (patterns.sure, patterns.guess)
        )

    def read(self, clauses: Sequence[Clause], region: Region) -> tuple[Fields, list[str]]:
        """The numbers, and each clause's text with the words that they took blanked out."""
        post = _Post(region, any(self._heat.search(clause.text) for clause in clauses))
        sure: dict[str, list[_Found]] = defaultdict(list)
        guessed: dict[str, list[_Found]] = defaultdict(list)
        leftovers = []
        other_day = None

        def note(found: dict[str, list[_Found]], field: str, groups: Groups, clause: Clause) -> None:
            value = _VALUE.get(field, _number)(groups, post)
            if value is not None and self._taxonomy.allows(field, value):
                found[field].append(_Found(value, groups, clause.stressed))

        for at, clause in enumerate(clauses):
            text = clause.text
            left = list(text)
            matched = False
            for patterns, found in ((self._sure, sure), (self._guess, guessed)):
                for field, groups in _claims(patterns, text, left):
                    matched = True
                    if field in DAILY and not clause.today:
                        other_day = field
                    elif field != "nothing":
                        note(found, field, groups, clause)
            if clause.today and not matched and (bare := self._bare.match(text)):
                # "Sunny, 78" and "20 guys yesterday, only 12 today" name the field next door.
                by_sky = any(self._sky.search(near.text) for near in clauses[max(at - 1, 0) : at + 2])
                if meant := other_day or ("temperature_c" if by_sky else None):
                    note(guessed, meant, _groups(bare), clause)
            other_day = None if clause.today else other_day
            leftovers.append("".join(left))
        return {field: _choose(field, found) for field, found in (guessed | sure).items()}, leftovers


def _choose(field: str, found: Sequence[_Found]) -> float:
    if field == "workers":
        value = _headcount(found)
    elif field in ("cost", "period_days"):
        value = max(each.value for each in found)  # the whole job is larger than any part of it
    else:
        value = max(found, key=lambda each: each.stressed).value
    return int(value) if value == int(value) else value


def _claims(
    patterns: Sequence[tuple[str, re.Pattern[str]]], text: str, left: list[str]
) -> Iterator[tuple[str, Groups]]:
    """Each match that takes no words of an earlier one. `left` is the text, and loses the words that are taken."""
    if not _MAY_HOLD_A_NUMBER.search(text):
        return
    matches = [(field, match) for field, pattern in patterns for match in pattern.finditer(text)]
    for field, match in sorted(matches, key=lambda each: each[1].start()):
        start, end = match.span()
        if _TAKEN not in left[start:end]:
            left[start:end] = _TAKEN * (end - start)
            yield field, _groups(match)


def _groups(match: re.Match[str]) -> Groups:
    return {name: part for name, part in match.groupdict().items() if part is not None}
