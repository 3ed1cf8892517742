"""Search over the paragraphs themselves, for what the lists do not cover."""

from collections.abc import Sequence
from typing import NamedTuple

from core.asking.glossary import Glossary
from core.asking.query import Query
from core.models import Embed, Vectors
from core.rules.quote import has_words, sentences
from core.rules.tree import Paragraph, RuleTree
from core.search import Bm25, Scores, best
from core.text import terms

_LONGEST_PASSAGE = 500
_SHORTEST_PASSAGE = 25
_LONGEST_LEAD = 160


class Passage(NamedTuple):
    key: str
    context: str
    """Headings and the lead-in, without which an item says little."""
    text: str

    @property
    def whole(self) -> str:
        return f"{self.context}: {self.text}"


def _windows(text: str) -> list[str]:
    windows = [""]
    for sentence in sentences(text, _LONGEST_PASSAGE):
        if windows[-1] and len(windows[-1]) + len(sentence) > _LONGEST_PASSAGE:
            windows.append("")
        windows[-1] += sentence
    return [window.strip() for window in windows]


def _passages(tree: RuleTree, paragraph: Paragraph, shortest: int) -> list[Passage]:
    in_a_section = "Appendix" in paragraph.key and " Part " not in paragraph.key  # a subpart's appendix is searched
    if not has_words(paragraph) or len(paragraph.text.encode()) < shortest or in_a_section:
        return []
    parent = tree.get(paragraph.parent or "")
    lead = parent.text[-_LONGEST_LEAD:] if parent and len(paragraph.text) < _LONGEST_LEAD else ""
    context = ". ".join(filter(None, [*dict.fromkeys(paragraph.headings[-3:]), lead]))
    return [Passage(paragraph.key, context, window) for window in _windows(paragraph.text)]


class PassageIndex:
    def __init__(self, passages: Sequence[Passage], vectors: Vectors | None) -> None:
        self.passages, self.vectors = passages, vectors
        self._words = Bm25(terms(passage.whole) for passage in passages)

    @classmethod
    async def build(cls, tree: RuleTree, embed: Embed | None, shortest: int = _SHORTEST_PASSAGE) -> "PassageIndex":
        passages = [passage for paragraph in tree for passage in _passages(tree, paragraph, shortest)]
        return cls(passages, await embed([passage.whole for passage in passages]) if embed and passages else None)

    def scores(self, query: Query, glossary: Glossary) -> Scores:
        scores = self._words.shares(terms(" ".join([query.text, *glossary.formal_words_for(query.text)])))
        if self.vectors is not None and query.vector is not None:
            scores += 2 * (self.vectors @ query.vector)
        return scores

    def search(self, query: Query, glossary: Glossary, count: int) -> list[Passage]:
        """Best first."""
        return [self.passages[at] for at in best(self.scores(query, glossary), count)] if self.passages else []
