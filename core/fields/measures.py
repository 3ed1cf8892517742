"""What a matched number means: its value in the field's own unit, and which of several to keep."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from scipy import constants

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
    for start in """jan|ene|일 feb|이 mar|삼 a[pb]r|사 may|오 jun|유 jul|칠 aug|ago|팔 se|구 oct|시 nov
    d[ei]c""".split()
]
_CURRENCIES: dict[Region, re.Pattern[str]] = {
    "us": re.compile(r"\$|usd|dol|buck|달러|불|美元"),
    "kr": re.compile("₩|krw|won|원"),
    "cn": re.compile("¥|rmb|cny|yuan|위안|元|块|人民币"),
}
_SMALLEST_JOB_WON = 2e6
_WITHIN_DECADE = {"low": 2, "lower": 2, "upper": 8, "high": 8}


def groups_of(match: re.Match[str]) -> Groups:
    return {name: part for name, part in match.groupdict().items() if part is not None}


class Setting(NamedTuple):
    region: Region
    hot: bool
    """The post speaks of heat."""


def _number(groups: Groups, _: Setting) -> float:
    if "decade" in groups:
        return int(groups["decade"]) + _WITHIN_DECADE.get(groups.get("part", ""), 5)
    low = float(groups["n"])
    high = float(groups.get("to", low))
    return (low + high) / 2 if low <= high <= 2 * low + 10 else high  # "level 3 - 40%" is no range


def _temperature(groups: Groups, setting: Setting) -> float | None:
    if "freezing" in groups:
        return 0
    if "from" in groups:  # a range that starts below zero
        degrees = (float(groups["n"]) * (-1 if "minus" in groups else 1) - float(groups["from"])) / 2
    else:
        degrees = _number(groups, setting) * (-1 if "minus" in groups or "below" in groups else 1)
    if "unit" in groups:
        fahrenheit = groups["unit"][0] in "f화华"
    else:
        fahrenheit = setting.region == "us" and not (setting.hot and 25 <= degrees <= 48)  # 38 is hot only in Celsius
    return celsius(degrees) if fahrenheit else degrees


def _cost(groups: Groups, setting: Setting) -> float | None:
    currency = groups.get("symbol") or groups.get("unit")
    if currency and not _CURRENCIES[setting.region].match(currency):
        return None  # we have no exchange rate that is fit to show
    amount = float(groups["n"])
    return amount if amount * ROUGH_WON[setting.region] >= _SMALLEST_JOB_WON else None


def _progress(groups: Groups, setting: Setting) -> float:
    share = (
        _number(groups, setting) if "n" in groups else round(100 * float(Fraction(groups.get("fraction", "1/2"))), 1)
    )
    return 100 - share if "left" in groups else share


def _bid_ratio(groups: Groups, setting: Setting) -> float:
    ratio = _number(groups, setting)
    if "tenths" in groups:  # 九折 is 90 %, and 九二折 92 %
        ratio *= 10 if ratio < 10 else 1
    return 100 - ratio if "under" in groups else round(ratio * 100, 3) if ratio <= 1 else ratio


def _month_named(name: str) -> int:
    return next(number for number, start in enumerate(_MONTHS, 1) if start.match(name))


def _month(groups: Groups, _: Setting) -> float | None:
    if "name" in groups:
        return _month_named(groups["name"])
    if not groups["n"].isdigit():
        return None
    month, day = int(groups["n"]), int(groups.get("day", 0))
    if month > 12:  # 14/02 can only be day first
        month, day = day, month
    return month if day <= 31 else None


def _date(text: str) -> date:
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    if text[0].isalpha():
        numbers.insert(0, _month_named(text))
    year = numbers.pop(0 if numbers[0] > 12 else -1)
    return date(year if year > 99 else 2000 + year, numbers[0], numbers[1] if len(numbers) > 1 else 1)


def _period(groups: Groups, _: Setting) -> float | None:
    if "first" in groups:
        try:
            return (_date(groups["last"]) - _date(groups["first"])).days
        except ValueError:
            return None
    days = next(days for unit, days in _DAYS_IN if unit.match(groups["unit"]))
    total = round(float(groups["n"]) * days + float(groups.get("more", 0)) * _YEAR / 12)
    return total if total <= 30 * _YEAR else None  # 2026년 is a date


def _workers(groups: Groups, setting: Setting) -> float | None:
    others = round(_number(groups, setting)) if "n" in groups else 1
    others += len(re.findall(" (?:&|and|y) ", groups.get("names", "")))
    return others * int(groups.get("times", 1)) + ("me" in groups) or None


_VALUE: dict[str, Callable[[Groups, Setting], float | None]] = {
    "temperature_c": _temperature,
    "cost": _cost,
    "bid_ratio_pct": _bid_ratio,
    "progress_pct": _progress,
    "month": _month,
    "period_days": _period,
    "workers": _workers,
}


def measure(field: str, groups: Groups, setting: Setting) -> float | None:
    return _VALUE.get(field, _number)(groups, setting)


class Found(NamedTuple):
    value: float
    groups: Groups
    stressed: bool


def counts_everybody(counts: Sequence[Found]) -> bool:
    return any(not each.groups.keys() & {"part", "more"} for each in counts)


def _headcount(counts: Sequence[Found]) -> float:
    """Trades add up; a count of everybody stands alone, as the smaller counts beside it are part of it."""
    if totals := [each.value for each in counts if "total" in each.groups]:
        return totals[-1]
    parts = sum(each.value for each in counts if "part" in each.groups)
    everybody = max((each.value for each in counts if counts_everybody([each])), default=0)
    everybody = max(everybody, sum(each.value for each in counts if "posted" in each.groups))
    added = sum(each.value for each in counts if "more" in each.groups)
    return everybody if everybody == parts + added and parts else max(everybody, parts) + added


def choose(field: str, found: Sequence[Found]) -> float:
    if field == "workers":
        value = _headcount(found)
    elif field in ("cost", "period_days"):
        value = max(each.value for each in found)  # the whole job is larger than any part of it
    else:
        value = max(found, key=lambda each: each.stressed).value
    return int(value) if value == int(value) else value
