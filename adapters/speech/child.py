"""The worker's hold on the process that transcribes. That starts with the first clip, and ends when idle."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from adapters.models.catalog import Device, convert_once, fingerprint
from core.chat.voice import ClipTooLong
from core.errors import Unavailable

IDLE_SECONDS = 600
NICENESS = 10  # a tenth of a busy core; any less, and a long import would starve a clip


class Request(Struct):
    audio: bytes
    usual: str
    """The speaker's usual language."""


class Transcript(Struct):
    words: str = ""
    too_long: bool = False


def speech_folder(model: str, cache: Path) -> Path:
    return cache / "models" / f"speech-{fingerprint(model)}"


class SpeechChild:
    def __init__(self, model: str, cache: Path, device: Device, threads: int, idle_seconds: int = IDLE_SECONDS) -> None:
        self._model, self._cache = model, cache
        self._arguments = [device, str(threads), str(idle_seconds)]
        self.process: subprocess.Popen[bytes] | None = None

    def transcribe(self, audio: bytes, usual: str) -> str:
        request = msgspec.json.encode(Request(audio, usual)) + b"\n"
        line = self._exchange(request)
        if not line:
            self._start()
            line = self._exchange(request)
        if not line:
            raise Unavailable("The speech process stopped.")
        transcript = msgspec.json.decode(line, type=Transcript)
        if transcript.too_long:
            raise ClipTooLong
        return transcript.words

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def _start(self) -> None:
        self.stop()
        folder = speech_folder(self._model, self._cache)
        convert_once(self._model, folder, "adapters.speech.convert", self._model)
        command = [sys.executable, "-P", "-m", "adapters.speech.process", str(folder), *self._arguments]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def _exchange(self, request: bytes) -> bytes:
        """Empty when the process has ended."""
        if self.process and self.process.stdin and self.process.stdout:
            with suppress(BrokenPipeError):
                self.process.stdin.write(request)
                self.process.stdin.flush()
                return self.process.stdout.readline()
        return b""
