"""Accidents from any table that we know: a public register, or a firm's incident log."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from adapters.sources import csi, dol, firm_tables, osha, severe_injuries
from adapters.sources.days import Order, settle_days
from adapters.sources.files import reading
from adapters.sources.tables import Layout, NoHeader, Row, holds_none, named, read_tables
from core.accidents.record import Accident
from core.errors import BadInput
from core.locale import Region


class _Format(NamedTuple):
    layout: Layout
    accident: Callable[[Mapping[str, str], Region], Accident]
    date_columns: Sequence[str]
    usual_order: Order | None


_OSHA = _Format(
    named(
        "osha",
        ["summary_nr", "narrative"],
        [*sorted(osha.COLUMNS), "inspection_nr", "keywords", "sic", "naics", "standards_cited"],
    ),
    osha.accident,
    ["event_date"],
    "mdy",
)
_REGISTERS = [
    _OSHA,
    _Format(named("csi", sorted(csi.COLUMNS)), csi.accident, ["사고일시", "공사시작일", "공사종료일"], "ymd"),
    _Format(severe_injuries.LAYOUT, severe_injuries.accident, ["EventDate"], "mdy"),
]


class AccidentReader:
    def __init__(self, region: Region, columns: Mapping[str, str], dates: Order | None, skipped: Counter[str]) -> None:
        self._region, self._columns, self._dates, self._skipped = region, columns, dates, skipped
        self._log = _Format(firm_tables.log_layout(columns), firm_tables.incident, ["date"], None)
        self._formats = {each.layout.name: each for each in [*([] if columns else _REGISTERS), self._log]}
        self._dol: dict[str, list[Path]] = {layout.name: [] for layout in dol.LAYOUTS}

    def read(self, paths: Sequence[Path]) -> Iterator[tuple[str, list[Accident]]]:
        """Each source's name and accidents. The Department of Labor's tables make one source together."""
        for path in paths:
            with reading(path):
                accidents = self._file(path)
            if accidents:
                yield path.name, accidents
        if any(self._dol.values()):
            if not (self._dol[dol.ACCIDENTS.name] and self._dol[dol.ABSTRACTS.name]):
                raise BadInput(
                    "The Department of Labor's tables are imported in one command: OSHA_accident.zip, "
                    "OSHA_accident_abstract.zip and, to find more construction cases, OSHA_accident_injury.zip."
                )
            first = self._dol[dol.ACCIDENTS.name][0]
            tables = map(self._dol_rows, (dol.ACCIDENTS, dol.ABSTRACTS, dol.INJURIES))
            rows = list(dol.summaries(next(tables), next(tables), next(tables), self._skipped))
            with reading(first):
                joined = self._distinct(self._accidents(rows, _OSHA))
            yield first.name, joined

    def _file(self, path: Path) -> list[Accident]:
        layouts = [*([] if self._columns else dol.LAYOUTS), *(each.layout for each in self._formats.values())]
        accidents, for_later = list[Accident](), False
        try:
            for layout, _, rows in read_tables(path, layouts, self._skipped):
                if layout.name in self._dol:
                    self._dol[layout.name].append(path)
                    for_later = True
                else:
                    accidents += self._accidents(list(rows), self._formats[layout.name])
        except NoHeader as header:
            raise firm_tables.missing_columns(self._log.layout, self._columns, header) from None
        return [] if for_later and not accidents else self._distinct(accidents)

    def _dol_rows(self, layout: Layout) -> Iterator[Row]:
        for path in dict.fromkeys(self._dol[layout.name]):
            with reading(path):
                for table in read_tables(path, [layout], self._skipped):
                    yield from table.rows

    def _accidents(self, rows: Sequence[Row], format: _Format) -> Iterator[Accident]:
        for column in format.date_columns:
            settle_days(rows, column, self._dates, format.usual_order)
        for row in rows:
            try:
                yield format.accident(row.cells, self._region)
            except BadInput as reason:
                self._skipped[str(reason)] += 1

    def _distinct(self, accidents: Iterable[Accident]) -> list[Accident]:
        distinct: dict[str, Accident] = {}
        for accident in accidents:
            if distinct.setdefault(accident.id, accident) is not accident:
                self._skipped["it repeats an earlier row"] += 1
        if not distinct:
            raise holds_none("accidents", self._skipped)
        return list(distinct.values())
