"""A post, or an accident report, read into the 18 fields."""

from core.accidents.record import Accident
from core.fields.clauses import LONGEST_POST, clauses, plain
from core.fields.decide import Decider
from core.fields.evidence import duties, tally, weighed
from core.fields.form import Form
from core.fields.lexicon import Lexicon
from core.fields.numbers import NumberReader
from core.fields.patterns import Patterns
from core.fields.taxonomy import Fields, Taxonomy
from core.locale import Region
from core.models import Embed


class FieldReader:
    def __init__(self, taxonomy: Taxonomy, lexicon: Lexicon, grammar: Patterns, numbers: NumberReader) -> None:
        self.taxonomy = taxonomy
        self._lexicon, self._grammar, self._numbers = lexicon, grammar, numbers
        self._form = Form(taxonomy)
        self._decider = Decider(taxonomy, lexicon.entries)

    async def read(self, text: str, region: Region, embed: Embed | None) -> Fields:
        named, speech = self._form.split(text[:LONGEST_POST], region)
        parts = clauses(plain(speech), self._grammar)
        cues = [cue for clause in parts for cue in weighed(clause, self._lexicon, self._grammar)]
        evidence = tally(cue for cue in cues if cue.weight)
        elsewhen = tally(cue._replace(weight=2) for cue in cues if not cue.weight)["trade"]
        spoken = (
            self._decider.fields(evidence, elsewhen) | duties(parts, self._grammar) | self._numbers.read(parts, region)
        )
        return self.taxonomy.merged(spoken, named)

    def of_accident(self, accident: Accident) -> Fields:
        found: Fields = {
            n: self._form.value(n, accident.register.get(self.taxonomy.column(n), "")) for n in self.taxonomy.names
        }
        found["month"] = accident.day.month if accident.day else None
        return self.taxonomy.merged(self._decider.fields(tally(self._lexicon.cues(accident.title.lower()))), found)
