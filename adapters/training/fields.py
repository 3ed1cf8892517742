"""The field classifier: one encoder, and a head for each of the 11 categorical fields."""

from pathlib import Path
from random import Random

import numpy as np
import torch

from adapters.fields import TRAINED_HEADS
from adapters.training.learner import Learner
from adapters.training.loop import batched, fit
from adapters.training.recipes import Losses, Recipe
from adapters.training.register import Record, pieces, sentence
from adapters.training.splits import Split
from core.fields.trained import NOT_STATED

_SCALE = 30  # over unit vectors, a head would otherwise learn far more slowly than the encoder
_NAMELESS = 0.2  # the share of pieces given as bare values, as people write them


class FieldClassifier(torch.nn.Module):
    def __init__(self, encoder: Learner, classes: dict[str, list[str]]) -> None:
        super().__init__()
        self.encoder, self._classes = encoder, classes
        self._sizes = [len(names) for names in classes.values()]
        width = encoder.head.model.config.hidden_size
        self.heads = torch.nn.Parameter(torch.zeros(sum(self._sizes), width + 1, device=encoder.device))

    def forward(self, batch: list[Record]) -> torch.Tensor:
        """The mean loss over the heads. A field whose phrase is not in the piece is "not stated"."""
        vectors = self.encoder([sentence(piece) for piece in batch])
        with torch.autocast(vectors.device.type, enabled=False):
            logits = _SCALE * torch.nn.functional.linear(vectors, self.heads[:, :-1], self.heads[:, -1])
        stated = [{phrase.field: phrase.label for phrase in piece} for piece in batch]
        losses = []
        for (field, names), own in zip(self._classes.items(), torch.split(logits, self._sizes, 1), strict=True):
            wanted = torch.tensor([names.index(labels.get(field, NOT_STATED)) for labels in stated], device=own.device)
            losses.append(torch.nn.functional.cross_entropy(own, wanted))
        return torch.stack(losses).mean()

    def save_heads(self, folder: Path) -> None:
        weights = np.split(_SCALE * self.heads.detach().cpu().numpy(), np.cumsum(self._sizes)[:-1])
        arrays = dict(zip(self._classes, weights, strict=True))
        arrays |= {f"{field}_classes": np.array(names) for field, names in self._classes.items()}
        np.savez(folder / TRAINED_HEADS, allow_pickle=False, **arrays)


def train_fields(model: FieldClassifier, records: Split[Record], recipe: Recipe) -> Losses:
    def draw(part: list[Record], chance: Random) -> list[list[Record]]:
        drawn = [
            [phrase._replace(name="") for phrase in piece] if chance.random() < _NAMELESS else piece
            for record in part
            for piece in pieces(record, chance, uneven=True)
        ]
        return batched(drawn, recipe.batch, chance, lambda piece: len(sentence(piece)))

    return fit(model, model, lambda chance: draw(records.training, chance), draw(records.validation, Random(0)), recipe)
