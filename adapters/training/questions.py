"""Questions by topic, from the package's lists or from a user's own files."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from adapters.question_lists import read_list
from adapters.sources.files import reading
from adapters.sources.tables import Layout, NoHeader, read_tables
from adapters.training.splits import Split, lot
from core.errors import BadInput
from core.locale import Language

_LEAST_TO_HOLD_OUT = 4
_TABLE = Layout(
    "questions",
    {
        "question": ["question", "pregunta", "질문", "问题"],
        "topic": ["topic", "tema", "주제", "主题", "answer", "respuesta", "답변", "答案"],
    },
    frozenset({"question", "topic"}),
)


class Question(NamedTuple):
    text: str
    topic: str


def _questions(path: Path, language: Language | None) -> Iterator[Question]:
    if path.suffix.lower() in (".yaml", ".yml"):
        for entry in read_list(path):
            for written_in, wording in entry.wordings.items():
                topic = f"{next(iter(entry.wordings.values())).topic} ({entry.cite})"
                if language in (None, written_in):
                    yield from (Question(text, topic) for text in wording.questions)
        return
    try:
        for table in read_tables(path, [_TABLE], Counter()):
            yield from (Question(row.cells["question"].strip(), row.cells["topic"].strip()) for row in table.rows)
    except NoHeader as header:
        raise BadInput(f"it needs a question column, and a topic or answer column (its columns: {header})") from None


def load_questions(paths: Sequence[Path], language: Language | None, most_topics: int | None) -> Split[Question]:
    """Of each topic with four questions or more, one validates and a fifth test."""
    unique: dict[str, Question] = {}
    for path in paths:
        with reading(path):
            unique |= {each.text.casefold(): each for each in _questions(path, language) if all(each)}
    topics = defaultdict(list)
    for question in sorted(unique.values(), key=lambda each: lot(each.text)):
        topics[question.topic].append(question)
    parts = Split[Question]([], [], [])
    for topic in sorted(topics, key=lot)[:most_topics]:
        asked = topics[topic]
        if len(asked) >= _LEAST_TO_HOLD_OUT:
            parts.validation.append(asked.pop())
            parts.test.extend(asked.pop() for _ in range(round((len(asked) + 1) / 5)))
        parts.training.extend(asked)
    if len(parts.validation) < 2:
        raise BadInput(f"At least two topics need {_LEAST_TO_HOLD_OUT} or more questions each.")
    return parts
