"""Fields given by name, as in `Weather: rain; Workers: 12`, or as the Korean register's cells."""

import re

from core.fields.clauses import plain
from core.fields.taxonomy import Fields, Taxonomy
from core.fields.units import celsius
from core.locale import Region

_NUMBER = r"-?\d{1,15}(?:\.\d+)?"
_AMOUNT = re.compile(rf"({_NUMBER})(?:[%인명원]?[~-]({_NUMBER}))?[%인명원월]?(미만|이하|이상)?")
_SEGMENT = re.compile(r"[^;\n]+")
_IGNORED = re.compile(r"[\s_:=()·*•]+|^-+|\.$")
_UNKNOWN = ("", "미입력", "분류불능", "notstated", "unknown", "n/a", "none")
_LONGEST_SEGMENT = 100


def _squeezed(text: str) -> str:
    return _IGNORED.sub("", plain(text).strip())


class Form:
    def __init__(self, taxonomy: Taxonomy) -> None:
        self._taxonomy = taxonomy
        self._fields = {_squeezed(heading): name for name in taxonomy.names for heading in taxonomy.headings(name)}
        self._heading = re.compile("|".join(map(re.escape, sorted(self._fields, key=len, reverse=True))))
        self._exact = {name: taxonomy.spellings(name) for name in taxonomy.names}
        self._classes = {
            name: {_IGNORED.sub("", spelling.casefold()): value for spelling, value in spellings.items()}
            for name, spellings in self._exact.items()
        }

    def value(self, field: str, cell: str) -> str | float | None:
        """A class by any of its names, or a number. A band gives its middle, and an open one its edge."""
        if self._exact[field]:
            return self._exact[field].get(cell) or self._classes[field].get(_IGNORED.sub("", cell.casefold()))
        amount = _AMOUNT.fullmatch(_squeezed(cell))
        if not amount:
            return None
        low, high = float(amount[1]), float(amount[2] or amount[1])
        number = (low + high) / 2
        if amount[3] == "미만" and not amount[2]:
            number *= 0.95
        number = round(number) if field == "workers" or number == int(number) else number
        return number if self._taxonomy.allows(field, number) else None

    def split(self, text: str, region: Region) -> tuple[Fields, str]:
        """The fields that have a line to themselves, and the rest of the text."""
        found: Fields = {}

        def take(segment: re.Match[str]) -> str:
            line = _IGNORED.sub("", segment[0].strip().casefold()) if len(segment[0]) <= _LONGEST_SEGMENT else ""
            heading = self._heading.match(line)
            if not heading:
                return segment[0]
            field, cell = self._fields[heading[0]], line[heading.end() :]
            value = self.value(field, cell)
            if value is None:
                return "" if cell in _UNKNOWN else segment[0]
            if field == "temperature_c" and region == "us" and heading[0] != "temperaturec":
                value = celsius(float(value))
            found[field] = value
            return ""

        return found, _SEGMENT.sub(take, text)
