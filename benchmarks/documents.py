"""Answers from one imported document at a time, with the law off and beside the law. Import the rules first.

python -m benchmarks.documents [FOLDER] [--half tuning] [--misses], where FOLDER holds the PDFs of documents.yaml.
"""

import argparse
import asyncio
from collections import Counter
from pathlib import Path

from core.asking.answer import Answer
from core.asking.asker import Context
from training.own_documents import SHORT, advisor_with, documents, stricter_manuals

MODES = ["law off", "beside the law"]


def report(name, tally):
    for mode in MODES:
        right, wrong, silent = (tally[mode, True, verdict] for verdict in ("right", "wrong", "silent"))
        answered, refused = tally[mode, False, "wrong"], tally[mode, False, "silent"]
        print(
            f"{name}, {mode}: of {right + wrong + silent} questions, {right} right, {wrong} wrong and {silent}",
            f"unanswered; of {answered + refused} that it does not cover, {answered} answered",
        )


async def measure(document, asked, show_misses):
    tally = Counter()
    async with advisor_with(document, asked.region) as advisor:
        for question in asked.questions:
            message = question.text, asked.region, asked.language(question), Context()
            answers = (
                await advisor.with_firm(Answer(kind="no_answer"), *message),
                await advisor.ask(*message, calm=True),
            )
            for mode, answer in zip(MODES, answers, strict=True):
                quoted = next((source.quote for source in answer.sources if source.firm), "")
                right = question.is_answered_by(quoted)
                tally[mode, bool(question.quote), "right" if right else "wrong" if quoted else "silent"] += 1
                if show_misses and not right and (quoted or question.quote):
                    print(mode, question.text, quoted or "(no answer)", sep=" | ")
    report(document.name, tally)
    return tally


async def main(folder, half, misses):
    manuals = Counter()
    for document, asked in documents(SHORT / f"{half}.yaml", None).items():
        tally = await measure(document, asked, misses)
        if document.suffix != ".csv":
            manuals += tally
    report("The short manuals", manuals)
    for document, asked in stricter_manuals(half).items():
        await measure(document, asked, misses)
    if folder:
        for document, asked in documents(Path(__file__).with_suffix(".yaml"), folder).items():
            await measure(document, asked, misses)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--half", choices=["tuning", "held-out"], default="held-out")
    parser.add_argument("--misses", action="store_true")
    asyncio.run(main(**vars(parser.parse_args())))
