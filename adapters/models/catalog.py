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
        return fingerprint(*(self.names[task] for task in tasks or self.names))

    def folder(self, task: Task, cache: Path, device: Device) -> Path:
        return cache / "models" / f"{task}-{self.signature(task)}-{device}"


def fingerprint(*names: str) -> str:
    return hashlib.blake2s(repr((_RECIPE, [_identity(name) for name in names])).encode(), digest_size=6).hexdigest()


def _identity(name: str) -> str:
    """A folder is known by samples from all through its weights, since it may be trained again in place."""
    digest = hashlib.blake2s()
    files = sorted(Path(name).glob("*.safetensors"))
    for path in files:
        with path.open("rb") as file:
            size = path.stat().st_size
            for at in range(0, size, size // 256 + 1):
                digest.update(str(file.seek(at)).encode() + file.read(4096))
    return digest.hexdigest() if files else name


def pick_device(wanted: Device | Literal["auto"]) -> Device:
    if wanted != "auto":
        return wanted
    if not shutil.which("nvidia-smi"):
        return "cpu"  # spares a CPU worker the time and memory of importing torch
    import torch

    return "cuda" if torch.cuda.is_available() else "cpu"


def prepare(models: ModelSet, cache: Path, device: Device) -> None:
    for task, name in models.names.items():
        convert_once(name, models.folder(task, cache, device), "adapters.models.convert", task, name, device)


def convert_once(name: str, folder: Path, module: str, *arguments: str) -> None:
    """Download and convert a model unless it is cached, in a process that takes its memory away with it."""
    if folder.exists():
        return
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if folder.exists():
            return
        print(f"Preparing {name}; this happens once.", file=sys.stderr)
        command = [sys.executable, "-P", "-m", module, *arguments, str(folder)]
        done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
        if done.returncode:
            cause = done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}"
            raise Unavailable(f"The model {name} could not be loaded: {cause}")
