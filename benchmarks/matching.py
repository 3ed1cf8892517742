"""Question matching by LSTM, Text-CNN and three sizes of BERT: `python -m benchmarks.matching [MODEL...]`."""

import argparse
import time
from collections.abc import Sequence
from functools import partial

import torch
from msgspec.structs import replace
from torch import nn

from adapters.question_lists import list_files
from adapters.training.evaluation import match
from adapters.training.learner import Learner
from adapters.training.matcher import train_matcher
from adapters.training.questions import Question, load_questions
from adapters.training.recipes import PRESETS, Recipe
from adapters.training.splits import Split
from core.text import terms

BERTS = [
    "sentence-transformers/all-MiniLM-L6-v2",
    "sentence-transformers/all-MiniLM-L12-v2",
    "google-bert/bert-base-uncased",
]
FROM_SCRATCH = Recipe(epochs=20, batch=16, rate=2e-3)
WIDTH = 128


class WordEncoder(nn.Module):
    """Word vectors learned from scratch, a layer over them, and the maximum over positions."""

    def __init__(self, known: Sequence[Question], recurrent: bool) -> None:
        super().__init__()
        torch.manual_seed(FROM_SCRATCH.seed)
        vocabulary = sorted({term for question in known for term in terms(question.text)})
        self.ids = {term: at for at, term in enumerate(vocabulary, 1)}
        self.words = nn.Sequential(nn.Embedding(len(self.ids) + 1, WIDTH, padding_idx=0), nn.Dropout(0.2))
        self.lstm = nn.LSTM(WIDTH, WIDTH, batch_first=True, bidirectional=True) if recurrent else None
        self.filters = nn.ModuleList(
            [] if recurrent else [nn.Conv1d(WIDTH, WIDTH, size, padding="same") for size in (1, 3, 5)]
        )

    def forward(self, texts: Sequence[str]) -> torch.Tensor:
        rows = [torch.tensor([self.ids.get(term, 0) for term in terms(text)] or [0]) for text in texts]
        lengths = torch.tensor([len(row) for row in rows])
        words = self.words(nn.utils.rnn.pad_sequence(rows, batch_first=True))
        with torch.autocast("cpu", enabled=False):
            if self.lstm:
                packed = nn.utils.rnn.pack_padded_sequence(words, lengths, batch_first=True, enforce_sorted=False)
                states = nn.utils.rnn.pad_packed_sequence(self.lstm(packed)[0], batch_first=True)[0]
            else:
                states = torch.cat([each(words.mT) for each in self.filters], 1).mT
        padding = torch.arange(states.shape[1]) >= lengths[:, None]
        return nn.functional.normalize(states.masked_fill(padding[..., None], -torch.inf).amax(1), dim=-1)


def encode(encoder: nn.Module, texts: Sequence[str]):
    order = sorted(range(len(texts)), key=lambda at: len(texts[at]))
    with torch.no_grad():
        vectors = [
            encoder.eval()([texts[at] for at in order[start : start + 64]]) for start in range(0, len(order), 64)
        ]
    return torch.cat(vectors)[torch.tensor(order).argsort()].numpy()


def measure(name: str, loss: str, questions: Split[Question], epochs: int) -> None:
    if name in ("LSTM", "Text-CNN"):
        recipe, encoder = FROM_SCRATCH, WordEncoder(questions.training, name == "LSTM")
    else:
        recipe = replace(PRESETS["light"]["matcher"], epochs=epochs)
        encoder = Learner("embed", name, recipe, "cpu")
    started = time.process_time()
    kept = "-" if loss == "none" else train_matcher(encoder, questions, loss, recipe).best_epoch
    seconds = time.process_time() - started
    scores = match(partial(encode, encoder), questions.training, questions.test).scores
    size = sum(weight.numel() for weight in encoder.parameters()) / 1e6
    cells = [
        name.rpartition("/")[2],
        f"{size:.1f} M",
        loss,
        kept,
        *(f"{score:.3f}" for score in scores),
        f"{seconds:.0f}",
    ]
    print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=["LSTM", "Text-CNN", *BERTS])
    parser.add_argument("--topics", type=int, default=60)
    parser.add_argument("--epochs", type=int, default=2, help="for the pretrained encoders")
    options = parser.parse_args()
    questions = load_questions(list_files("us"), "en", options.topics)
    print(
        f"{len(questions.training)} questions train, {len(questions.validation)} validate, {len(questions.test)} test"
    )
    print("| Encoder | Weights | Loss | Epoch kept | Accuracy | Precision | Recall | F1 | CPU seconds |")
    for model in options.models:
        for loss in ("none", "cosine", "contrastive"):
            measure(model, loss, questions, options.epochs)
