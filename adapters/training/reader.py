"""A span reader: a start head and an end head over a question and its passage."""

from random import Random
from typing import NamedTuple

import torch

from adapters.training.learner import Learner, Tokens
from adapters.training.loop import batched, fit
from adapters.training.recipes import Losses, Recipe
from adapters.training.splits import Split
from adapters.training.squad import Example

_LONGEST_QUESTION = 48  # tokens
_ANYWHERE = 0.1  # the share of windows that may miss the answer, which teaches "no answer"


class Window(NamedTuple):
    tokens: Tokens
    start: int
    end: int
    """Both point at the first token when there is no answer."""


def draw_window(learner: Learner, example: Example, longest: int, chance: Random) -> Window:
    """The question, with a stretch of the passage that fits in `longest` tokens."""
    question, passage = (learner.tokenizer.encode(text, add_special_tokens=False) for text in example[:2])
    question.truncate(_LONGEST_QUESTION)
    room = longest - len(question) - learner.tokenizer.num_special_tokens_to_add(is_pair=True)
    answer = [
        at
        for first in example.answers[:1]
        for at, (start, end) in enumerate(passage.offsets)
        if start < first.answer_start + len(first.text) and end > first.answer_start
    ]
    earliest, latest = 0, max(len(passage) - room, 0)
    if answer and len(answer) <= room and chance.random() > _ANYWHERE:
        earliest, latest = max(answer[-1] + 1 - room, 0), min(answer[0], latest)
    skipped = chance.randint(earliest, latest)
    passage.truncate(len(passage) - skipped, direction="left")
    passage.truncate(room)
    joined = learner.tokenizer.post_process(question, passage)
    tokens = (joined.ids, joined.type_ids)
    if not answer or answer[0] < skipped or answer[-1] >= skipped + room:
        return Window(tokens, 0, 0)
    shift = joined.sequence_ids.index(1) - skipped
    return Window(tokens, answer[0] + shift, answer[-1] + shift)


def train_reader(learner: Learner, examples: Split[Example], longest: int, recipe: Recipe) -> Losses:
    def draw(part: list[Example], chance: Random) -> list[list[Window]]:
        windows = [draw_window(learner, example, longest, chance) for example in part]
        return batched(windows, recipe.batch, chance, lambda window: len(window.tokens[0]))

    def loss_of(windows: list[Window]) -> torch.Tensor:
        logits, real = learner.run([window.tokens for window in windows])
        wanted = torch.tensor([(window.start, window.end) for window in windows], device=logits.device)
        return torch.nn.functional.cross_entropy(logits.masked_fill(~real[:, None], -torch.inf).mT, wanted)

    validation = draw(examples.validation, Random(0))
    return fit(learner, loss_of, lambda chance: draw(examples.training, chance), validation, recipe)
