"""Synthesised speech with site noise, encoded as the chat apps encode it."""

import io
import shutil
import subprocess
from functools import cache

import av
import numpy as np
from huggingface_hub import hf_hub_download
from scipy.signal import resample_poly

from adapters.speech.audio import RATE, decode

HAS_ESPEAK = bool(shutil.which("espeak-ng"))
_PIPER_VOICE = "en/en_US/john/medium/en_US-john-medium.onnx"
_ESPEAK_VOICES = {"es": "es-419", "ko": "ko", "zh": "cmn-latn-pinyin"}


@cache
def piper_voice():
    from piper import PiperVoice

    return PiperVoice.load(*(hf_hub_download("rhasspy/piper-voices", _PIPER_VOICE + end) for end in ("", ".json")))


def speak(text, language="en"):
    """English has a neural voice. The others have espeak-ng's, which is robotic."""
    if language == "en":
        from piper import SynthesisConfig

        parts = list(piper_voice().synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0)))  # repeatable
        return resample_poly(np.concatenate([part.audio_float_array for part in parts]), RATE, parts[0].sample_rate)
    command = ["espeak-ng", "-v", _ESPEAK_VOICES[language], "-s", "145", "--stdout", "--stdin"]
    return decode(subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout)


def site_noise(samples, seed=0):
    """Pink noise, an engine's drone and a hammer, at unit power."""
    time, spectrum = np.arange(samples) / RATE, np.fft.rfft(np.random.default_rng(seed).normal(size=samples))
    pink = np.fft.irfft(spectrum / np.sqrt(np.arange(len(spectrum)) + 50), samples)
    engine = sum(np.sin(2 * np.pi * 55 * harmonic * time) / harmonic for harmonic in range(1, 8))
    hammer = np.sin(2 * np.pi * 1900 * time) * np.exp(-40 * (time % 0.7))
    noise = pink / pink.std() + 0.6 * engine + 3 * hammer
    return noise / noise.std()


def with_noise(speech, decibels=15, seed=0):
    """The noise is `decibels` below the speech, and lasts half a second longer at each end."""
    padded = np.pad(speech, RATE // 2)
    mixed = padded + site_noise(len(padded), seed) * speech.std() / 10 ** (decibels / 20)
    return 0.8 * mixed / abs(mixed).max()


def encode(samples, container="ogg", codec="libopus"):
    with av.open(file := io.BytesIO(), "w", container) as output:
        stream = output.add_stream(codec, rate=48000, layout="mono", bit_rate=32000)
        frame = av.AudioFrame.from_ndarray(np.float32(samples)[None], "flt", "mono")
        frame.sample_rate = RATE
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()
