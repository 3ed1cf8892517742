"""A firm's own manuals and question sheets. These are stored formats: add fields with defaults only."""

from msgspec import Struct


class Excerpt(Struct, frozen=True, omit_defaults=True):
    """A paragraph, list item or table row."""

    text: str
    headings: tuple[str, ...] = ()
    pages: tuple[int, ...] = ()
    item: bool = False
    """It belongs to a list, which the excerpt before the first item may lead in to."""


class Pair(Struct, frozen=True):
    question: str
    answer: str


class Document(Struct, frozen=True, omit_defaults=True):
    name: str
    excerpts: tuple[Excerpt, ...] = ()
    pairs: tuple[Pair, ...] = ()
    site: str = ""
    """The id of the only site that may read it; empty for every site."""

    @property
    def id(self) -> str:
        return f"{self.site}/{self.name}"
