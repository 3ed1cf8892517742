"""Real OSHA cases retold in our words, which serve until their records are imported."""

from datetime import date
from functools import cache

import msgspec

from adapters.packaged import DATA, read_yaml
from adapters.sources.osha import record_url
from core.accidents.record import Accident


class _Retelling(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    day: date
    title: str
    story: str
    industry: str = ""
    keywords: tuple[str, ...] = ()
    standards: tuple[str, ...] = ()


@cache
def starter_cases() -> dict[str, Accident]:
    return {
        each.id: Accident(
            id=each.id,
            region="us",
            origin="osha",
            narrative=each.story,
            day=each.day,
            title=each.title,
            keywords=each.keywords,
            industry=each.industry,
            standards=each.standards,
            url=record_url(each.id),
            retold=True,
        )
        for path in sorted((DATA / "starter").glob("*.yaml"))
        for each in read_yaml(path, list[_Retelling])
    }
