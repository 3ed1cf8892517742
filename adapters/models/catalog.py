"""Which model does each task, and where its prepared copy lies."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Literal

from filelock import FileLock
from msgspec import Struct

from core.errors import Unavailable

Task = Literal["embed", "rank", "read"]
Device = Literal["cpu", "cuda"]

_RECIPE = 1  # raise it when conversion gives other numbers, so that cached copies and vectors are made again


class Card(Struct):
    """What the runtime must know of a prepared model."""

    pad_id: int


class ModelSet(Struct, frozen=True):
    """Each model is a Hugging Face name or a folder."""

    embed: str
    rank: str
    read: str

    @property
    def names(self) -> dict[Task, str]:
        return {"embed": self.embed, "rank": self.rank, "read": self.read}

    def signature(self, *tasks: Task) -> str:
        """Equal on two machines when they would give the same results."""
        identities = [_identity(self.names[task]) for task in tasks or self.names]
        return hashlib.blake2s(repr((_RECIPE, identities)).encode(), digest_size=6).hexdigest()

    def folder(self, task: Task, cache: Path, device: Device) -> Path:
        return cache / "models" / f"{task}-{self.signature(task)}-{device}"


def _identity(name: str) -> str:
    """A folder is known by its weights' size and last bytes, since it may be trained again in place."""
    digest = hashlib.blake2s()
    files = sorted(Path(name).glob("*.safetensors"))
    for path in files:
        with path.open("rb") as file:
            digest.update(str(file.seek(max(path.stat().st_size - 2**20, 0))).encode() + file.read())
    return digest.hexdigest() if files else name


def pick_device(wanted: Device | Literal["auto"]) -> Device:
    if wanted != "auto":
        return wanted
    if not shutil.which("nvidia-smi"):
        return "cpu"  # spares a CPU worker the time and memory of importing torch
    import torch

    return "cuda" if torch.cuda.is_available() else "cpu"


def prepare(models: ModelSet, cache: Path, device: Device) -> None:
    """Download and convert whatever is not cached yet, in a process that takes its memory away with it."""
    for task, name in models.names.items():
        folder = models.folder(task, cache, device)
        if folder.exists():
            continue
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if folder.exists():
                continue
            print(f"Preparing {name}; this happens once.", file=sys.stderr)
            command = [sys.executable, "-P", "-m", "adapters.models.convert", task, name, device, str(folder)]
            done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
            if done.returncode:
                cause = done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}"
                raise Unavailable(f"The model {name} could not be loaded: {cause}")
