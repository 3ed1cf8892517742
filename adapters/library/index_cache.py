"""Built indexes on disk. They can always be built again, so they are no stored format."""

import gc
import hashlib
import pickle
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock

_PACKAGES = Path(__file__).parents[2]


@cache
def recipe(*patterns: str) -> str:
    """A digest of the code and data that an index is made from, so that an upgrade never meets an old index."""
    digest = hashlib.blake2b(digest_size=8)
    for path in sorted(path for pattern in patterns for path in _PACKAGES.glob(pattern)):
        digest.update(path.read_bytes())
    return digest.hexdigest()


class IndexCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def path(self, name: str, ingredients: Iterable[str]) -> Path:
        version = hashlib.blake2s(" ".join(ingredients).encode(), digest_size=8).hexdigest()
        return self._folder / f"{name}.{version}.pickle"

    def discard(self, prefix: str) -> None:
        """An index holds its sources' text, which must not outlive them."""
        for path in self._folder.glob(f"{prefix}-*.pickle"):
            path.unlink(missing_ok=True)

    def load(self, path: Path, build: Callable[[], Any]) -> Any:
        """Builds it first if no process has."""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        name = path.name.partition(".")[0]
        with FileLock(self._folder / f"{name}.lock"):
            if path.exists():
                return _unpickle(path)
            built = build()
            draft = self._folder / f"{name}.draft"
            with draft.open("wb") as file:
                pickle.dump(built, file, protocol=5)
            for outdated in self._folder.glob(f"{name}.*.pickle"):
                outdated.unlink()
            draft.rename(path)
            return built


def _unpickle(path: Path) -> Any:
    gc.disable()  # it would walk the growing heap again and again
    try:
        with path.open("rb") as file:
            return pickle.load(file)
    finally:
        gc.enable()
