"""A worker process of our own."""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.settings import Settings

_SHARED_WITH_WORKER = {
    "cache_dir",
    "log_level",
    "device",
    "worker_threads",
    "embed_model",
    "rank_model",
    "read_model",
    "speech_model",
}


class LocalWorker:
    def __init__(self, settings: Settings, url: str) -> None:
        # On standard input, where no other user of the machine can read the password.
        self._orders = f"{json.dumps(settings.model_dump(mode='json', include=_SHARED_WITH_WORKER))}\n{url}\n".encode()
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def was_killed(self) -> bool:
        return self._process is not None and (self._process.poll() or 0) < 0

    def start(self, *, brief: bool = False) -> None:
        self.stop()
        command = [sys.executable, "-P", "-m", "bot.worker", *["--brief"] * brief]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=sys.stderr, start_new_session=True)
        assert self._process.stdin
        self._process.stdin.write(self._orders)
        self._process.stdin.flush()

    def stop(self) -> None:
        """It keeps nothing, and another worker takes over any job that it holds."""
        if self._process and self._process.stdin:
            with suppress(BrokenPipeError):
                self._process.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            self._process.kill()
            self._process.wait()


@contextmanager
def local_worker(settings: Settings, url: str) -> Iterator[LocalWorker]:
    worker = LocalWorker(settings, url)
    try:
        yield worker
    finally:
        worker.stop()
