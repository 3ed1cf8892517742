"""The three jobs. Chats and the command line both come through here."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from core.accidents.causes import CauseReader
from core.accidents.index import Found, Match
from core.accidents.post import todays_work
from core.accidents.record import Accident
from core.accidents.talk import Talk, talk
from core.accidents.vocabulary import Vocabulary
from core.asking.answer import Answer, Source
from core.asking.asker import Asker, Context
from core.asking.firm import FirmAsker
from core.asking.firm_judge import FirmWeights
from core.asking.judge import Judge
from core.errors import BadInput
from core.fields.reader import FieldReader
from core.fields.taxonomy import Fields, Taxonomy
from core.intents.reader import IntentReader
from core.library import Library
from core.locale import Language, Region
from core.models import Models
from core.text import words

LONGEST_TEXT = 8000
LONGEST_QUESTION = 1000


class Case(NamedTuple):
    accident: Accident
    match: Match
    found: Found


class RuleInBrief(NamedTuple):
    source: Source
    summary: str | None


class TooLong(BadInput):
    def __init__(self, limit: int) -> None:
        super().__init__(f"The text is too long: the limit is {limit:,} characters.")
        self.limit = limit


def check_text(text: str, longest: int) -> None:
    if len(text) > longest:
        raise TooLong(longest)
    if not text.strip():
        raise BadInput("The text is empty.")


@dataclass(frozen=True)
class Advisor:
    """Each callable loads a part when it is first used, since a command needs only some of them."""

    library: Library
    models: Models
    judge: Callable[[], Judge]
    firm_weights: Callable[[], FirmWeights]
    intents: Callable[[], IntentReader]
    field_reader: Callable[[], FieldReader]
    vocabulary: Callable[[], Vocabulary]
    causes: Callable[[], CauseReader]

    @property
    def taxonomy(self) -> Taxonomy:
        return self.field_reader().taxonomy

    async def asker(self, region: Region) -> Asker:
        return Asker(await self.library.rules(region), self.judge(), self.models)

    async def ask(
        self, text: str, region: Region, language: Language, context: Context | None = None, *, calm: bool = False
    ) -> Answer:
        """With `calm`, the asker has said that it is no emergency."""
        intent = self.intents().read(text[:LONGEST_TEXT])
        if intent.kind == "emergency" and not calm:
            return Answer(kind="emergency", topic=intent.trouble or "general")
        check_text(text, LONGEST_QUESTION)
        if intent.kind in ("greeting", "thanks", "noted"):
            return Answer(kind=intent.kind)
        if not words(text):
            return Answer(kind="no_answer")
        context = context or Context()
        law = await (await self.asker(region)).ask(text, language, context)
        return await self.with_firm(law, text, region, language, context)

    async def with_firm(self, law: Answer, text: str, region: Region, language: Language, context: Context) -> Answer:
        if (firm := await self.library.firm(region, context.site)) is None:
            return law
        book = await self.library.rules(region)
        return await FirmAsker(firm, book, self.firm_weights(), self.models).beside(law, text, language)

    async def classify(self, text: str, region: Region) -> Fields:
        check_text(text, LONGEST_TEXT)
        return await self.field_reader().read(text, region, self.models.embed if self.library.has_models else None)

    def work_named(self, text: str) -> dict[Language, str]:
        """Empty if the text names no task that is known."""
        return todays_work(text, self.vocabulary()).names(self.vocabulary())

    async def similar(
        self, text: str, fields: Fields, region: Region, count: int, exclude: Collection[str] = ()
    ) -> list[Case]:
        found = (await self.library.cases(region)).search(text, fields, count, exclude)
        return [
            Case(each, match, found) for match in found.matches if (each := self.library.accident(region, match.id))
        ]

    async def talk(self, case: Case, region: Region, language: Language) -> tuple[Talk, list[RuleInBrief]]:
        told, book = talk(case.accident, case.found, region, self.vocabulary()), await self.library.rules(region)
        rules = []
        for key in told.rules:
            topic = book.topic_citing(key)
            summary = topic.wording(language, region).summary if topic and not topic.stale else None
            source = book.source(key, topic.quote if topic else None)
            if source.quote or summary:
                rules.append(RuleInBrief(source, summary))
        return told, rules
