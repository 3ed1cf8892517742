"""The 18 site fields."""

from bisect import bisect_right
from collections.abc import Mapping
from itertools import pairwise

from msgspec import Struct

from core.errors import BadInput
from core.fields.units import ROUGH_WON, written
from core.locale import LANGUAGES, Language, Region

Fields = dict[str, str | float | None]
"""Class ids and plain numbers by field name; None, or no key, where not stated.

Temperatures are in Celsius, and a cost is in the currency of the site's region."""

PROJECT = ("construction_type_1", "construction_type_2", "construction_type_3")
WORK = ("work_type_1", "work_type_2")

DAILY = frozenset({"month", "weather", "temperature_c", "humidity_pct", "workers", "work_process", *WORK})
STANDING = frozenset(
    {"client", "cost", "period_days", "progress_pct", "bid_ratio_pct", "safety_plan", "design_for_safety", *PROJECT}
)

PARENT = {child: parent for family in (PROJECT, WORK) for parent, child in pairwise(family)}
_OUR_BAND_EDGES: dict[str, tuple[float, ...]] = {  # the register records these three unbanded
    "temperature_c": (-10, -5, 0, 5, 10, 15, 20, 25, 30, 35),
    "humidity_pct": (20, 40, 60, 80),
    "period_days": (30, 90, 180, 365, 730, 1095),
}


def stated(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if value is not None}


class ClassSpec(Struct, frozen=True):
    id: str
    ko: str
    under: tuple[str, ...] = ()
    register_values: tuple[str, ...] = ()
    retired: bool = False


class FieldSpec(Struct, frozen=True):
    """A field as the Korean register defines it."""

    ko: str
    classes: tuple[ClassSpec, ...] = ()
    range: tuple[float, float | None] = (0, None)
    band_edges: tuple[float, ...] = ()
    band_edges_krw: tuple[float, ...] = ()


class FieldNames(Struct, frozen=True):
    title: tuple[str, str, str, str]
    column: str = ""
    also: tuple[str, ...] = ()
    classes: dict[str, tuple[str, str, str]] = {}


class Taxonomy:
    def __init__(self, specs: Mapping[str, FieldSpec], wording: Mapping[str, FieldNames]) -> None:
        self.names: tuple[str, ...] = tuple(wording)
        self._specs, self._wording = specs, wording
        self._classes = {name: {each.id: each for each in spec.classes} for name, spec in specs.items()}

    def title(self, field: str, language: Language) -> str:
        return self._wording[field].title[LANGUAGES.index(language)]

    def label(self, field: str, value: str | float, language: Language, region: Region) -> str:
        """A class's name, or a number with its unit as that region writes it."""
        if not self.allows(field, value):
            raise BadInput(f"{value!r} is not a value of {field}")
        if not isinstance(value, str):
            return written(field, value, language, region)
        english, spanish, chinese = self._wording[field].classes[value]
        return (english, spanish, self._classes[field][value].ko, chinese)[LANGUAGES.index(language)]

    def choices(self, field: str) -> tuple[str, ...]:
        """The class ids in use; none for a number."""
        return tuple(each.id for each in self._specs[field].classes if not each.retired)

    def allows(self, field: str, value: str | float) -> bool:
        if isinstance(value, str) or self._classes[field]:
            return value in self._classes[field]
        low, high = self._specs[field].range
        return low <= value <= (1e15 if high is None else high)

    def column(self, field: str) -> str:
        """Where the Korean register keeps it."""
        return self._wording[field].column

    def headings(self, field: str) -> tuple[str, ...]:
        """Every name of a field."""
        names = self._wording[field]
        return tuple(filter(None, (field, self._specs[field].ko, names.column, *names.title, *names.also)))

    def spellings(self, field: str) -> dict[str, str]:
        """The class id for every name of a class. One in use wins a name that it shares with a retired one."""
        return {
            name: each.id
            for each in reversed(self._specs[field].classes)
            for name in (each.id, each.ko, *each.register_values, *self._wording[field].classes[each.id])
        }

    def band(self, field: str, number: float, region: Region = "kr") -> str:
        """The register's band, such as `20–49`. Its cost bands are in won: give the region for another currency."""
        spec = self._specs[field]
        edges = spec.band_edges or spec.band_edges_krw or _OUR_BAND_EDGES.get(field)
        if not edges:
            return f"{number:g}"

        def shown(edge: float) -> str:
            return written(field, edge, "en", "kr") if spec.band_edges_krw else f"{edge:g}"

        at = bisect_right(edges, number * ROUGH_WON[region] if spec.band_edges_krw else number)
        if at == 0:
            return f"<{shown(edges[0])}"
        if at == len(edges):
            return f"{shown(edges[-1])}+"
        return f"{shown(edges[at - 1])}–{shown(edges[at] - bool(spec.band_edges))}"

    def parents(self, field: str, value: str | float | None) -> tuple[str, ...]:
        each = self._classes[field].get(value) if isinstance(value, str) else None
        return each.under if each else ()

    def merged(self, old: Fields, new: Fields) -> Fields:
        """All 18 fields. New values win, an old one that contradicts them goes, and a child fills in its parent."""
        fields = {name: old.get(name) if new.get(name) is None else new[name] for name in self.names}
        fresh = {name for name in self.names if new.get(name) is not None}
        for child, parent in reversed(PARENT.items()):
            allowed = self.parents(child, fields[child])
            if allowed and fields[parent] not in allowed and (child in fresh or parent not in fresh):
                if child in fresh or fields[parent] is None:
                    fields[parent] = allowed[0] if len(allowed) == 1 else None
                if child in fresh and fields[parent]:
                    fresh.add(parent)
        for child, parent in PARENT.items():
            allowed = self.parents(child, fields[child])
            lost_its_parent = fields[parent] is None and old.get(parent) is not None and child not in fresh
            if allowed and fields[parent] not in allowed and (fields[parent] or lost_its_parent):
                fields[child] = None
        return fields
