"""A post, or an accident report, read into the 18 fields."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from core.accidents.record import Accident
from core.fields.clauses import LONGEST_POST, Clause, clauses, plain
from core.fields.decide import ENOUGH, Decider
from core.fields.evidence import Evidence, duties, mood, tally, weighed
from core.fields.form import Form
from core.fields.heads import Heads
from core.fields.lexicon import LIKELY, Cue, Lexicon, Topic
from core.fields.numbers import NumberReader
from core.fields.patterns import Patterns
from core.fields.reports import OshaCodes, ReportReader
from core.fields.taxonomy import Fields, Taxonomy
from core.fields.trained import TrainedHeads
from core.locale import Region
from core.models import Embed

_MOST_CLAUSES_EMBEDDED = 4
_LONGEST_EMBEDDED = 120  # characters
_BARS: dict[Topic, tuple[str, float]] = {
    "project": ("construction_type_2", 0.7),
    "trade": ("work_type_2", 0.6),
    "task": ("work_process", 0.8),
    "weather": ("weather", 0.85),
    "client": ("client", 0.9),
}
_BAR_ALONE = 0.95  # a post that states nothing else is probably chatter
_BAR_GIVEN_WORK = 0.35
_WORDS = re.compile(r"[a-z]{4,}|[가-힣一-鿿]{2,}")


class FieldReader:
    def __init__(
        self,
        taxonomy: Taxonomy,
        lexicon: Lexicon,
        grammar: Patterns,
        numbers: NumberReader,
        heads: Heads,
        codes: OshaCodes,
        trained: TrainedHeads | None = None,
    ) -> None:
        self.taxonomy, self._trained = taxonomy, trained
        self._lexicon, self._grammar, self._numbers, self._heads = lexicon, grammar, numbers, heads
        self._form = Form(taxonomy)
        self._decider = Decider(taxonomy, lexicon.entries)
        self._reports = ReportReader(taxonomy, lexicon, self._form, self._decider, codes)

    async def read(self, text: str, region: Region, embed: Embed | None) -> Fields:
        """All 18 fields, None where not stated. `embed` is called once at most, for what the lexicons leave open."""
        named, speech = self._form.split(text[:LONGEST_POST], region)
        parts = clauses(plain(speech), self._grammar)
        cues = [list(weighed(clause, self._lexicon, self._grammar)) for clause in parts]
        heard = [cue for found in cues for cue in found if cue.weight]
        numbers, leftovers = self._numbers.read(parts, region, of_work=any(cue.weight >= ENOUGH for cue in heard))
        elsewhen = tally(cue._replace(weight=LIKELY) for found in cues for cue in found if not cue.weight)["trade"]
        classes = self._decider.fields(tally(heard), elsewhen)
        if embed and not self._trained and (bars := _bars(classes, busy=len(numbers) + len(heard) > 1)):
            texts = list(islice(self._unexplained(parts, leftovers, cues), _MOST_CLAUSES_EMBEDDED))
            guesses = await self._heads.guess(texts, embed) if texts else []
            classes = self._decider.fields(tally([*heard, *_believed(guesses, bars, tally(heard))]), elsewhen)
        fields = self.taxonomy.merged(classes | duties(parts, self._grammar) | numbers, named)
        if embed and self._trained:
            fields = self.taxonomy.merged(
                await self._trained.read(self._unexplained(parts, leftovers, cues), embed), fields
            )
        return fields | {"work_type_1": fields["work_type_1"] or self._decider.discipline(fields)}

    def of_accident(self, accident: Accident) -> Fields:
        """A banded number, such as a register's cost, comes as the middle of its band."""
        return self._reports.fields(accident)

    def _unexplained(
        self, parts: Sequence[Clause], leftovers: Sequence[str], cues: Sequence[Sequence[Cue]]
    ) -> Iterator[str]:
        """Plain statements about today that have words which nothing has accounted for."""
        for clause, leftover, found in zip(parts, leftovers, cues, strict=True):
            letters = list(leftover)
            for cue in found:
                if cue.weight >= ENOUGH:
                    letters[cue.start : cue.end] = " " * (cue.end - cue.start)
            # An encoder hardly tells "no rain" from "rain".
            plainly = all(cue.weight for cue in found) and not self._grammar["not_for_heads"].search(clause.text)
            if plainly and _WORDS.search("".join(letters)) and mood(clause, self._grammar) >= 1:
                yield clause.text[:_LONGEST_EMBEDDED]


def _bars(classes: Fields, *, busy: bool) -> dict[Topic, float]:
    """For each topic that the lexicons left open, how sure its head must be. `busy` posts state other things too."""
    bars = {
        topic: bar if busy else max(bar, _BAR_ALONE) for topic, (field, bar) in _BARS.items() if not classes.get(field)
    }
    if "trade" in bars and "task" not in bars:
        bars["trade"] = _BAR_GIVEN_WORK
    return bars if bars.keys() - {"client"} else {}


def _believed(guesses: Sequence[Evidence], bars: Mapping[Topic, float], heard: Evidence) -> list[Cue]:
    cues = [
        Cue(topic, value, ENOUGH + chance, 0, 0)
        for guess in guesses
        for topic, bar in bars.items()
        for value, chance in guess.get(topic, {}).items()
        if chance >= (bar / 2 if value in heard[topic] else bar)  # a hint halves the bar
    ]
    working = "trade" not in bars or any(cue.topic == "trade" for cue in cues)
    return [cue for cue in cues if working or cue.topic != "task"]  # a guessed task alone is too thin
