"""OSHA's Severe Injury Reports. The employer and the place are never kept."""

import re
from collections.abc import Mapping

from adapters.sources.days import day_in
from adapters.sources.tables import named
from core.accidents.record import Accident
from core.errors import BadInput
from core.locale import Region

PAGE = "https://www.osha.gov/severe-injury-reports"

_KEYWORDS = ("EventTitle", "SourceTitle", "NatureTitle", "Part of Body Title")
_PRIVATE = {"Employer": "the employer", "Address1": "the site", "Address2": "the site"}

LAYOUT = named("severe injuries", ["ID", "EventDate", "Primary NAICS", "Final Narrative"], [*_KEYWORDS, *_PRIVATE])


def accident(row: Mapping[str, str], region: Region) -> Accident:
    if not row["Primary NAICS"].strip().startswith("23"):
        raise BadInput("it is not in construction")
    cells = {name: " ".join(cell.split()) for name, cell in row.items()}
    for name in ("ID", "Final Narrative"):
        if not cells[name]:
            raise BadInput(f"{name} is empty")
    narrative = row["Final Narrative"].strip()
    for name, stand_in in _PRIVATE.items():
        private = cells.get(name, "").rstrip(".")
        if len(private) > 4 and private.casefold() in narrative.casefold():
            narrative = re.sub(rf"(?<!\w){re.escape(private)}(?!\w)", stand_in, narrative, flags=re.IGNORECASE)
    return Accident(
        id=f"SIR-{cells['ID']}",
        region=region,
        origin="osha",
        narrative=narrative,
        day=day_in(cells, "EventDate"),
        title=cells.get("EventTitle", ""),
        keywords=tuple(filter(None, map(cells.get, _KEYWORDS))),
        industry=cells["Primary NAICS"].removesuffix(".0"),
        url=PAGE,
    )
