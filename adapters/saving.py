"""Files that hold people's words, or tokens: private, and written whole or not at all."""

import os
import tempfile
from pathlib import Path

from core.errors import BadInput


def refuse_to_replace(path: Path) -> None:
    if path.is_file():
        raise BadInput(f"{path} exists. Choose another name, or add --overwrite.")


def save_privately(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():
        raise BadInput(f"{path} is not a file. Give the name of a file to write.")
    target = path.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".tailgate-") as folder:
            draft = Path(folder, target.name)
            draft.touch(0o600)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from error
