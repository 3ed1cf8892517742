from collections import Counter
from random import Random

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import precision_recall_fscore_support

from adapters.question_lists import list_files
from adapters.training.learner import Learner
from adapters.training.loop import fit
from adapters.training.matcher import cosine_loss
from adapters.training.questions import load_questions
from adapters.training.reader import draw_window
from adapters.training.recipes import Recipe
from adapters.training.scores import class_scores, span_scores
from adapters.training.squad import Answer, Example, load_squad


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("abcd")), min_size=1))
def test_class_scores_agree_with_scikit_learn(pairs):
    truths, answers = zip(*pairs, strict=True)
    for average in ("macro", "weighted"):
        theirs = precision_recall_fscore_support(truths, answers, labels=[*{*truths}], average=average, zero_division=0)
        assert class_scores(Counter(pairs), weighted=average == "weighted")[1:] == pytest.approx(theirs[:3])


@pytest.mark.parametrize(
    ("answer", "truths", "exact", "f1"),
    [
        ("The top rail.", ["toe board", "top rail"], 1, 1),
        ("six feet or more", ["six feet"], 0, 2 / 3),
        ("안전대를", ["안전대"], 0, 6 / 7),
        ("", [], 1, 1),
        ("a guess", [], 0, 0),
        ("", ["rail"], 0, 0),
    ],
)
def test_span_scores(answer, truths, exact, f1):
    scores = span_scores(answer, truths)
    assert (scores.accuracy, scores.f1) == pytest.approx((exact, f1))


def test_the_cosine_loss_is_the_studys():
    loss = cosine_loss(torch.tensor([[0.8, 0.1], [0.3, 0.6]]), torch.eye(2, dtype=torch.bool))
    assert loss.item() == pytest.approx(((1 - 0.8) + (1 - 0.6) + (1 + 0.1) + (1 + 0.3)) / 4)


def test_the_best_validation_epoch_is_kept():
    """Training pulls the weight towards 10, past the 3 that validation wants."""
    model = torch.nn.ParameterList([torch.zeros(1)])
    losses = fit(model, lambda batch: (model[0] - batch[0]).abs().sum(), lambda _: [[10]], [[3]], Recipe(6, 1, 1))
    assert losses.best_epoch == 3
    assert model[0].item() == pytest.approx(3, abs=0.01)


def test_a_window_points_at_the_answer_or_at_nothing(tiny):
    learner, chance = Learner("read", str(tiny), Recipe(1, 1, 1), "cpu"), Random(0)
    example = Example("what", "safe " * 200 + "crane harness " + "rule " * 200, [Answer("crane harness", 1000)], "")
    spans = Counter()
    for _ in range(100):
        (ids, _), start, end = draw_window(learner, example, 64, chance)
        assert len(ids) == 64
        spans[learner.tokenizer.decode(ids[start : end + 1])] += 1
    assert spans.keys() == {"crane harness", ""}
    assert spans[""] < 20


def test_no_tested_paragraph_is_trained_on_in_any_translation(shared):
    files = [load_squad([shared / f"data/span-qa/xquad.{language}.json"]) for language in ("en", "es", "zh")]
    assert len({frozenset(each.paragraph for each in parts.test) for parts in files}) == 1
    for parts in files:
        assert not {each.passage for each in parts.test} & {each.passage for each in parts.training + parts.validation}


def test_held_out_questions_are_new_wordings_of_known_topics():
    parts = load_questions(list_files("kr")[:2], "ko", None)
    held_out = parts.test + parts.validation
    assert not {each.text for each in held_out} & {each.text for each in parts.training}
    assert {each.topic for each in held_out} <= {each.topic for each in parts.training}
