"""Texts in, results out: tokenise, batch by length within a token budget, run, decode."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
import numpy as np
from more_itertools import chunked
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from adapters.models.catalog import Card, Device, ModelSet, Task
from adapters.models.runtime import Runtime, onnx_runtime, torch_runtime

Item = str | tuple[str, str]
"""A text to embed, or a question with a passage."""

LONGEST_INPUT: dict[Task, int] = {"embed": 128, "rank": 256, "read": 384}
_LONGEST_SPAN = 32
_TOKEN_BUDGET: dict[Device, int] = {"cpu": 1024, "cuda": 32768}
_TOKENISED_AT_ONCE: dict[Device, int] = {"cpu": 256, "cuda": 32}
_BUCKET: dict[Device, int] = {"cpu": 1, "cuda": 16}
_WORTH_PADDING: dict[Device, int] = {"cpu": 32, "cuda": 4096}  # tokens that cost as much as one more run


def batches(lengths: Sequence[int], budget: int, worth_padding: int) -> Iterator[list[int]]:
    """Positions, shortest first, in groups that fit the budget when padded and waste little on padding."""
    group: list[int] = []
    tokens = 0
    for at in sorted(range(len(lengths)), key=lengths.__getitem__):
        padded = lengths[at] * len(group)
        if group and (padded + lengths[at] > budget or padded - tokens > worth_padding):
            yield group
            group, tokens = [], 0
        group.append(at)
        tokens += lengths[at]
    if group:
        yield group


def _best_span(encoding: Encoding, logits: NDArray[np.float32]) -> NDArray[np.float32]:
    """Start and end in the passage's characters, and the margin over no answer."""
    passage = [at for at, part in enumerate(encoding.sequence_ids) if part == 1]
    if not passage:
        return np.array([0, 0, -np.inf], np.float32)
    starts, ends = logits[:, passage]
    allowed = np.triu(np.tri(len(passage), k=_LONGEST_SPAN, dtype=bool))
    scores = np.where(allowed, starts[:, None] + ends[None, :], -np.inf)
    first, last = divmod(int(scores.argmax()), len(passage))
    offsets = encoding.offsets
    margin = scores[first, last] - logits[:, 0].sum()
    return np.array([offsets[passage[first]][0], offsets[passage[last]][1], margin], np.float32)


class Engine:
    """One task's model, ready to run."""

    def __init__(self, task: Task, folder: Path, runtime: Runtime, device: Device) -> None:
        self._task, self._runtime, self._device = task, runtime, device
        self._card = msgspec.json.decode((folder / "card.json").read_bytes(), type=Card)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(LONGEST_INPUT[task])
        self._tokenizer.encode_special_tokens = True  # a typed "</s>" is text

    def run(self, items: Sequence[Item]) -> NDArray[np.float32]:
        """One row for each item. Of a large batch, one part is tokenised while the part before it runs."""
        size = _TOKENISED_AT_ONCE[self._device]
        if len(items) <= size:
            return self._run_encoded(self._encode(items))
        order = sorted(range(len(items)), key=lambda at: len("".join(items[at])))
        parts = chunked((items[at] for at in order), size)
        with ThreadPoolExecutor(1) as tokeniser:
            rows = np.concatenate([self._run_encoded(each) for each in tokeniser.map(self._encode, parts)])
        return rows[np.argsort(order)]

    def _encode(self, items: Sequence[Item]) -> list[Encoding]:
        return [self._tokenizer.encode(*([item] if isinstance(item, str) else item)) for item in items]

    def _run_encoded(self, encodings: list[Encoding]) -> NDArray[np.float32]:
        rows: dict[int, NDArray[np.float32]] = {}
        lengths = [len(encoding) for encoding in encodings]
        for group in batches(lengths, _TOKEN_BUDGET[self._device], _WORTH_PADDING[self._device]):
            rows.update(zip(group, self._run_padded([encodings[at] for at in group]), strict=True))
        if self._task == "read":
            rows = {at: _best_span(encodings[at], logits) for at, logits in rows.items()}
        return np.stack([rows[at] for at in range(len(encodings))]).reshape(len(encodings), -1)

    def _run_padded(self, encodings: list[Encoding]) -> list[NDArray[np.float32]]:
        longest = len(encodings[-1])
        batch = np.zeros((3, len(encodings), longest + -longest % _BUCKET[self._device]), np.int64)
        batch[0] = self._card.pad_id
        for row, encoding in enumerate(encodings):
            batch[:, row, : len(encoding)] = encoding.ids, encoding.attention_mask, encoding.type_ids
        try:
            return list(self._runtime(batch))
        except MemoryError:
            if len(encodings) == 1:
                raise
        half = len(encodings) // 2
        return self._run_padded(encodings[:half]) + self._run_padded(encodings[half:])


def load_engine(models: ModelSet, task: Task, cache: Path, device: Device, threads: int = 0) -> Engine:
    folder = models.folder(task, cache, device)
    runtime = onnx_runtime(folder, threads) if device == "cpu" else torch_runtime(task, models.names[task], device)
    return Engine(task, folder, runtime, device)
