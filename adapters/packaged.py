"""Data files that ship in the package."""

from pathlib import Path
from typing import TypeVar

import msgspec
import yaml

from core.errors import BadInput

DATA = Path(__file__).parent / "data"

T = TypeVar("T")


def read_yaml(path: Path, shape: type[T]) -> T:
    # The base loader keeps `no` and `1926.50` as the text that was typed.
    try:
        return msgspec.convert(yaml.load(path.read_bytes(), yaml.CBaseLoader), shape, strict=False)
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise BadInput(f"{path.name}: {error}") from error
