"""An evaluation as a table, and as one HTML file that needs nothing else."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import StrictUndefined, Template

from adapters.training.evaluation import Result
from adapters.training.recipes import History
from adapters.training.scores import Confusion
from core.errors import BadInput

_TEMPLATE = Path(__file__).with_name("report.html")
_MOST_CLASSES = 20
_OTHERS = "(all others)"


class _Matrix(NamedTuple):
    columns: list[str]
    rows: dict[str, list[int]]


def table(results: Sequence[Result]) -> list[list[str]]:
    rows = [[each.name, f"{each.size:,}", *(f"{score:.3f}" for score in each.scores)] for each in results]
    return [["Test", "Examples", "Accuracy", "Precision", "Recall", "F1"], *rows]


def _matrix(confusion: Confusion) -> _Matrix:
    """Where the classes are many, those in the commonest mistakes are shown, and the rest are pooled."""
    pairs = sorted(confusion, key=lambda pair: (pair[0] == pair[1], -confusion[pair], pair))
    shown = list(dict.fromkeys(name for pair in pairs for name in pair))[:_MOST_CLASSES]
    pooled = Counter[tuple[str, ...]]()
    for pair, count in confusion.items():
        pooled[tuple(name if name in shown else _OTHERS for name in pair)] += count
    columns = sorted({name for pair in pooled for name in pair}, key=lambda name: (name == _OTHERS, name.zfill(2)))
    rows = {truth: [pooled[truth, answer] for answer in columns] for truth in columns}
    return _Matrix(columns, {truth: counts for truth, counts in rows.items() if any(counts)})


def write_report(path: Path, title: str, results: Sequence[Result], history: History | None) -> None:
    template = Template(_TEMPLATE.read_text("utf-8"), autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    matrices = {each.name: _matrix(each.confusion) for each in results if each.confusion}
    page = template.render(title=title, table=table(results), history=history, matrices=matrices, others=_OTHERS)
    try:
        path.write_text(page, "utf-8")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
