"""Our own model-labelled questions, written apart from the lists: half tune the judge, half only measure."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from adapters.packaged import read_yaml
from core.locale import Language, Region
from core.text import digest

Half = Literal["tuning", "held-out"]
FOLDER = Path(__file__).parents[1] / "benchmarks" / "questions"


class Question(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    gold: list[tuple[str, str]] = []
    """Each paragraph that answers it, with the words that do. Empty when the rules do not."""


@cache
def squeeze(text: str) -> str:
    return re.sub(r"\s+", "", unicodedata.normalize("NFKC", text)).casefold()


@cache
def section(cite: str) -> str:
    return str(re.findall(r"\d{4}\.\d+|제\d+조(?:의\d+)?|별표 \d+|第.+?条", cite)[0])


def is_right(gold: list[tuple[str, str]], cite: str, quote: str) -> bool:
    return any(section(wanted) == section(cite) and squeeze(words) in squeeze(quote) for wanted, words in gold)


def unlisted_questions() -> list[Question]:
    return read_yaml(FOLDER.with_name("unlisted.yaml"), list[Question])


def own_questions(half: Half) -> Iterator[tuple[Region, Language, Question]]:
    for path in sorted(FOLDER.glob("*/*.yaml")):
        region, language = msgspec.convert([path.parent.name, path.name[:2]], tuple[Region, Language])
        for question in read_yaml(path, list[Question]):
            if (int(digest(question.text), 16) % 2 == 0) == (half == "tuning"):
                yield region, language, question
