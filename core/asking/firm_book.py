"""The firm's documents that one site may read, with everything that is needed to search them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import PurePath
from typing import NamedTuple

from msgspec.structs import replace

from core.asking.firm_documents import Document, Excerpt, Pair
from core.asking.firm_subjects import Subjects
from core.asking.passages import PassageIndex
from core.asking.query import fragments
from core.models import Embed, Vectors
from core.rules.tree import Paragraph, RuleTree
from core.search import Bm25, TfIdf
from core.text import terms

_READ_AS_ONE = 500
_SHORT_SECTION = 250
_TOO_SHORT_ALONE = 40
_LONGEST_HEADING = 80


class SheetRow(NamedTuple):
    pair: Pair
    document: str
    for_one_site: bool

    @property
    def whole(self) -> str:
        return f"{self.pair.question} {self.pair.answer}"

    @property
    def citation(self) -> str:
        return f"{PurePath(self.document).stem}, “{self.pair.question}”"


def _joined(excerpts: Sequence[Excerpt]) -> Excerpt:
    pages = sorted({page for each in excerpts for page in each.pages})
    return replace(excerpts[0], text="\n".join(each.text for each in excerpts), pages=tuple(pages))


def _families(excerpts: Sequence[Excerpt]) -> Iterator[list[Excerpt]]:
    """Each paragraph under one heading, with the list or the short lines that follow it. A short section is one."""
    if excerpts[0].headings and sum(len(each.text) for each in excerpts) <= _SHORT_SECTION:
        yield list(excerpts)
        return
    family: list[Excerpt] = []
    for excerpt in excerpts:
        introduced = excerpt.item and family and not family[0].text.endswith((".", "。"))
        is_scrap = len(excerpt.text.encode()) < _TOO_SHORT_ALONE
        if family and not (introduced and (not family[0].item or family[0].text.endswith((":", "：")))):
            fits = len(family) < 30 and sum(len(each.text) for each in family) + len(excerpt.text) <= _READ_AS_ONE
            if not (is_scrap and fits):
                yield family
                family = []
        family.append(excerpt)
    yield family


def _citation(name: str, excerpt: Excerpt) -> str:
    pages = (
        f"p. {'–'.join(map(str, dict.fromkeys([*excerpt.pages[:1], *excerpt.pages[-1:]])))}" if excerpt.pages else ""
    )
    headings = [heading for heading in excerpt.headings[-1:] if len(heading) <= _LONGEST_HEADING or not pages]
    return ", ".join(filter(None, [name, pages, *headings]))


def _paragraphs(number: int, document: Document, subjects: Subjects) -> Iterator[tuple[Paragraph, str]]:
    count, under = 0, Counter(heading for excerpt in document.excerpts for heading in excerpt.headings[:-1])
    # A heading over most of a document tells no passage from another, unless it is a short one's subject.
    vague = {
        heading
        for heading, size in under.items()
        if size > max(len(document.excerpts) / 2, 30 if subjects.of(heading) else 3)
    }
    for headings, run in groupby(document.excerpts, key=lambda excerpt: excerpt.headings):
        telling = tuple(heading for heading in headings if heading not in vague)
        for family in _families(list(run)):
            lead = f"{number}#{count}"
            for excerpt in [_joined(family)] if sum(len(each.text) for each in family) <= _READ_AS_ONE else family:
                key, count = f"{number}#{count}", count + 1
                paragraph = Paragraph(key, document.name, excerpt.text, telling, None if key == lead else lead)
                yield paragraph, _citation(document.name, excerpt)


@dataclass(frozen=True)
class FirmBook:
    tree: RuleTree
    citations: Mapping[str, str]
    passages: PassageIndex
    rows: Sequence[SheetRow]
    row_letters: TfIdf
    row_vectors: Vectors | None
    vocabulary: frozenset[str]
    subjects: Subjects
    passage_subjects: Bm25
    embedded: bool

    @classmethod
    async def build(cls, documents: Sequence[Document], subjects: Subjects, embed: Embed | None) -> "FirmBook":
        cited = [each for number, document in enumerate(documents) for each in _paragraphs(number, document, subjects)]
        tree = RuleTree(paragraph for paragraph, _ in cited)
        rows = [SheetRow(pair, each.name, bool(each.site)) for each in documents for pair in each.pairs]
        questions = [row.pair.question for row in rows]
        texts = [*questions, *(row.pair.answer for row in rows), *(" ".join([*p.headings, p.text]) for p in tree)]
        index = await PassageIndex.build(tree, embed, shortest=0)
        return cls(
            tree,
            {paragraph.key: citation for paragraph, citation in cited},
            index,
            rows,
            TfIdf(map(fragments, questions)),
            await embed(questions) if embed and questions else None,
            frozenset(term for text in texts for term in terms(text)),
            subjects,
            Bm25(subjects.of(passage.whole) for passage in index.passages),
            embedded=embed is not None,
        )
