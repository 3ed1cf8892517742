"""Which examples train, validate and test. It depends on no seed, so `eval` finds what `train` held out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from hashlib import blake2s
from typing import Generic, TypeVar

from core.errors import BadInput

T = TypeVar("T")


@dataclass(frozen=True)
class Split(Generic[T]):
    training: list[T]
    validation: list[T]
    test: list[T]


def lot(key: str) -> float:
    """A number from 0 to 1 that looks random, and is always the same for one key."""
    return int.from_bytes(blake2s(key.encode(), digest_size=6).digest()) / 2**48


def split(examples: Iterable[T], key: Callable[[T], str], test_share: float, unit: str) -> Split[T]:
    """A tenth validates. Examples with one key stay together."""
    parts = Split[T]([], [], [])
    for example in sorted(examples, key=lambda each: lot(f"order {key(each)}")):
        drawn = lot(key(example))
        part = parts.test if drawn < test_share else parts.validation if drawn < test_share + 0.1 else parts.training
        part.append(example)
    if not (parts.training and parts.validation and parts.test):
        raise BadInput(f"There are too few {unit} to hold some out for validation and testing. Give 50 or more.")
    return parts
