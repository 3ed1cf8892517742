"""Entries of the question lists, each joined to the law as it was imported."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from core.locale import LAW_LANGUAGE, Language, Region
from core.rules.lists import Entry, Wording, fingerprint
from core.rules.tree import RuleTree
from core.text import digest


class Topic(Struct, frozen=True):
    id: str
    entry: Entry
    quote: str = ""
    """Empty while its section has not been imported."""
    headings: tuple[str, ...] = ()
    stale: bool = False
    """The rule's text has changed since the summary was written."""

    def wording(self, language: Language, region: Region) -> Wording:
        wordings = self.entry.wordings
        return wordings.get(language) or wordings[LAW_LANGUAGE[region]]

    def shares_quote(self, other: "Topic") -> bool:
        same_words = self.quote == other.quote if self.quote else self.entry.cite == other.entry.cite
        return same_words and section_of(self.entry.cite) == section_of(other.entry.cite)


def section_of(cite: str) -> str:
    """Enough of a citation to tell whether its source was imported: a CFR section, or the name of a law."""
    return cite.partition("(")[0].partition("#")[0].partition(" Appendix")[0] if " CFR " in cite else _law_of(cite)


def _law_of(cite: str) -> str:
    return cite.partition(" 제")[0].partition(" 별표")[0].partition(" 第")[0]


def join_topics(
    entries: Iterable[Entry], tree: RuleTree, fingerprints: Mapping[str, str]
) -> tuple[list[Topic], list[str]]:
    """The topics, and the citations whose text has changed or gone."""
    imported = {section_of(paragraph.key) for paragraph in tree}
    topics, changed = [], []
    for entry in entries:
        id = digest(f"{entry.cite} {entry.answer}")
        if paragraph := tree.get(entry.cite):
            quote = entry.quote_from(tree, paragraph)
            now = fingerprint(tree, paragraph)
            stale = fingerprints.get(entry.cite, now) != now
            topics.append(Topic(id, entry, quote, paragraph.headings, stale))
            changed += [entry.cite] * stale
        elif section_of(entry.cite) in imported:
            changed.append(entry.cite)
        else:
            topics.append(Topic(id, entry))
    return topics, list(dict.fromkeys(changed))
