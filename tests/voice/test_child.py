import os
from collections import defaultdict

import numpy as np
import pytest

from adapters.speech.audio import RATE, decode
from adapters.speech.child import SpeechChild
from adapters.speech.whisper import choose_language
from tests.voice.speaking import encode, site_noise

BRIEFING = """Today we are pouring concrete on the third floor. Keep the walkways clear, stack the lumber by the gate,
and tell me about anything that is broken. The inspector comes after lunch, so every crew should have its papers ready
in the office. The pump truck arrives at seven and will park beside the north wall, where nobody should be standing.
Two new people start with us this morning, and they will stay with their partners until the end of the week. The wind
should pick up later, so tie down the sheets of plywood before you leave the deck. Remember to drink water."""


@pytest.fixture
def child(defaults):
    child = SpeechChild("openai/whisper-base", defaults.cache_dir, "cpu", threads=1, idle_seconds=1)
    yield child
    child.stop()


def test_it_runs_at_low_priority_ends_when_idle_and_comes_back(child, spoken):
    note = spoken("How often does a trench get inspected?")
    assert child.process is None
    assert child.transcribe(encode(np.zeros(RATE)), "en") == ""
    assert os.getpriority(os.PRIO_PROCESS, child.process.pid) > os.getpriority(os.PRIO_PROCESS, 0)
    child.process.wait(10)
    assert "trench" in child.transcribe(note, "ko").lower()


def test_both_ends_of_a_clip_longer_than_whispers_window_are_heard(child, spoken):
    note = spoken(BRIEFING)
    assert 30 < len(decode(note)) / RATE < 60
    words = child.transcribe(note, "en").lower()
    assert "concrete" in words
    assert "drink water" in words


def test_noise_is_never_words(child):
    time = np.arange(4 * RATE) / RATE
    siren = 0.5 * np.sin(2 * np.pi * (700 * time + 60 * np.sin(5 * time)))
    sounds = [siren, *(site_noise(len(time), seed) * level for seed, level in enumerate([0.002, 0.05, 0.2]))]
    assert [child.transcribe(encode(sound), "en") for sound in sounds] == [""] * 4


@pytest.mark.parametrize(
    ("odds", "chosen"),
    [({"es": 0.8, "ko": 0.15}, "es"), ({"ja": 0.5, "en": 0.3, "ko": 0.15}, "ko"), ({"vi": 0.6, "en": 0.3}, None)],
)
def test_a_korean_speaker_is_heard_in_another_language_only_when_that_is_clear(odds, chosen):
    assert choose_language(defaultdict(float, {f"<|{code}|>": each for code, each in odds.items()}), "ko") == chosen
