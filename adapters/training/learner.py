"""A Hugging Face model in training. It runs through the same module that the worker serves."""

import json
import logging
from collections.abc import Sequence
from pathlib import Path

import msgspec
import numpy as np
import torch
import transformers
from tokenizers import Tokenizer

from adapters.models.catalog import Device, Task
from adapters.models.engine import LONGEST_INPUT
from adapters.models.heads import Head
from adapters.training.recipes import HISTORY, History, Recipe
from core.errors import BadInput

Tokens = tuple[list[int], list[int]]
"""Token ids, and the segment that each is in."""


class Learner(torch.nn.Module):
    def __init__(self, task: Task, base: str, recipe: Recipe, device: Device) -> None:
        super().__init__()
        if device == "cuda" and not torch.cuda.is_available():
            raise BadInput("TAILGATE_DEVICE is cuda, but torch finds no GPU.")
        torch.manual_seed(recipe.seed)
        transformers.logging.set_verbosity(logging.ERROR)  # a new head is expected to be untrained
        try:
            self.head = Head(task, base).to(device)
            self._pretrained = transformers.AutoTokenizer.from_pretrained(base)
        except (OSError, ValueError) as error:
            raise BadInput(f"The model {base} could not be loaded: {str(error).splitlines()[0]}") from error
        self.head.model.get_input_embeddings().requires_grad_(not recipe.freeze_words)
        self.device = device
        self.tokenizer = Tokenizer.from_str(self._pretrained.backend_tokenizer.to_str())
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()
        if task == "embed":
            self.tokenizer.enable_truncation(LONGEST_INPUT[task])

    def run(self, rows: Sequence[Tokens]) -> tuple[torch.Tensor, torch.Tensor]:
        """The model's output, and which positions are not padding."""
        batch = np.zeros((3, len(rows), max(len(ids) for ids, _ in rows)), np.int64)
        batch[0] = self._pretrained.pad_token_id
        for at, (ids, segments) in enumerate(rows):
            batch[:, at, : len(ids)] = ids, [1] * len(ids), segments
        inputs = torch.from_numpy(batch).to(self.device)
        return self.head(*inputs), inputs[1].bool()

    def forward(self, texts: Sequence[str]) -> torch.Tensor:
        return self.run([(each.ids, each.type_ids) for each in map(self.tokenizer.encode, texts)])[0]

    def save(self, folder: Path, history: History) -> None:
        (folder / HISTORY).write_bytes(msgspec.json.format(msgspec.json.encode(history)))
        self.head.model.save_pretrained(folder)
        self._pretrained.save_pretrained(folder)
        if self.head.task == "embed":
            pooling = folder / "1_Pooling" / "config.json"
            pooling.parent.mkdir(exist_ok=True)
            pooling.write_text(json.dumps({"pooling_mode_cls_token": self.head.first_token}))
