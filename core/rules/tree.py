from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct


class Paragraph(Struct, frozen=True, omit_defaults=True):
    """One paragraph, list item, note, table or definition.

    `key` is unique in a region. It is the citation, plus `#first-words` for text that has no number of its own.
    """

    key: str
    section: str
    text: str
    headings: tuple[str, ...] = ()
    parent: str | None = None
    url: str | None = None

    @property
    def citation(self) -> str:
        return self.key.partition("#")[0]

    @property
    def numbered(self) -> bool:
        return "#" not in self.key


class RuleTree:
    """Paragraphs in document order, with their parents and children."""

    def __init__(self, paragraphs: Iterable[Paragraph]) -> None:
        self._by_key = {paragraph.key: paragraph for paragraph in paragraphs}
        self._children: dict[str, list[Paragraph]] = defaultdict(list)
        for paragraph in self._by_key.values():
            if paragraph.parent:
                self._children[paragraph.parent].append(paragraph)

    def __len__(self) -> int:
        return len(self._by_key)

    def __iter__(self) -> Iterator[Paragraph]:
        return iter(self._by_key.values())

    def get(self, key: str) -> Paragraph | None:
        return self._by_key.get(key)

    def children(self, paragraph: Paragraph) -> list[Paragraph]:
        return self._children.get(paragraph.key, [])

    def ancestors(self, paragraph: Paragraph) -> Iterator[Paragraph]:
        """Nearest first."""
        while paragraph.parent:
            paragraph = self._by_key[paragraph.parent]
            yield paragraph

    def descendants(self, paragraph: Paragraph) -> Iterator[Paragraph]:
        for child in self.children(paragraph):
            yield child
            yield from self.descendants(child)
