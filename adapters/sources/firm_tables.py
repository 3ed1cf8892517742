"""A firm's own tables: incident logs, and sheets of questions and answers."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from adapters.packaged import DATA, read_yaml
from adapters.sources.days import day_in
from adapters.sources.files import tidy
from adapters.sources.tables import Layout, NoHeader, read_tables
from core.accidents.record import Accident
from core.asking.firm_documents import Pair
from core.errors import BadInput
from core.locale import Region

LONGEST_ANSWER = 3000


def _layout(name: str, required: set[str], chosen: Mapping[str, str]) -> Layout:
    usual = read_yaml(DATA / "tables" / "columns.yaml", dict[str, dict[str, str]])[name]
    if unknown := chosen.keys() - usual.keys():
        raise BadInput(f"--column can name {', '.join(usual)}, but not {min(unknown)!r}")
    columns = {column: [header] for column, header in chosen.items()}
    columns |= {column: names.split(", ") for column, names in usual.items() if column not in chosen}
    return Layout(name, columns, frozenset(required | chosen.keys()))


def missing_columns(layout: Layout, chosen: Mapping[str, str], header: NoHeader) -> BadInput:
    if chosen:
        names = " and ".join(repr(chosen.get(column, column)) for column in sorted(layout.required))
        return BadInput(f"no header row has {names} (its columns: {header})")
    wanted = sorted(layout.required, reverse=True)
    options = " ".join(f"--column {column}=NAME" for column in wanted)
    return BadInput(f"no {' and '.join(wanted)} column was found (its columns: {header}). Name it with {options}")


def log_layout(chosen: Mapping[str, str]) -> Layout:
    return _layout("incidents", {"narrative"}, chosen)


def incident(row: Mapping[str, str], region: Region) -> Accident:
    """Other columns are not kept. A person's name is, only where the report repeats it, so that it can be masked."""
    cells = {name: tidy(cell) for name, cell in row.items()}
    if not any(map(str.isalpha, cells["narrative"])):
        raise BadInput("the narrative is empty")
    day = day_in(cells, "date")
    told = " ".join(cells.get(column, "") for column in ("title", "narrative", "cause", "prevention"))
    names = [
        name for name in re.findall(r"[^\W\d_]{2,}", cells.get("person", "")) if name in told and not name.islower()
    ]
    identity = f"{day}{''.join(cells['narrative'].split())}"
    return Accident(
        id=f"firm-{hashlib.sha256(identity.encode()).hexdigest()[:16]}",
        region=region,
        origin="firm",
        narrative=cells["narrative"],
        day=day,
        title=cells.get("title", ""),
        cause=cells.get("cause", ""),
        prevention=cells.get("prevention", ""),
        keywords=tuple(filter(None, (cells.get("task"), cells.get("type")))),
        names=tuple(names),
    )


@dataclass
class Sheet:
    pairs: dict[str, dict[str, Pair]] = field(default_factory=dict)
    """By the site that the row names, if any, and then by question."""
    columns: frozenset[str] = frozenset()

    @property
    def is_our_export(self) -> bool:
        return "asked" in self.columns


def read_sheet(path: Path, chosen: Mapping[str, str], skipped: Counter[str]) -> Sheet:
    layout, sheet = _layout("answers", {"question", "answer"}, chosen), Sheet()
    try:
        for table in read_tables(path, [layout], skipped):
            sheet.columns |= table.columns
            for _, cells in table.rows:
                # An export guards a cell that a spreadsheet would run as a formula with an apostrophe.
                question, site = (
                    " ".join(tidy(cells.get(n, "")).removeprefix("'").split()) for n in ("question", "site")
                )
                pair = Pair(question, tidy(cells["answer"]))
                if not question or not pair.answer:
                    skipped["it has no answer" if question else "it has no question"] += 1
                elif len(question) + len(pair.answer) > LONGEST_ANSWER:
                    skipped[f"it is over {LONGEST_ANSWER:,} characters"] += 1
                elif sheet.pairs.setdefault(site, {}).setdefault(question.casefold(), pair) is not pair:
                    skipped["it repeats an earlier question"] += 1
    except NoHeader as header:
        raise missing_columns(layout, chosen, header) from None
    return sheet
