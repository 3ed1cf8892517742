"""A Siamese question matcher: one encoder, which learns to put a topic's questions close together."""

from collections import defaultdict
from random import Random

import torch

from adapters.training.loop import batched, fit
from adapters.training.questions import Question
from adapters.training.recipes import Loss, Losses, Recipe
from adapters.training.splits import Split

_Pair = tuple[Question, Question]

_TEMPERATURE = 0.05


def cosine_loss(cosines: torch.Tensor, same: torch.Tensor) -> torch.Tensor:
    """The study's t(1 - cos) + (1 - t)(1 + cos), with like and unlike pairs weighing half each."""
    like, unlike = 1 - cosines[same], 1 + cosines[~same]
    return (like.mean() + unlike.sum() / max(len(unlike), 1)) / 2


def contrastive_loss(cosines: torch.Tensor, same: torch.Tensor) -> torch.Tensor:
    """InfoNCE: each question must pick its partner out from the batch's other topics."""
    partners = torch.arange(len(cosines), device=cosines.device)
    logits = (cosines / _TEMPERATURE).masked_fill(same & (partners[:, None] != partners), -torch.inf)
    return (
        torch.nn.functional.cross_entropy(logits, partners) + torch.nn.functional.cross_entropy(logits.T, partners)
    ) / 2


def train_matcher(encoder: torch.nn.Module, questions: Split[Question], loss: Loss, recipe: Recipe) -> Losses:
    """`encoder` turns texts into unit vectors."""
    topics = defaultdict(list)
    for question in questions.training:
        topics[question.topic].append(question)

    def draw_epoch(chance: Random) -> list[list[_Pair]]:
        mixed = [chance.sample(asked, len(asked)) for asked in topics.values() if len(asked) > 1]
        pairs = [(asked[at - 1], asked[at]) for asked in mixed for at in range(0, len(asked), 2)]
        return batched(pairs, recipe.batch, chance)

    def loss_of(pairs: list[_Pair]) -> torch.Tensor:
        vectors = encoder([question.text for pair in pairs for question in pair])
        with torch.autocast(vectors.device.type, enabled=False):  # bfloat16 is too coarse for cosines
            cosines = vectors[::2] @ vectors[1::2].T
        same = torch.tensor(
            [[one.topic == other.topic for _, other in pairs] for one, _ in pairs], device=cosines.device
        )
        return (cosine_loss if loss == "cosine" else contrastive_loss)(cosines, same)

    held_out = [(question, topics[question.topic][0]) for question in questions.validation]
    return fit(encoder, loss_of, draw_epoch, batched(held_out, recipe.batch, Random(0)), recipe)
