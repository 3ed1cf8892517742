"""Questions with answer spans, in the format of SQuAD 1.1 or 2.0."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from adapters.sources.files import MB, check_size, reading
from adapters.training.splits import Split, split
from core.errors import BadInput

_LARGEST_FILE = 200 * MB
_TEST_SHARE = 0.2


class Answer(Struct):
    text: str
    answer_start: int


class _Question(Struct):
    question: str
    answers: list[Answer]
    id: str | int = ""


class _Paragraph(Struct):
    context: str
    qas: list[_Question]


class _Article(Struct):
    paragraphs: list[_Paragraph]


class _File(Struct):
    data: list[_Article]


class Example(NamedTuple):
    question: str
    passage: str
    answers: list[Answer]
    """Empty when the passage has none."""
    paragraph: str
    """The id of its first question, which a translation of it shares."""


def read_squad(path: Path) -> list[Example]:
    with reading(path):
        check_size(path, _LARGEST_FILE)
        try:
            articles = msgspec.json.decode(path.read_text("utf-8-sig"), type=_File).data
        except msgspec.DecodeError as error:
            raise BadInput(f"it is not in SQuAD format: {error}") from error
        keys: dict[str, str] = {}
        examples = []
        for paragraph in (paragraph for article in articles for paragraph in article.paragraphs):
            for each in paragraph.qas:
                for answer in each.answers:
                    if answer.answer_start < 0 or not paragraph.context.startswith(answer.text, answer.answer_start):
                        raise BadInput(f"the answer to {each.question!r} is not at its answer_start")
                key = keys.setdefault(paragraph.context, str(each.id) or paragraph.context)
                examples.append(Example(each.question, paragraph.context, each.answers, key))
        if not examples:
            raise BadInput("it has no questions")
    return examples


def load_squad(paths: Sequence[Path], most: int | None = None) -> Split[Example]:
    """Split by paragraph. `most` caps each file's training questions, and a tenth as many validate."""
    whole = Split[Example]([], [], [])
    for path in paths:
        examples = read_squad(path)
        with reading(path):
            parts = split(examples, lambda each: each.paragraph, _TEST_SHARE, "paragraphs")
        whole.training.extend(parts.training[:most])
        whole.validation.extend(parts.validation[: most and most // 10 + 1])
        whole.test.extend(parts.test)
    return whole
