"""Our own model-labelled questions, written apart from the lists: half tune the judge, half only measure."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from adapters.packaged import read_yaml
from core.locale import Language, Region
from core.text import digest

FOLDER = Path(__file__).parents[1] / "benchmarks" / "questions"
REGION: dict[Language, Region] = {"en": "us", "es": "us", "ko": "kr", "zh": "cn"}


class Question(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    gold: list[tuple[str, str]] = []
    """Each paragraph that answers it, with the words that do. Empty when the rules do not."""


@cache
def squeeze(text: str) -> str:
    return re.sub(r"\s+", "", unicodedata.normalize("NFKC", text)).casefold()


@cache
def section(cite: str) -> str:
    return re.search(r"\d{4}\.\d+|제\d+조(?:의\d+)?|별표 \d+|第.+?条", cite)[0]


def is_right(gold: list[tuple[str, str]], cite: str, quote: str) -> bool:
    return any(section(wanted) == section(cite) and squeeze(words) in squeeze(quote) for wanted, words in gold)


def unlisted_questions() -> list[Question]:
    return read_yaml(FOLDER.with_name("unlisted.yaml"), list[Question])


def own_questions(half: Literal["tuning", "held-out"]) -> list[tuple[Language, Question]]:
    questions = [
        (path.name[:2], question)
        for path in sorted(FOLDER.glob("*.yaml"))
        for question in read_yaml(path, list[Question])
    ]
    return [each for each in questions if (int(digest(each[1].text), 16) % 2 == 0) == (half == "tuning")]
