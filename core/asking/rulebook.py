"""One region's law, with everything that is needed to search it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from msgspec import Struct

from core.asking.answer import Source
from core.asking.citations import cfr_url
from core.asking.glossary import Glossary
from core.asking.list_index import ListIndex, Listing
from core.asking.passages import PassageIndex
from core.asking.query import Speller
from core.asking.topics import Topic, join_topics, section_of
from core.locale import LAW_LANGUAGE, Language, Region
from core.models import Embed
from core.rules.lists import Entry
from core.rules.quote import quote
from core.rules.tree import RuleTree


class Situation(Struct, frozen=True, forbid_unknown_fields=True):
    cite: str
    work: tuple[str, ...] = ()
    """Words in a post that put a site in this situation."""

    def fits(self, folded: str) -> bool:
        return any(re.search(f"(?<![a-z]){re.escape(word)}", folded) for word in self.work)


class Lists(Struct, frozen=True):
    """What the package knows of one region's law."""

    entries: Sequence[Entry]
    fingerprints: Mapping[str, str]
    uncovered: Sequence[Mapping[Language, Sequence[str]]]
    """Questions that the rules do not answer, by subject."""
    situations: Sequence[Sequence[Situation]]
    """Rules that answer one question in different situations, the general one first."""
    glossary: Mapping[str, Sequence[str]]


def listing(topic: Topic, region: Region, glossary: Glossary) -> Listing:
    wordings = topic.entry.wordings
    statements = [(language, text) for language, each in wordings.items() for text in (each.topic, each.summary)]
    rule = ". ".join([*topic.headings[-2:], topic.quote])
    slang = glossary.slang_in_place_of(" ".join(text for _, text in statements))
    return Listing(
        section=section_of(topic.entry.cite) if region == "us" else " ".join(topic.headings[:-1]),
        asked=topic.entry.asked,
        questions=[(language, question) for language, each in wordings.items() for question in each.questions],
        statements=statements,
        background=[(LAW_LANGUAGE[region], text) for text in (rule, *slang)],
    )


def uncovered_listing(subject: Mapping[Language, Sequence[str]]) -> Listing:
    questions = [(language, question) for language, each in subject.items() for question in each]
    return Listing("", "uncovered", questions, questions[:1], [])


@dataclass(frozen=True)
class RuleBook:
    region: Region
    tree: RuleTree
    dates: Mapping[str, date]
    """By section."""
    topics: Sequence[Topic]
    """In the order of `index`, whose further positions are uncovered subjects."""
    changed: Sequence[str]
    situations: Sequence[Sequence[Situation]]
    glossary: Glossary
    speller: Speller
    index: ListIndex
    passages: PassageIndex
    embedded: bool

    @classmethod
    async def build(
        cls, region: Region, tree: RuleTree, dates: Mapping[str, date], lists: Lists, embed: Embed | None
    ) -> "RuleBook":
        topics, changed = join_topics(lists.entries, tree, lists.fingerprints)
        glossary = Glossary(lists.glossary)
        listings = [listing(topic, region, glossary) for topic in topics] + [*map(uncovered_listing, lists.uncovered)]
        listed = [text for each in listings for _, text in [*each.questions, *each.statements, *each.background]]
        return cls(
            region,
            tree,
            dates,
            topics,
            changed,
            lists.situations,
            glossary,
            Speller([*listed, *(paragraph.text for paragraph in tree)]),
            await ListIndex.build(listings, embed),
            await PassageIndex.build(tree, embed),
            embedded=embed is not None,
        )

    def topic(self, id: str) -> Topic | None:
        return next((topic for topic in self.topics if topic.id == id), None)

    def labelled(self, label: str, language: Language) -> int | None:
        """The position of the topic with that label."""
        labels = (topic.wording(language, self.region).topic for topic in self.topics)
        return next((at for at, each in enumerate(labels) if each == label), None)

    def topic_citing(self, cite: str) -> Topic | None:
        """The first that is listed."""
        return self._by_cite.get(cite)

    def situations_of(self, topic: Topic) -> Sequence[Situation]:
        cite = topic.entry.cite
        families = (family for family in self.situations if any(each.cite == cite for each in family))
        return next(families, []) if self.topic_citing(cite) is topic else []

    @cached_property
    def _by_cite(self) -> dict[str, Topic]:
        return {topic.entry.cite: topic for topic in reversed(self.topics)}

    def source(self, key: str, quoted: str | None = None) -> Source:
        paragraph = self.tree.get(key)
        if paragraph is None:
            citation = key.partition("#")[0]
            return Source(citation, "", cfr_url(citation))
        quoted = quote(self.tree, paragraph) if quoted is None else quoted
        return Source(paragraph.citation, quoted, paragraph.url, self.dates.get(paragraph.section))
