"""Transcribe a line of JSON at a time: `python -m adapters.speech.process FOLDER DEVICE THREADS IDLE_SECONDS`."""

import os
import signal
import sys
from pathlib import Path

import msgspec

from adapters.speech.audio import decode
from adapters.speech.child import NICENESS, Request, Transcript
from adapters.speech.whisper import Whisper
from core.chat.voice import ClipTooLong

_LONGEST_JOB = 180


def serve(whisper: Whisper, idle_seconds: int) -> None:
    """The alarm ends this process, whether it is idle or stuck. So does the end of the worker, by closing the pipe."""
    for line in sys.stdin.buffer:
        signal.alarm(_LONGEST_JOB)
        request = msgspec.json.decode(line, type=Request)
        try:
            transcript = Transcript(whisper.transcribe(decode(request.audio), request.usual))
        except ClipTooLong:
            transcript = Transcript(too_long=True)
        sys.stdout.buffer.write(msgspec.json.encode(transcript) + b"\n")
        sys.stdout.flush()
        signal.alarm(idle_seconds)


if __name__ == "__main__":
    os.nice(NICENESS)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    serve(Whisper(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])), int(sys.argv[4]))
