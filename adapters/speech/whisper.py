"""Samples into words, or into nothing when they are not clearly speech in one of our languages."""

import logging
import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.audio import pad_or_trim
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_compression_ratio
from faster_whisper.vad import VadOptions, collect_chunks, get_speech_timestamps
from numpy.typing import NDArray

from adapters.packaged import DATA, read_yaml
from adapters.speech.audio import RATE
from core.locale import LANGUAGES, Language

log = logging.getLogger(__name__)

_WINDOW_SECONDS = 30
_PAUSES = VadOptions(min_speech_duration_ms=200, max_speech_duration_s=_WINDOW_SECONDS - 1)
_TOKENS_A_SECOND = 12
_BEAMS = 4
# Given the wrong language, Whisper writes fluent nonsense in it.
_LEAST_ODDS_OF_USUAL, _LEAST_ODDS_OF_ANOTHER = 0.1, 0.5
# Whisper's own thresholds for a failed transcript.
_LEAST_LOG_PROBABILITY, _MOST_NO_SPEECH, _MOST_REPETITION = -1.0, 0.6, 2.4


def _load(folder: Path, device: str, threads: int) -> WhisperModel:
    if device == "cuda":
        try:
            whisper = WhisperModel(str(folder), "cuda", compute_type="float16")
            whisper.encode(pad_or_trim(whisper.feature_extractor(np.zeros(RATE, np.float32))))  # loads cuBLAS
        except (RuntimeError, ValueError) as error:
            log.warning("Transcribing on the CPU, because CUDA failed: %s", error)
        else:
            return whisper
    return WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=threads)


def choose_language(odds: Mapping[str, float], usual: str) -> Language | None:
    likeliest = max(LANGUAGES, key=lambda each: odds[f"<|{each}|>"])
    if odds[f"<|{likeliest}|>"] >= _LEAST_ODDS_OF_ANOTHER:
        return likeliest
    return next((each for each in LANGUAGES if each == usual and odds[f"<|{each}|>"] >= _LEAST_ODDS_OF_USUAL), None)


class Whisper:
    def __init__(self, folder: Path, device: str, threads: int) -> None:
        self._whisper = _load(folder, device, threads)
        self._prompts = read_yaml(DATA / "speech.yaml", dict[Language, str])

    def transcribe(self, samples: NDArray[np.float32], usual: str) -> str:
        """Whisper invents words for silence and noise, so it gets only what a voice detector lets through."""
        speech = get_speech_timestamps(samples, _PAUSES) if len(samples) else []
        windows = collect_chunks(samples, speech, max_duration=_WINDOW_SECONDS)[0]
        parts = [self._read(window, usual) for window in windows if len(window)]
        return " ".join(parts) if all(parts) else ""

    def _read(self, window: NDArray[np.float32], usual: str) -> str:
        # Not `WhisperModel.transcribe`, which would encode twice to let us choose among four languages.
        whisper = self._whisper
        encoded = whisper.encode(pad_or_trim(whisper.feature_extractor(window)))
        language = choose_language(dict(whisper.model.detect_language(encoded)[0]), usual)
        if language is None:
            return ""
        tokenizer = Tokenizer(whisper.hf_tokenizer, True, "transcribe", language)
        prompt = whisper.get_prompt(tokenizer, tokenizer.encode(f" {self._prompts[language]}"), without_timestamps=True)
        longest = 2 * (len(prompt) + int(_TOKENS_A_SECOND * len(window) / RATE))
        result = whisper.model.generate(
            encoded,
            [prompt],
            beam_size=_BEAMS,
            max_length=min(longest, 448),
            return_scores=True,
            return_no_speech_prob=True,
        )[0]
        text: str = tokenizer.decode(result.sequences_ids[0]).strip()
        doubtful = result.scores[0] < _LEAST_LOG_PROBABILITY or result.no_speech_prob > _MOST_NO_SPEECH
        echoed = re.split("[:：]", self._prompts[language])[0] in text
        return "" if doubtful or echoed or get_compression_ratio(text) > _MOST_REPETITION else text
