"""The report as one HTML page, with no scripts and nothing to fetch."""

import math
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from babel.dates import format_skeleton
from jinja2 import Environment, StrictUndefined

from core.catalogue import Voice
from core.report.figures import Figures, Period
from core.report.tables import site_name, tables, totals

_MOST_COLUMNS = 16
_MOST_ROWS = 100


class _Column(NamedTuple):
    label: str
    values: list[int]
    """Stacked, the lowest first."""


def _days_in_a_column(period: Period) -> int:
    """One, or as many weeks as make the period fit."""
    days = len(period.days)
    return 1 if days <= _MOST_COLUMNS else 7 * math.ceil(days / (7 * _MOST_COLUMNS))


def _columns(series: Sequence[dict[date, int]], period: Period, say: Voice) -> list[_Column]:
    days, size = period.days, _days_in_a_column(period)
    return [
        _Column(
            format_skeleton("Md", days[at], locale=say.language),
            [sum(counts.get(day, 0) for day in days[at : at + size]) for counts in series],
        )
        for at in range(0, len(days), size)
    ]


def _charts(figures: Figures, period: Period, say: Voice) -> list[dict[str, object]]:
    asked = {say("Answered"): figures.per_day("answered"), say("Unanswered"): figures.per_day("unanswered")}
    confirmed = {say("Confirmations"): {talk.day: len(talk.confirmed) for talk in figures.talks}}
    charts: dict[str, dict[str, dict[date, int]]] = {say("Confirmations"): confirmed, say("Questions"): {**asked}}
    return [
        {"title": title, "legend": list(series), "columns": _columns(list(series.values()), period, say)}
        for title, series in charts.items()
        if any(any(counts.values()) for counts in series.values())
    ]


def report_page(sites: Sequence[Figures], period: Period, say: Voice) -> bytes:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))
    size = _days_in_a_column(period)
    return template.render(
        language=say.language,
        most_rows=_MOST_ROWS,
        words={
            "title": say("Safety report"),
            "period": say("{first} to {last}", **period._asdict()),
            "site": say("Site"),
            "bars": say("Each bar covers up to {count} days from its date.", count=size) if size > 1 else "",
            "none": say("None."),
            "cut": say("The first {count} are shown. The CSV file has them all.", count=_MOST_ROWS),
            "footer": say("A confirmation is a press of “Got it”. Questions are shown as typed, without who asked."),
        },
        sites=[
            {
                "name": site_name(figures, say),
                "about": " · ".join(filter(None, [figures.site.address if figures.site else "", str(figures.zone)])),
                "totals": totals(figures, say),
                "charts": _charts(figures, period, say),
                "tables": tables(figures, say),
            }
            for figures in sites
        ],
    ).encode()
