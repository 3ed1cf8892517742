"""Fit the weights that pick a firm's answer or none: `python -m training.firm FOLDER`, with the rules imported.

FOLDER holds the PDF that the tuning half names. Each question is asked twice: with the law off, and beside the law.
The fit starts from zero and draws nothing, so it needs no seed.
"""

import asyncio
import sys
from collections import defaultdict
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import logsumexp

from adapters.question_lists import FIRM_WEIGHTS
from core.asking.answer import Answer
from core.asking.asker import Context
from core.asking.firm import FirmAsker
from core.asking.firm_judge import Kind, Measures
from training.own_documents import SHORT, advisor_with, documents, stricter_manuals

DECAY = 1.0

Example = list[tuple[Measures, bool]]
"""One question's candidates, each with whether it is right."""


async def gather_examples(pdfs: Path) -> dict[Kind, list[Example]]:
    examples = defaultdict(list)
    for document, asked in (documents(SHORT / "tuning.yaml", pdfs) | stricter_manuals("tuning")).items():
        async with advisor_with(document, asked.region) as advisor:
            book, asker = await advisor.library.firm(asked.region, None), await advisor.asker(asked.region)
            assert book
            firm = FirmAsker(book, await advisor.library.rules(asked.region), {}, advisor.models)
            for question in asked.questions:
                message = question.text, asked.language(question)
                for law in Answer(kind="no_answer"), await asker.ask(*message, Context()):
                    for kind, found in (await firm.candidates(firm.query(*message), law)).items():
                        if example := [(each.measures, question.is_answered_by(each.found.whole)) for each in found]:
                            examples[kind].append(example)
    return examples


def fit(examples: list[Example]) -> dict[str, float]:
    """A softmax over each question's candidates and "none of these", whose score is zero."""
    names = list(examples[0][0][0])
    inputs = np.zeros((len(examples), 1 + max(map(len, examples)), len(names)))
    present, right = np.zeros((2, *inputs.shape[:2]))
    for at, example in enumerate(examples):
        inputs[at, 1 : len(example) + 1] = [[measures[name] for name in names] for measures, _ in example]
        present[at, : len(example) + 1] = 1
        labels = [is_right for _, is_right in example]
        right[at, : len(example) + 1] = [not any(labels), *labels]
    spread = inputs[:, 1:][present[:, 1:] > 0].std(axis=0)

    def loss(weights: NDArray[np.float64]) -> float:
        scores = inputs @ weights
        surprise = logsumexp(scores, axis=1, b=present) - logsumexp(scores, axis=1, b=right)
        return float(surprise.sum() + DECAY * np.square(weights * spread).sum())

    return dict(zip(names, minimize(loss, np.zeros(len(names))).x.round(2).tolist(), strict=True))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    fitted = {kind: fit(examples) for kind, examples in asyncio.run(gather_examples(Path(sys.argv[1]))).items()}
    FIRM_WEIGHTS.write_bytes(msgspec.json.format(msgspec.json.encode(fitted)) + b"\n")
