"""Question lists: for one fact in one paragraph, the ways that people ask for it and a plain summary."""

import hashlib
import re
import unicodedata
from typing import Literal

from msgspec import Struct

from core.locale import LANGUAGES, Language
from core.rules.quote import quote
from core.rules.tree import Paragraph, RuleTree

LONGEST_SPAN = 120


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    topic: str
    summary: str
    questions: tuple[str, ...]


class Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    cite: str
    answer: str
    asked: Literal["often", "sometimes", "rarely"]
    excerpt: tuple[str, ...] = ()
    en: Wording | None = None
    es: Wording | None = None
    ko: Wording | None = None
    zh: Wording | None = None

    @property
    def wordings(self) -> dict[Language, Wording]:
        return {language: wording for language in LANGUAGES if (wording := getattr(self, language))}

    def quote_from(self, tree: RuleTree, paragraph: Paragraph) -> str:
        return quote(tree, paragraph, self.answer, self.excerpt)


def fingerprint(tree: RuleTree, paragraph: Paragraph) -> str:
    """Changes with the words of the paragraph, its ancestors or its items, but not with their layout."""
    family = [*tree.ancestors(paragraph), paragraph, *tree.descendants(paragraph)]
    letters = re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", "".join(member.text for member in family)))
    return hashlib.blake2s(letters.casefold().encode(), digest_size=4).hexdigest()
