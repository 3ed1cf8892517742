"""The site fields of an accident report, from its codes and its text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from msgspec import Struct

from core.accidents.record import Accident
from core.fields.decide import Decider
from core.fields.evidence import tally
from core.fields.form import Form
from core.fields.lexicon import HINT, LIKELY, SURE, Cue, Lexicon, Topic
from core.fields.taxonomy import Fields, Taxonomy
from core.fields.units import celsius
from core.text import fold

_OPENING = 320  # characters: a report says first what the work was, and then what happened
_MISHAP = re.compile(r"\b(?:when|fell|suddenly|was (?:struck|killed|taken|transported|hospitalized))\b")
_EMPLOYER = re.compile(r"\b(?:employed by|working for|employees? of) [^,.]{0,60}?(?:,|(?= w(?:as|ere) ))")
_DEGREES = re.compile(r"(?:temperature|heat index)[a-z ]{0,40}?(\d{2,3})(?:\.\d)? ?(?:degrees|°)")
_CODE_WEIGHTS = {"industry": LIKELY - 0.1}  # an employer's line of business says less than the report's own words
_BAD_WEATHER = ("rain", "snow", "fog")
_CODED = 2 * SURE


class OshaCodes(Struct, frozen=True):
    columns: dict[str, dict[Topic, dict[str, str]]]
    cost: dict[str, float]


class ReportReader:
    def __init__(self, taxonomy: Taxonomy, lexicon: Lexicon, form: Form, decider: Decider, codes: OshaCodes) -> None:
        self._taxonomy, self._lexicon, self._decider, self._costs = taxonomy, lexicon, decider, codes.cost
        self._cell = lru_cache(maxsize=10_000)(form.value)
        self._keyword = lru_cache(maxsize=10_000)(lambda keyword: lexicon.cues(fold(keyword)))
        self._columns = {name: taxonomy.column(name) for name in taxonomy.names if name != "month"}
        self._coded: dict[tuple[str, str], list[Cue]] = defaultdict(list)
        for column, topics in codes.columns.items():
            for topic, classes in topics.items():
                for value, listed in classes.items():
                    for code in listed.split():
                        self._coded[column, code].append(Cue(topic, value, _CODE_WEIGHTS.get(column, _CODED), 0, 0))

    def fields(self, accident: Accident) -> Fields:
        found = self._registered(accident.register) if accident.origin == "csi" else self._told(accident)
        found["month"] = accident.day.month if accident.day else None
        return self._taxonomy.merged({}, found)

    def _registered(self, cells: dict[str, str]) -> Fields:
        found: Fields = {name: self._cell(name, cells.get(column, "")) for name, column in self._columns.items()}
        found["humidity_pct"] = found["humidity_pct"] or None  # the register's 0 is a blank
        try:
            days = (date.fromisoformat(cells["공사종료일"][:10]) - date.fromisoformat(cells["공사시작일"][:10])).days
        except (KeyError, ValueError):
            days = -1
        return found | {"period_days": days if days >= 0 else None}

    def _told(self, accident: Accident) -> Fields:
        evidence = tally(cue for cue in self._cues(accident) if _tells(cue))
        found = self._decider.fields(evidence)
        if not evidence["task"]:
            found["work_process"] = None  # a trade's usual task is no evidence of what this worker was doing
        found["client"] = None  # a report's "city" or "private" is seldom the client
        found["cost"] = self._costs.get(accident.register.get("PROJECT_COST", ""))
        degrees = _DEGREES.search(accident.narrative) if "degrees" in accident.narrative else None
        if degrees and accident.region == "us" and int(degrees[1]) <= 122 and "index" not in degrees[0]:
            found["temperature_c"] = celsius(int(degrees[1]))
        return found

    def _cues(self, accident: Accident) -> Iterator[Cue]:
        cells = accident.register
        for code in re.findall(r"\d{4,6}", accident.industry):
            yield from self._coded.get(("industry", code), ())
        operation = next((code for c in ("CONST_OP", "CONST_OP_CAUSE") if (code := cells.get(c, "").lstrip("0"))), "")
        yield from self._coded.get(("CONST_OP", operation.removesuffix(".0")), ())
        for column in ("CONST_END_USE", "PROJECT_TYPE"):
            yield from self._coded.get((column, cells.get(column, "")), ())

        opening = _EMPLOYER.sub(" ", fold(accident.narrative[:_OPENING]))
        mishap = _MISHAP.search(opening, 60)
        for cue in self._lexicon.cues(opening):
            if mishap is None or cue.start < mishap.start() or cue.topic == "weather":
                yield _as_means(cue)
        # Titles and keywords name what did the harm, which only hints at the work.
        harms = [cue for keyword in accident.keywords for cue in self._keyword(keyword)]
        for cue in (*self._lexicon.cues(fold(accident.title)), *harms):
            if cue.topic != "project":
                yield cue if cue.topic == "weather" else cue._replace(weight=min(cue.weight, HINT))


def _tells(cue: Cue) -> bool:
    """Reports mention the weather only when it is bad; their "clear" and "mist" are other things."""
    return cue.topic != "weather" or cue.value == "wind" or (cue.value in _BAD_WEATHER and cue.weight == SURE)


def _as_means(cue: Cue) -> Cue:
    """A scaffold in a report is usually what a mason or a painter stood on."""
    return cue._replace(weight=HINT + 0.5) if cue.value == "temporary_works" else cue
