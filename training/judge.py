"""Fit the judge that picks a topic or says "I don't know": `python -m training.judge`, with the rules imported.

It learns from the tuning half of our own questions, each asked twice: once as it is, and once with the right topics
taken away, so that it meets near misses. Questions held out of the lists teach it badly: each was written to differ
from its fellows, so it learns to distrust shared words.
"""

import asyncio
from typing import Any, NamedTuple, get_args

import msgspec
import numpy as np
import torch
from numpy.typing import NDArray

from adapters.question_lists import JUDGE_WEIGHTS
from bot.settings import load_settings
from bot.wiring import advisor_for_a_command
from core.asking.judge import Senses, Weights, features
from core.asking.list_index import CANDIDATES
from core.asking.query import Query
from core.asking.rulebook import RuleBook
from training.own_questions import is_right, own_questions

SEED = 7
NEAR_MISS_WEIGHT = 0.08
HIDDEN = 8
DECAY = 0.005
Flags = NDArray[np.bool_]


class Example(NamedTuple):
    query: Query
    measures: NDArray[np.float32]
    right: Flags
    """For each candidate, then for "none of these"."""
    weight: float


def example(book: RuleBook, query: Query, answering: Flags, allowed: Flags | None, weight: float) -> Example:
    positions, measures = book.index.candidates(query, allowed)
    right = answering[positions].tolist()
    if not any(right):
        right = [*(positions >= len(book.topics)), True]
    return Example(query, measures, np.array([*right, False][: CANDIDATES + 1]), weight)


async def gather_examples() -> list[Example]:
    examples = []
    async with advisor_for_a_command(load_settings()) as advisor:
        for region, language, question in own_questions("tuning"):
            book, asker = await advisor.library.rules(region), await advisor.asker(region)
            if not len(book.tree):
                raise SystemExit(f"Import the rules of region {book.region} first.")
            query = (await asker.matcher.queries([question.text], language))[0]
            answering = np.zeros(len(book.index), bool)
            answering[: len(book.topics)] = [
                is_right(question.gold, each.entry.cite, each.quote) for each in book.topics
            ]
            examples.append(example(book, query, answering, None, 1.0))
            if answering.any():
                examples.append(example(book, query, answering, ~answering, NEAR_MISS_WEIGHT))
    return examples


def fit(examples: list[Example], senses: Senses) -> Weights:
    torch.manual_seed(SEED)
    inputs = torch.tensor(np.stack([features(each.measures, each.query, senses) for each in examples]))
    right = torch.tensor(np.stack([each.right for each in examples]))
    weights = torch.tensor([each.weight for each in examples])
    mean, scale = inputs.mean((0, 1)), inputs.std((0, 1)).clamp(min=0.05)
    inputs = (inputs - mean) / scale
    hidden, output = torch.nn.Linear(len(mean), HIDDEN), torch.nn.Linear(HIDDEN, 1, bias=False)
    direct, none = torch.nn.Linear(len(mean), 1, bias=False), torch.zeros(1, requires_grad=True)
    optimiser = torch.optim.Adam([*hidden.parameters(), *output.parameters(), *direct.parameters(), none], 0.03)
    for _ in range(400):
        scores = (output(torch.tanh(hidden(inputs))) + direct(inputs))[..., 0]
        chances = torch.cat([scores, 5 * none.expand(len(scores), 1)], 1).log_softmax(1)
        losses = -chances.masked_fill(~right, -1e9).logsumexp(1)
        size = sum(layer.weight.square().sum() for layer in (hidden, output, direct))
        optimiser.zero_grad()
        torch.autograd.backward(losses @ weights / weights.sum() + DECAY * size)
        optimiser.step()

    def rounded(tensor: torch.Tensor) -> Any:
        return np.round(tensor.detach().double().numpy(), 4).tolist()

    # Standardising is folded into the weights.
    return Weights(
        hidden=rounded((hidden.weight / scale).T),
        hidden_bias=rounded(hidden.bias - hidden.weight @ (mean / scale)),
        output=rounded(output.weight[0]),
        direct=rounded(direct.weight[0] / scale),
        none=rounded(5 * none + direct.weight @ (mean / scale))[0],
    )


if __name__ == "__main__":
    torch.set_num_threads(1)
    gathered = asyncio.run(gather_examples())
    JUDGE_WEIGHTS.write_bytes(msgspec.json.encode({senses: fit(gathered, senses) for senses in get_args(Senses)}))
    print(f"Fitted on {len(gathered)} questions.")
