"""An audio file as Whisper's samples."""

import io

import av
import numpy as np
from numpy.typing import NDArray

from core.chat.voice import LONGEST_CLIP_SECONDS, ClipTooLong

RATE = 16000

_MOST_SECONDS = LONGEST_CLIP_SECONDS + 1  # the apps round a length down
# Playlists are left out, because FFmpeg would open whatever they name.
_OPTIONS = {"format_whitelist": "ogg,matroska,mov,mp3,aac,wav,flac"}


def decode(file: bytes) -> NDArray[np.float32]:
    """Empty when it is not audio. It stops at the limit, whatever length the file claims."""
    resampler = av.AudioResampler("flt", "mono", RATE)
    parts, seconds = [np.zeros(0, np.float32)], 0.0
    try:
        with av.open(io.BytesIO(file), "r", options=_OPTIONS) as container:
            for frame in container.decode(audio=0):
                seconds += frame.samples / frame.sample_rate
                if seconds > _MOST_SECONDS:
                    raise ClipTooLong
                parts += [np.asarray(part.to_ndarray()[0], np.float32) for part in resampler.resample(frame)]
    except (av.FFmpegError, ValueError, LookupError, ZeroDivisionError, OSError):
        return parts[0]  # half a question can mean something else
    return np.nan_to_num(np.concatenate(parts)).clip(-1, 1)
