"""A model's answers on held-out examples, scored."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from adapters.models.engine import Engine
from adapters.training.questions import Question
from adapters.training.register import Record, pieces, sentence
from adapters.training.scores import Confusion, Scores, class_scores, mean, span_scores
from adapters.training.squad import Example
from core.fields.trained import NOT_STATED, TrainedHeads
from core.models import Vectors

Encode = Callable[[Sequence[str]], Vectors]
Answerer = Callable[[Example], str]
"""Gives nothing for "no answer"."""


class Result(NamedTuple):
    name: str
    size: int
    scores: Scores
    confusion: Confusion


def _of_classes(name: str, confusion: Confusion) -> Result:
    return Result(name, confusion.total(), class_scores(confusion), confusion)


def match(encode: Encode, known: Sequence[Question], asked: Sequence[Question]) -> Result:
    """Each question takes the topic of the nearest known one."""
    vectors = encode([question.text for question in known])
    nearest = (known[int((vectors @ vector).argmax())] for vector in encode([question.text for question in asked]))
    return _of_classes("topics", Counter((one.topic, other.topic) for one, other in zip(asked, nearest, strict=True)))


def answers_by(reader: Engine) -> Answerer:
    def answer(example: Example) -> str:
        start, end, margin = reader.run([(example.question, example.passage)])[0]
        return example.passage[int(start) : int(end)] if margin > 0 else ""

    return answer


def read(name: str, answer: Answerer, examples: Sequence[Example]) -> Result:
    scores, confusion = [], Confusion()
    for example in examples:
        given = answer(example)
        score = span_scores(given, [each.text for each in example.answers])
        found = "the answer" if score.accuracy else "an overlap" if score.f1 else "another span"
        confusion["the answer" if example.answers else "no answer", found if given else "no answer"] += 1
        scores.append(score)
    return Result(name, len(examples), mean(scores), confusion)


def classify(encode: Encode, heads: TrainedHeads, records: Sequence[Record]) -> list[Result]:
    """The study's test: every phrase of a record, shuffled. The last result is the mean over the fields."""
    chance, confusions = Random(0), {field: Confusion() for field in heads.by_field}
    for record in records:
        stated = {phrase.field: phrase.label for phrase in record}
        for field, value in heads.likeliest(encode([sentence(piece) for piece in pieces(record, chance)])).items():
            confusions[field][stated.get(field, NOT_STATED), value] += 1
    results = [_of_classes(field, confusion) for field, confusion in confusions.items()]
    return [*results, Result("mean", len(records), mean([each.scores for each in results]), Confusion())]
