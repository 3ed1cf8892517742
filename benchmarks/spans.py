"""The pattern spans, on the paragraphs that `tailgate eval reader` tests: `python -m benchmarks.spans FILE...`."""

import argparse
from pathlib import Path

from adapters.training.evaluation import read
from adapters.training.report import table
from adapters.training.squad import Example, load_squad
from bot.commands.common import aligned
from core.asking.spans import pattern_span


def by_pattern(example: Example) -> str:
    return pattern_span(example.question, example.passage) or ""


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--most", type=int)
    options = parser.parse_args()
    print(
        aligned(table([read(path.name, by_pattern, load_squad([path]).test[: options.most]) for path in options.files]))
    )
