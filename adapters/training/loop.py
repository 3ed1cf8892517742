"""The training loop that every model shares."""

import logging
import math
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean
from typing import TypeVar

import torch
from more_itertools import chunked
from tqdm import tqdm

from adapters.training.recipes import Losses, Recipe
from core.errors import BadInput

T = TypeVar("T")

_WARM_UP = 0.1
_BATCHES_SORTED_TOGETHER = 8

log = logging.getLogger(__name__)


def batched(
    examples: Sequence[T], size: int, chance: Random, length: Callable[[T], int] | None = None
) -> list[list[T]]:
    """In random order. With `length`, a batch's examples are about equally long, which saves padding."""
    mixed, pool = chance.sample(examples, len(examples)), size * _BATCHES_SORTED_TOGETHER
    if length:
        mixed = [each for some in chunked(mixed, pool) for each in sorted(some, key=length)]
    batches = list(chunked(mixed, size))
    return chance.sample(batches, len(batches))


def _has_bfloat16(device: str) -> bool:
    if device == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def fit(
    model: torch.nn.Module,
    loss_of: Callable[[list[T]], torch.Tensor],
    draw_epoch: Callable[[Random], list[list[T]]],
    validation: list[list[T]],
    recipe: Recipe,
) -> Losses:
    """Leaves `model` as it was after the epoch with the lowest validation loss."""
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    device = weights[0].device.type
    optimizer = torch.optim.Adam(weights, recipe.rate, fused=True)
    autocast = torch.autocast(device, torch.bfloat16, enabled=_has_bfloat16(device))
    chance, losses, best = Random(recipe.seed), Losses(), list[torch.Tensor]()
    for epoch in range(recipe.epochs):
        batches, seen = draw_epoch(chance), []
        model.train()
        for step, batch in enumerate(tqdm(batches, f"Epoch {epoch + 1}", leave=False, disable=None)):
            if recipe.decay:
                done = (epoch + (step + 0.5) / len(batches)) / recipe.epochs
                optimizer.param_groups[0]["lr"] = recipe.rate * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
            with autocast:
                loss = loss_of(batch)
            optimizer.zero_grad()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(weights, 1)
            optimizer.step()
            seen.append(loss.item())
        model.eval()
        with torch.no_grad(), autocast:
            checked = fmean([loss_of(batch).item() for batch in validation], [len(batch) for batch in validation])
        if not math.isfinite(checked):
            if not best:
                raise BadInput("Training diverged in its first epoch. Try a lower --rate.")
            log.warning("Training diverged in epoch %d, and stops there.", epoch + 1)
            break
        losses.training.append(fmean(seen))
        losses.validation.append(checked)
        log.info("Epoch %d: training loss %.4f, validation loss %.4f", epoch + 1, fmean(seen), checked)
        if losses.best_epoch == epoch + 1:
            best = [weight.detach().to("cpu", copy=True) for weight in weights]
    for weight, kept in zip(weights, best, strict=True):
        weight.data.copy_(kept)
    return losses
