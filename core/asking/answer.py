"""What asking gives back."""

from datetime import date
from typing import Literal

from msgspec import Struct


class Source(Struct, frozen=True):
    citation: str
    quote: str
    """The rule's own words. Empty while the rule has not been imported."""
    url: str | None = None
    dated: date | None = None
    firm: bool = False
    """From the firm's own documents, and not the law."""


class Offer(Struct, frozen=True):
    """Another topic or paragraph, for a button."""

    id: str
    label: str


class Answer(Struct, frozen=True, kw_only=True):
    kind: Literal["answer", "no_answer", "emergency", "greeting", "thanks", "noted"]
    span: str | None = None
    summary: str | None = None
    """In our words, never the rule's."""
    sources: tuple[Source, ...] = ()
    topic: str = ""
    via: Literal["list", "search", "citation", "firm"] | None = None
    offers: tuple[Offer, ...] = ()
    for_today: "Answer | None" = None
    """The rule for the site's work today, where it differs from the general one."""
    firm_span: str | None = None
    """The short answer in the firm's source, which follows the law's."""
    in_full: str = ""
    """The question as it was understood."""
    subject: str = ""
    """The question that a follow-up should lean on."""
