"""OSHA's investigation summaries, one to a row."""

import re
from collections.abc import Mapping

from adapters.sources.days import day_in
from core.accidents.record import Accident
from core.errors import BadInput
from core.locale import Region

COLUMNS = frozenset({"summary_nr", "event_date", "title", "narrative"})

_READ_HERE = COLUMNS | {"keywords", "standards_cited"}
_PACKED = re.compile(r"(19(?:04|10|26))(\d{4})(?: ([A-Z]{1,2}) ?(\d\d?)?(?: ?([IVX]+) ?([A-H])?)?)?")


def accident(row: Mapping[str, str], region: Region) -> Accident:
    cells = {name: cell.strip() for name, cell in row.items() if name and cell and cell.strip()}
    for name in ("summary_nr", "narrative"):
        if name not in cells:
            raise BadInput(f"{name} is empty")
    cited = map(citation, cells.get("standards_cited", "").split(";"))
    return Accident(
        id=cells["summary_nr"],
        region=region,
        origin="osha",
        narrative=row["narrative"],
        day=day_in(cells, "event_date"),
        title=cells.get("title", ""),
        keywords=tuple(filter(None, map(str.strip, cells.get("keywords", "").split(",")))),
        industry=cells.get("naics") or cells.get("sic", ""),
        standards=tuple(dict.fromkeys(filter(None, cited))),
        register={name: cell for name, cell in cells.items() if name not in _READ_HERE},
        url=record_url(cells["summary_nr"]),
    )


def record_url(id: str) -> str:
    return f"https://www.osha.gov/ords/imis/accidentsearch.accident_detail?id={id}"


def citation(packed: str) -> str | None:
    """`19260021 B02` is `29 CFR 1926.21(b)(2)`. A state's own code gives None."""
    if not (match := _PACKED.fullmatch(packed.strip())):
        return None
    part, section, letter, number, roman, capital = match.groups("")
    levels = (letter.lower(), number.lstrip("0"), roman.lower(), capital)
    return f"29 CFR {part}.{int(section)}" + "".join(f"({level})" for level in levels if level)
