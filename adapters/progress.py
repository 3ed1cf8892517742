"""Progress bars on standard error."""

from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")
quiet = ContextVar("quiet", default=False)
"""Set where no one is watching, as in a running bot, whose standard error is its log."""


def progress(items: Iterable[T], name: str, unit: str, delay: float = 0) -> Iterator[T]:
    yield from tqdm(items, desc=name, unit=f" {unit}", mininterval=1, delay=delay, disable=quiet.get())
