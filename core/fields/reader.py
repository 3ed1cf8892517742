"""A post, or an accident report, read into the 18 fields."""

from core.accidents.record import Accident
from core.fields.taxonomy import Fields, Taxonomy
from core.locale import Region
from core.models import Embed
from core.text import fold


class FieldReader:
    def __init__(self, taxonomy: Taxonomy) -> None:
        self.taxonomy = taxonomy
        self._spellings = {name: taxonomy.spellings(name) for name in taxonomy.names}

    async def read(self, text: str, region: Region, embed: Embed | None) -> Fields:
        return self._named_in(text)

    def of_accident(self, accident: Accident) -> Fields:
        cells = {name: accident.register.get(self.taxonomy.column(name), "") for name in self.taxonomy.names}
        found: Fields = {name: self._spellings[name].get(cell) for name, cell in cells.items()}
        found["month"] = accident.day.month if accident.day else None
        return self.taxonomy.merged(self._named_in(accident.title), found)

    def _named_in(self, text: str) -> Fields:
        text = fold(text)
        found: Fields = {}
        for field in ("weather", "construction_type_3", "work_type_2", "work_process"):
            named = (value for name, value in self._spellings[field].items() if fold(name) in text)
            found[field] = next((value for value in named if value != "other"), None)
        return self.taxonomy.merged({}, found)
