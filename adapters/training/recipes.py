"""Training settings, and the record of a run that a trained folder keeps."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from core.errors import BadInput

Kind = Literal["matcher", "reader", "fields"]
Preset = Literal["light", "study"]

Loss = Literal["contrastive", "cosine"]
HISTORY = "history.json"


class Recipe(Struct, frozen=True):
    epochs: int
    batch: int
    rate: float
    """Adam's learning rate."""
    decay: bool = False
    """The rate rises over the first tenth of the run, and then falls to nothing."""
    freeze_words: bool = False
    """Word embeddings are most of a multilingual encoder, and updating them is most of a step's time."""
    seed: int = 0


PRESETS: dict[Preset, dict[Kind, Recipe]] = {
    "study": {"matcher": Recipe(20, 16, 1e-4), "reader": Recipe(20, 16, 1e-4), "fields": Recipe(20, 64, 5e-5)},
    "light": {
        "matcher": Recipe(3, 16, 1e-4, decay=True, freeze_words=True),
        "reader": Recipe(2, 16, 1e-4, decay=True, freeze_words=True),
        "fields": Recipe(6, 16, 3e-4, decay=True, freeze_words=True),
    },
}


class Losses(Struct):
    training: list[float] = []
    validation: list[float] = []

    @property
    def best_epoch(self) -> int:
        return 1 + self.validation.index(min(self.validation))


class History(Struct):
    kind: Kind
    base: str
    recipe: Recipe
    options: dict[str, str | int]
    losses: Losses


def read_history(model: str | Path) -> History | None:
    """None for a model that was not trained here."""
    path = Path(model, HISTORY)
    try:
        return msgspec.json.decode(path.read_bytes(), type=History) if path.is_file() else None
    except msgspec.DecodeError as error:
        raise BadInput(f"{path}: {error}") from error


def claim_folder(folder: Path, kind: Kind) -> None:
    """Fails now, rather than after the training."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = any(folder.iterdir())
    except OSError as error:
        raise BadInput(f"{folder} cannot be used as a folder: {error.strerror}") from error
    if taken and not ((earlier := read_history(folder)) and earlier.kind == kind):
        raise BadInput(f"{folder} holds something other than a trained {kind}. Name a new or empty folder.")
