"""Each task as one torch module from token ids to numbers. The GPU runs it; the CPU runs its export."""

import json
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModel, AutoModelForQuestionAnswering, AutoModelForSequenceClassification
from transformers.utils.hub import cached_file

from adapters.models.catalog import Task

_LOADERS = {"embed": AutoModel, "rank": AutoModelForSequenceClassification, "read": AutoModelForQuestionAnswering}


def _pools_by_first_token(name: str) -> bool:
    path = cached_file(name, "1_Pooling/config.json", _raise_exceptions_for_missing_entries=False)
    return bool(path and json.loads(Path(path).read_bytes()).get("pooling_mode_cls_token"))


def _finish_first_token_only(encoder: torch.nn.Module) -> None:
    """Where only the first token is read out, the last layer needs the others for attention alone."""
    after_attention = [part for name, part in encoder.named_modules() if name.endswith(".attention.output")]
    if after_attention:
        after_attention[-1].register_forward_pre_hook(lambda _, inputs: tuple(each[:, :1] for each in inputs))


class Head(torch.nn.Module):
    def __init__(self, task: Task, name: str, attention: str = "sdpa") -> None:
        super().__init__()
        self.task = task
        shape: dict[str, Any] = {"num_labels": 2} if task == "read" else {}
        self.model = _LOADERS[task].from_pretrained(name, attn_implementation=attention, dtype=torch.float32, **shape)
        self.first_token = task == "embed" and _pools_by_first_token(name)
        if self.first_token or task == "rank":
            _finish_first_token_only(self.model.base_model)
        self.eval()

    def forward(self, ids: torch.Tensor, mask: torch.Tensor, types: torch.Tensor) -> torch.Tensor:
        inputs = {"input_ids": ids, "attention_mask": (1 - mask[:, None, None, :].to(self.model.dtype)) * -1e4}
        if getattr(self.model.config, "type_vocab_size", 0) > 1:
            inputs["token_type_ids"] = types
        output = self.model(**inputs)
        if self.task == "rank":
            return torch.flatten(output.logits[:, -1])
        if self.task == "read":
            return torch.stack([output.start_logits, output.end_logits], dim=1)
        states = output.last_hidden_state
        pooled = states[:, 0] if self.first_token else (states * mask[:, :, None]).sum(1)
        return torch.nn.functional.normalize(pooled.float(), dim=-1)
